package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAzurermAppService = []drop{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_function_app_flex_consumption"},
			Path:  "app_settings", Fault: "a key that has an argument of its own",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/function_app_flex_consumption_resource.go",
		},
		Part: when.Part{keysWithValues},
		Value: when.OneOf(
			"APPINSIGHTS_INSTRUMENTATIONKEY", "APPLICATIONINSIGHTS_CONNECTION_STRING", "AzureWebJobsStorage",
			"DEPLOYMENT_STORAGE_CONNECTION_STRING", "WEBSITE_HEALTHCHECK_MAXPINGFAILURES",
		),
		Reason: "is stripped on read",
		Advice: "use the storage or site_config argument that sets it, or add the key to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: azureApps, Path: "site_config.cors", Fault: "no origins and no credentials",
			Effect: lint.Diff, Introduced: "3.49.0", Fixed: "4.19.0", Evidence: azurermRepo + "commit/c4b300a6bc",
		},
		When:   when.ZeroBlock(),
		Reason: "allows nothing and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: azureApps, Path: "auth_settings", Fault: "`enabled = false`",
			Effect: lint.Diff, Introduced: "3.45.0", Fixed: "4.49.0", Evidence: azurermRepo + "commit/73c609fc69",
		},
		When:   when.Equals("auth_settings.enabled", "false"),
		Reason: "is switched off and is not read back",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: azureApps, Path: "auth_settings_v2.login.token_store_enabled", Fault: "`true`, which is not read back",
			Effect: lint.Diff, Fixed: "3.49.0", Evidence: azurermRepo + "commit/01185e00d9",
		},
		Value:  when.OneOf("true"),
		Reason: "is read back as false",
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: azureApps, Path: "site_config.ip_restriction.headers", Fault: "no header in it",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/helpers/shared_schema.go",
		},
		When:   when.ZeroBlock(),
		Reason: "names no header and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: azureApps, Path: "site_config.scm_ip_restriction.headers", Fault: "no header in it",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/helpers/shared_schema.go",
		},
		When:   when.ZeroBlock(),
		Reason: "names no header and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: azureFunctionApps, Path: "content_share_force_disabled", Fault: "`true`, which is not read back",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/linux_function_app_resource.go",
		},
		Value:  when.OneOf("true"),
		Reason: "is read back as false",
		Advice: "add content_share_force_disabled to ignore_changes",
	},
	{
		// Azure gives a slot a minimum of 0 or 1 by itself, depending on the plan.
		pitfall: pitfall{
			Types: []string{"azurerm_linux_function_app_slot", "azurerm_windows_function_app_slot"},
			Path:  "site_config.elastic_instance_minimum", Fault: "above 1, which is never sent",
			Effect: lint.Diff, Fixed: "4.19.0", Evidence: azurermRepo + "commit/cadc7d179c",
		},
		Value:  when.Number(func(count float64) bool { return count > 1 }),
		Reason: "is never sent to Azure",
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: azureWebApps, Path: "app_settings", Fault: "a key that `logs` or `site_config` sets",
			Effect: lint.Diff, Introduced: "3.0.0", Fixed: "3.63.0", Continued: true,
			Evidence: azurermRepo + "blob/v3.62.1/internal/services/appservice/helpers/common_web_app_schema.go",
		},
		Part: when.Part{keysWithValues}, Value: managedWebAppSetting,
		Reason: "is stripped on read",
		Advice: "use the argument of logs or site_config that sets it",
	},
	{
		// terraform validate sees this only where the whole map is a constant.
		pitfall: pitfall{
			Types: azureWebApps, Path: "app_settings", Fault: "a key that `logs` or `site_config` sets",
			Effect: lint.PlanFails, Introduced: "3.63.0", Evidence: azurermSource + "appservice/validate/app_settings.go",
		},
		Part: when.Part{keysWithValues}, Value: managedWebAppSetting,
		Reason: "is reserved by the provider",
		Advice: "use the argument of logs or site_config that sets it",
	},
	{
		pitfall: pitfall{
			Types: azureWebApps, Path: "logs", Fault: "nothing switched on",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/helpers/common_web_app_schema.go",
		},
		When: when.All(
			when.Not(logsMoreThanTheApplication),
			when.Any(when.Unset("logs.application_logs"), applicationLogsOff),
		),
		Reason: "switches no log on and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: azureWebApps, Path: "logs.application_logs", Fault: "level `Off`",
			Effect: lint.Diff, Introduced: "3.92.0", Fixed: "4.28.0", Evidence: azurermRepo + "commit/512c6fe854",
		},
		When:   when.All(applicationLogsOff, logsMoreThanTheApplication),
		Reason: "is switched off and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_logic_app_standard"},
			Path:  "app_settings", Fault: "a key that the provider sets itself",
			Effect: lint.Diff, Evidence: azurermSource + "logic/logic_app_standard_resource.go",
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
	{
		pitfall: pitfall{
			Types: azureWindowsWebApps, Path: "app_settings", Fault: "`WEBSITE_NODE_DEFAULT_VERSION`",
			Effect: lint.Diff, Introduced: "3.39.0",
			Evidence: azurermSource + "appservice/helpers/windows_web_app_schema.go",
		},
		Part: when.Part{keysWithValues}, Value: when.OneOf("WEBSITE_NODE_DEFAULT_VERSION"),
		Reason: "is stripped on read",
		Advice: "set node_version in site_config.application_stack instead",
	},
	{
		pitfall: pitfall{
			Types: azureWindowsWebApps, Path: "site_config.virtual_application", Fault: "the default one, alone",
			Effect: lint.Diff, Evidence: azurermSource + "appservice/helpers/common_web_app_schema.go",
		},
		When: when.All(
			when.Not(when.AtLeast(2, "site_config.virtual_application")),
			when.Equals("site_config.virtual_application.virtual_path", "/"),
			when.Equals("site_config.virtual_application.physical_path", `site\wwwroot`),
			when.Equals("site_config.virtual_application.preload", "true"),
			when.Unset("site_config.virtual_application.virtual_directory"),
			when.Not(when.Equals("site_config.always_on", "false")),
		),
		Reason: "restates the default and is not read back",
		Remove: safeFix,
	},
}

var managedWebAppSetting = when.OneOf(
	"DIAGNOSTICS_AZUREBLOBCONTAINERSASURL", "DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS", "WEBSITE_HEALTHCHECK_MAXPINGFAILURES",
	"WEBSITE_HTTPLOGGING_CONTAINER_URL", "WEBSITE_HTTPLOGGING_RETENTION_DAYS", "WEBSITE_VNET_ROUTE_ALL",
)

var applicationLogsOff = when.All(
	when.Equals("logs.application_logs.file_system_level", "Off"), when.Unset("logs.application_logs.azure_blob_storage"),
)

var logsMoreThanTheApplication = when.Any(
	when.Set("logs.http_logs"),
	when.Equals("logs.detailed_error_messages", "true"), when.Equals("logs.failed_request_tracing", "true"),
)
