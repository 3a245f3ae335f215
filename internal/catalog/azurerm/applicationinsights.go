package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var applicationinsights = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_application_insights_standard_web_test"},
				Path:  "validation_rules.ssl_cert_remaining_lifetime", Fault: "set without `ssl_check_enabled`",
				Effect: lint.Diff, Introduced: "3.76.0",
				Evidence: Repo.Source("applicationinsights/application_insights_standard_web_test_resource.go#L702-L704"),
			},
			Value: when.Not(when.Zero), When: when.Is("validation_rules.ssl_check_enabled", when.Zero),
			Reason: "is not sent while the SSL check is off",
			Advice: "set ssl_check_enabled = true, or leave it out",
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_application_insights"},
				Path:  "workspace_id", Fault: "left out, so that Azure attaches a managed workspace",
				Effect: lint.Diff, Introduced: "2.71.0", Fixed: "4.28.0", Evidence: Repo.Commit("3ca7f54ff1"),
			},
		},
	},
}
