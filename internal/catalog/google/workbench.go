package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var workbench = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_workbench_instance"}, Path: "gce_setup.accelerator_configs", Fault: "empty",
				Effect: lint.Diff, Introduced: "5.10.0", Fixed: "5.35.0", Evidence: Repo.Commit("db268a0e39"),
			},
			When:   when.EmptyBlock(),
			Reason: "is empty and is not read back",
			Remove: row.SafeFix,
		},
	},
}
