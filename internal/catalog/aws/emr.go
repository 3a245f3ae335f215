package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var emr = row.Set{
	Dropped: []row.Dropped{
		{
			// A cluster from the time when EMR heeded this may still be hidden, and the default would show it to everyone.
			Pitfall: lint.Pitfall{
				Types: []string{"aws_emr_cluster"}, Path: "visible_to_all_users", Fault: "`false`, which EMR no longer supports",
				Effect: lint.Diff, Evidence: Repo.Pull(43681),
			},
			Value: when.OneOf("false"), Reason: "is no longer supported and is read back as true", Remove: row.UnsafeFix,
		},
	},
}
