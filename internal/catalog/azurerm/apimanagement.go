package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var apimanagement = row.Set{
	Dropped: []row.Dropped{
		{
			// There is no fix, since the resource needs at least one host.
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_api_management_custom_domain"}, Path: "gateway", Fault: "the built-in host name",
				Effect: lint.Diff, Introduced: "3.0.0", Evidence: Repo.Page("api_management_custom_domain#L151"),
			},
			When:   when.Is("gateway.host_name", when.Matches(`\.azure-api\.net$`)),
			Reason: "names the built-in host, which is not read back",
			Advice: "leave it out, and the whole resource if it names no other host",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_api_management_product"},
				Path:  "subscriptions_limit", Fault: "set with `subscription_required = false`",
				Effect: lint.Diff, Evidence: Repo.Source("apimanagement/api_management_product_resource.go#L135-L143"),
			},
			Value: when.Not(when.Zero), When: when.Equals("subscription_required", "false"),
			Reason: "is not sent while subscription_required is false",
			Remove: row.SafeFix,
		},
	},
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_api_management"}, Path: "hostname_configuration",
				Fault:  "beside `azurerm_api_management_custom_domain`",
				Effect: lint.Diff, Evidence: Repo.Page("api_management_custom_domain#L15"),
			},
			Children: []row.Child{{Type: "azurerm_api_management_custom_domain", Via: "api_management_id", Whole: true}},
		},
	},
}
