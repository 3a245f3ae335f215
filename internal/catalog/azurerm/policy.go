package azurerm

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var policy = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_management_group_policy_remediation", "azurerm_resource_group_policy_remediation", "azurerm_resource_policy_remediation", "azurerm_subscription_policy_remediation"},
				Path:  "policy_definition_reference_id", Fault: "capital letters",
				Effect: lint.Diff, Fixed: "4.47.0", Evidence: Repo.Commit("a9fc9b4b43"),
			},
			Stored: strings.ToLower,
		},
	},
}
