package aws

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var elasticache = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_cluster", "aws_elasticache_replication_group"}, Path: "subnet_group_name",
				Fault:  "upper case, stored in lower case",
				Effect: lint.Replaced, Evidence: "https://github.com/boto/botocore/blob/7f1dfc4d1e29998060fdc1e660fe6986982c1d1e/botocore/data/elasticache/2015-02-02/service-2.json#L2903",
			},
			Part:   ownText,
			Stored: strings.ToLower,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_user"}, Path: "access_string", Fault: "`allkeys` or `allcommands`",
				Effect: lint.Diff, Evidence: Repo.Issue(20334),
			},
			Value:  when.Matches(`(^| )all(keys|commands)( |$)`),
			Reason: "is read back without its aliases",
			Advice: "write ~* for allkeys and +@all for allcommands",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_user", "aws_memorydb_user"}, Path: "access_string",
				Fault:  "commands granted without `-@all` before them",
				Effect: lint.Diff, Evidence: "https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts#L5862",
			},
			Value:  when.All(when.Matches(`(^| )\+`), when.Not(when.Matches(`[+-]@all|(all|no)commands`))),
			Reason: "is read back with -@all in it",
			Advice: "write -@all before the first command",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_user"}, Path: "user_id", Fault: "upper case, stored in lower case",
				Effect: lint.Replaced, Introduced: "4.59.0", Fixed: "6.52.0", Evidence: Repo.Pull(47705),
			},
			Part:   ownText,
			Stored: strings.ToLower,
		},
	},
	CloudManaged: []row.CloudManaged{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_replication_group"}, Path: "num_cache_clusters", Fault: "set, with replicas added as `aws_elasticache_cluster`",
				Effect: lint.Diff, Evidence: Repo.At("00a35305dc1b297a6fcdecdfbba33f1e63c3da39").Page("elasticache_replication_group"),
			},
			Movers: []row.Mover{{Type: "aws_elasticache_cluster", Via: "replication_group_id"}},
			Reason: "is raised by", Ignore: row.IgnoreSafe,
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticache_user_group"}, Path: "user_ids", Fault: "set by `aws_elasticache_user_group_association`",
				Effect: lint.Diff, Evidence: Repo.At("1707539c0276").Page("elasticache_user_group_association"),
			},
			Children: []row.Child{{Type: "aws_elasticache_user_group_association", Via: "user_group_id", Entry: "user_id"}},
		},
	},
	Window: []row.Window{
		overlapping(elastiCaches, "maintenance_window", "snapshot_window", row.TerraformRepo.Issue(17247), nil),
		shorterThan(60, elastiCaches, "maintenance_window", Repo.At("00a35305dc1b297a6fcdecdfbba33f1e63c3da39").Page("elasticache_replication_group")),
		shorterThan(60, elastiCaches, "snapshot_window", Repo.At("00a35305dc1b297a6fcdecdfbba33f1e63c3da39").Page("elasticache_replication_group")),
	},
}

var elastiCaches = []string{"aws_elasticache_cluster", "aws_elasticache_replication_group"}
