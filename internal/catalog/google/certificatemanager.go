package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var certificatemanager = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_certificate_manager_certificate"}, Path: "scope", Fault: "DEFAULT",
				Effect: lint.Replaced, Introduced: "4.22.0", Fixed: "4.25.0", Evidence: Repo.Commit("f293f5cab0"),
			},
			Value:  when.OneOf("DEFAULT"),
			Advice: "add scope to ignore_changes",
		},
	},
}
