package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAzurermSettings = []drop{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_api_connection"}, Path: "parameter_values", Fault: "a secret parameter",
			Effect: lint.Diff, Evidence: azurermResourceDocs + "api_connection.html.markdown",
		},
		Part: when.Part{keysWithValues}, Value: when.OneOfFold("connectionString", "accessKey", "sharedKey", "password"),
		Reason: "is a secret that Azure does not return", Advice: "add parameter_values to ignore_changes",
	},
	functionSetting("", "builtin_logging_enabled", "AzureWebJobsDashboard", "AzureWebJobsDashboard__accountName"),
	functionSetting("", "functions_extension_version", "FUNCTIONS_EXTENSION_VERSION"),
	functionSetting("", "site_config.app_service_logs", "WEBSITE_HTTPLOGGING_RETENTION_DAYS"),
	functionSetting("", "site_config.application_insights_connection_string", "APPLICATIONINSIGHTS_CONNECTION_STRING"),
	functionSetting("", "site_config.application_insights_key", "APPINSIGHTS_INSTRUMENTATIONKEY"),
	functionSetting("", "site_config.application_stack",
		"WEBSITE_NODE_DEFAULT_VERSION", "DOCKER_REGISTRY_SERVER_URL", "DOCKER_REGISTRY_SERVER_USERNAME", "DOCKER_REGISTRY_SERVER_PASSWORD"),
	functionSetting("", "site_config.health_check_eviction_time_in_min", "WEBSITE_HEALTHCHECK_MAXPINGFAILURES"),
	functionSetting("3.28.0", "site_config.vnet_route_all_enabled", "WEBSITE_VNET_ROUTE_ALL"),
	functionSetting("", "the storage_* arguments", "AzureWebJobsStorage", "AzureWebJobsStorage__accountName"),
	{
		pitfall: pitfall{
			Types: []string{"azurerm_monitor_diagnostic_setting"}, Path: "log_analytics_destination_type", Fault: "`Dedicated`, for a web app",
			Effect: lint.Diff, Evidence: azurermRepo + "issues/22406",
		},
		Value:  when.OneOf("Dedicated"),
		When:   when.Is("target_resource_id", when.Any(when.RefersTo("azurerm_linux_web_app", "id"), when.RefersTo("azurerm_windows_web_app", "id"))),
		Reason: "is not read back for a web app", Remove: unsafeFix,
	},
}

// functionSetting is an app setting that the provider takes out of the map when it reads, because an argument stands for it.
func functionSetting(introduced, argument string, keys ...string) drop {
	return drop{
		pitfall: pitfall{
			Types: azureFunctionApps,
			Path:  "app_settings", Fault: "holds `" + strings.Join(keys, "` or `") + "`", Effect: lint.Diff, Introduced: introduced,
			Evidence: azurermRepo + "blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go",
		},
		Part: when.Part{keysWithValues}, Value: when.OneOf(keys...),
		Reason: "is taken out of the map when the provider reads the app", Advice: "use " + argument + " instead",
	}
}

// keysWithValues steps to the keys of a map that reach the provider: an entry that is null does not.
func keysWithValues(field config.Field) []config.Field {
	var keys []config.Field
	for _, member := range field.Members() {
		if member.Key == nil || member.IsNull() {
			continue
		}
		if member.FromInput() && member.Reference() == nil {
			member = member.WhenSet()
		}
		keys = append(keys, member.KeyField())
	}
	return keys
}
