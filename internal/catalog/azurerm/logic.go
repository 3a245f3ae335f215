package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var logic = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_logic_app_standard"},
				Path:  "app_settings", Fault: "a key that the provider sets itself",
				Effect: lint.Diff, Evidence: Repo.Source("logic/logic_app_standard_resource.go#L653-L660"),
			},
			Part: when.Part{keysWithValues},
			Value: when.OneOf(
				"APP_KIND", "AzureFunctionsJobHost__extensionBundle__id", "AzureFunctionsJobHost__extensionBundle__version",
				"AzureWebJobsDashboard", "AzureWebJobsStorage", "FUNCTIONS_EXTENSION_VERSION",
				"WEBSITE_CONTENTAZUREFILECONNECTIONSTRING", "WEBSITE_CONTENTSHARE",
			),
			Reason: "is stripped on read",
			Advice: "leave it to the provider, which builds it from the version, bundle and storage arguments",
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_logic_app_standard"}, Path: "virtual_network_subnet_id",
				Fault:  "set by `azurerm_app_service_virtual_network_swift_connection`",
				Effect: lint.Diff, Introduced: "3.23.0", Evidence: Repo.Page("logic_app_standard#L167"),
			},
			Children: []row.Child{{Type: "azurerm_app_service_virtual_network_swift_connection", Via: "app_service_id", Setting: "subnet_id"}},
		},
	},
}
