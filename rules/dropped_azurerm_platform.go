package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAzurermPlatform = []drop{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_api_management_custom_domain"}, Path: "gateway", Fault: "the built-in host name",
			Effect: lint.Diff, Introduced: "3.0.0", Evidence: azurermResourceDocs + "api_management_custom_domain.html.markdown",
		},
		When:   when.Is("gateway.host_name", when.Matches(`\.azure-api\.net$`)),
		Reason: "names the built-in host, which is not read back",
		Advice: "leave it out, and the whole resource if it names no other host",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_api_management_product"},
			Path:  "subscriptions_limit", Fault: "set with `subscription_required = false`",
			Effect: lint.Diff, Evidence: azurermSource + "apimanagement/api_management_product_resource.go",
		},
		Value: when.Not(when.Zero), When: when.Equals("subscription_required", "false"),
		Reason: "is not sent while subscription_required is false",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_application_insights_standard_web_test"},
			Path:  "validation_rules.ssl_cert_remaining_lifetime", Fault: "set without `ssl_check_enabled`",
			Effect: lint.Diff, Introduced: "3.76.0",
			Evidence: azurermSource + "applicationinsights/application_insights_standard_web_test_resource.go",
		},
		Value: when.Not(when.Zero), When: when.Is("validation_rules.ssl_check_enabled", when.Zero),
		Reason: "is not sent while the SSL check is off",
		Advice: "set ssl_check_enabled = true, or leave it out",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_dashboard_grafana"}, Path: "smtp", Fault: "not enabled",
			Effect: lint.Diff, Evidence: azurermSource + "dashboard/dashboard_grafana_resource.go",
		},
		When:   when.Is("smtp.enabled", when.Zero),
		Reason: "is not enabled and is not read back",
		Advice: "set enabled = true in it, or leave it out",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_eventgrid_event_subscription", "azurerm_eventgrid_system_topic_event_subscription"},
			Path:  "subject_filter", Fault: "no prefix and no suffix",
			Effect: lint.Diff, Evidence: azurermSource + "eventgrid/event_subscription_funcs.go",
		},
		When: when.All(
			when.Is("subject_filter.subject_begins_with", when.Zero), when.Is("subject_filter.subject_ends_with", when.Zero),
		),
		Reason: "filters nothing and is not read back",
		Remove: safeFix,
	},
	{
		// The subject is the block, so that no message shows the settings.
		pitfall: pitfall{
			Types: []string{"azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"},
			Path:  "extension", Fault: "with `protected_settings`",
			Effect: lint.Diff, Introduced: "2.60.0", Fixed: "2.79.0", Evidence: azurermRepo + "commit/ffe93c80d6",
		},
		When:   when.Is("extension.protected_settings", when.At(when.JSON, when.Not(when.Zero))),
		Reason: "is read back without its protected_settings",
		Advice: "upgrade the provider, or add extension to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_maintenance_configuration"},
			Path:  "install_patches.linux.package_names_mask_to_exclude", Fault: "sent and read under another name",
			Effect: lint.Diff, Fixed: "3.67.0", Evidence: azurermRepo + "commit/d2f230e62e",
		},
		Value:  when.Not(when.Empty),
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_maintenance_configuration"},
			Path:  "install_patches.linux.package_names_mask_to_include", Fault: "sent and read under another name",
			Effect: lint.Diff, Fixed: "3.67.0", Evidence: azurermRepo + "commit/d2f230e62e",
		},
		Value:  when.Not(when.Empty),
		Advice: "upgrade the provider",
	},
}
