package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var clouddeploy = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_clouddeploy_target"}, Path: "execution_configs", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.22.0", Fixed: "4.29.0", Evidence: Repo.Commit("73cefe4d19"),
			},
			Ignore: row.IgnoreUnsafe,
		},
	},
}
