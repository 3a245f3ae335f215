package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var appconfiguration = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_app_configuration"}, Path: "public_network_access", Fault: "another letter case",
				Effect: lint.Diff, Evidence: Repo.Source("appconfiguration/app_configuration_resource.go#L128-L132"),
			},
			Stored: stored.CasedAs("Disabled", "Enabled"),
		},
	},
}
