package aws

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var glue = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_glue_catalog_table"}, Path: "storage_descriptor.columns.name",
				Fault:  "upper case, stored in lower case",
				Effect: lint.Diff, Evidence: "https://github.com/nasa/cumulus/pull/3953",
			},
			Part:   ownText,
			Stored: strings.ToLower,
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_glue_crawler"}, Path: "configuration", Fault: "left out beside `catalog_target`",
				Effect: lint.Diff, Evidence: Repo.Issue(30212),
			},
			When:  when.Set("catalog_target"),
			Write: `configuration = jsonencode({ Version = 1, Grouping = { TableGroupingPolicy = "CombineCompatibleSchemas" } })`,
			Add:   row.SafeFix,
		},
	},
}
