package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var resource = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_resource_management_private_link_association"}, Path: "name", Fault: "left out",
				Effect: lint.Replaced, Evidence: Repo.Page("resource_management_private_link_association#L57"),
			},
			Reason: "is left out and the provider generates one",
			Ignore: row.IgnoreSafe,
		},
	},
}
