package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSStorage = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"aws_dax_parameter_group", "aws_dax_subnet_group"}, Path: "name",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5526",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_instance"}, Path: "db_name", Fault: "lower case on Oracle, stored in upper case",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/84",
		},
		When:   when.Is("engine", when.Matches(`^oracle-`)),
		Part:   ownText,
		Stored: strings.ToUpper,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_instance"}, Path: "parameter_group_name", Fault: "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: awsReadBack + "#L5362",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_option_group"}, Path: "engine_name", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5474",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_parameter_group", "aws_rds_cluster_parameter_group"}, Path: "family",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5472",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_parameter_group", "aws_rds_cluster_parameter_group"}, Path: "parameter.value",
			Fault:  "`ON` or `OFF` for `slow_query_log`",
			Effect: lint.Diff, Evidence: awsReadBack + "#L5604",
		},
		When:   when.Equals("parameter.name", "slow_query_log"),
		Stored: spelt(map[string]string{"ON": "1", "OFF": "0"}),
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dms_endpoint", "aws_dms_s3_endpoint"}, Path: "endpoint_id",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/2016",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dms_replication_instance"}, Path: "replication_instance_id",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/2016",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dms_replication_subnet_group"}, Path: "replication_subnet_group_id",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/2016",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dms_replication_task"}, Path: "replication_task_id", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/2016",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_cluster", "aws_elasticache_replication_group"}, Path: "subnet_group_name",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5415",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_user"}, Path: "access_string", Fault: "`allkeys` or `allcommands`",
			Effect: lint.Diff, Evidence: awsRepo + "issues/20334",
		},
		Value:  when.Matches(`(^| )all(keys|commands)( |$)`),
		Reason: "is read back without its aliases",
		Advice: "write ~* for allkeys and +@all for allcommands",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_user", "aws_memorydb_user"}, Path: "access_string",
			Fault:  "commands granted without `-@all` before them",
			Effect: lint.Diff, Evidence: awsReadBack + "#L5862",
		},
		Value:  when.All(when.Matches(`(^| )\+`), when.Not(when.Matches(`[+-]@all|(all|no)commands`))),
		Reason: "is read back with -@all in it",
		Advice: "write -@all before the first command",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_user"}, Path: "user_id", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Introduced: "4.59.0", Fixed: "6.52.0", Evidence: awsSource + "v6.52.0/index/internal/service/elasticache/func.resourceUser.goindex",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_glue_catalog_table"}, Path: "storage_descriptor.columns.name",
			Fault:  "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: "https://github.com/nasa/cumulus/pull/3953",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster"}, Path: "db_subnet_group_name", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5370",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
}
