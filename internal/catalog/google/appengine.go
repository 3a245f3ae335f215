package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var appengine = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_app_engine_flexible_app_version"}, Path: "service_account", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.36.0", Fixed: "4.44.0", Evidence: Repo.Commit("e02e98c2be"),
			},
		},
	},
}
