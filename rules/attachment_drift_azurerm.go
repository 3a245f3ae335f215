package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var attachmentDriftsAzurerm = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_cognitive_account"}, Path: "customer_managed_key",
			Fault:  "set by `azurerm_cognitive_account_customer_managed_key`",
			Effect: lint.Diff, Introduced: "3.24.0", Evidence: azurermPageOf("cognitive_account_customer_managed_key"),
		},
		By: []attachment{{Child: "azurerm_cognitive_account_customer_managed_key", Link: "cognitive_account_id", Whole: true}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_iothub"}, Path: "file_upload", Fault: "set by `azurerm_iothub_file_upload`",
			Effect: lint.Diff, Evidence: azurermPageOf("iothub_file_upload"),
		},
		By: []attachment{{Child: "azurerm_iothub_file_upload", Link: "iothub_id", Listed: listedFileUpload}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_ip_group"}, Path: "cidrs", Fault: "set by `azurerm_ip_group_cidr`",
			Effect: lint.Diff, Evidence: azurermPageOf("ip_group"),
		},
		By: []attachment{{Child: "azurerm_ip_group_cidr", Link: "ip_group_id", Entry: "cidr"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_linux_function_app", "azurerm_windows_function_app"}, Path: "auth_settings_v2",
			Fault:  "set by `azurerm_static_web_app_function_app_registration`",
			Effect: lint.Diff, Notice: true, Evidence: azurermPageOf("static_web_app_function_app_registration"),
		},
		By: []attachment{{Child: "azurerm_static_web_app_function_app_registration", Link: "function_app_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"}, Path: "gallery_application",
			Fault:  "set by `azurerm_virtual_machine_gallery_application_assignment`",
			Effect: lint.Diff, Evidence: azurermPageOf("virtual_machine_gallery_application_assignment"),
		},
		By: []attachment{{Child: "azurerm_virtual_machine_gallery_application_assignment", Link: "virtual_machine_id", Listed: listedGalleryApplication}},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"azurerm_linux_web_app", "azurerm_windows_web_app", "azurerm_linux_function_app",
				"azurerm_windows_function_app", "azurerm_function_app_flex_consumption",
			}, Path: "virtual_network_subnet_id",
			Fault:  "set by a swift connection, here and on slots",
			Effect: lint.Diff, Introduced: "3.16.0", Evidence: azurermPageOf("linux_web_app"),
		},
		Scope: []string{"app_service_id"},
		By: []attachment{
			{Child: "azurerm_app_service_virtual_network_swift_connection", Link: "app_service_id", Setting: "subnet_id"},
			{
				Child: "azurerm_app_service_slot_virtual_network_swift_connection", Link: "slot_name", Names: []string{"name"}, Setting: "subnet_id",
				Parents: []string{
					"azurerm_linux_web_app_slot", "azurerm_windows_web_app_slot", "azurerm_linux_function_app_slot",
					"azurerm_windows_function_app_slot",
				},
			},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_linux_web_app"}, Path: "virtual_network_subnet_id",
			Fault:  "set by `azurerm_app_service_virtual_network_swift_connection`",
			Effect: lint.Replaced, Introduced: "3.12.0", Fixed: "3.16.0", Continued: true,
			Evidence: azurermRepo + "blob/v3.12.0/internal/services/appservice/linux_web_app_resource.go",
		},
		By: []attachment{{Child: "azurerm_app_service_virtual_network_swift_connection", Link: "app_service_id", Setting: "subnet_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_logic_app_standard"}, Path: "virtual_network_subnet_id",
			Fault:  "set by `azurerm_app_service_virtual_network_swift_connection`",
			Effect: lint.Diff, Introduced: "3.23.0", Evidence: azurermPageOf("logic_app_standard"),
		},
		By: []attachment{{Child: "azurerm_app_service_virtual_network_swift_connection", Link: "app_service_id", Setting: "subnet_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mssql_server"}, Path: "transparent_data_encryption_key_vault_key_id",
			Fault:  "set by `azurerm_mssql_server_transparent_data_encryption`",
			Effect: lint.Diff, Introduced: "3.56.0", Evidence: azurermPageOf("mssql_server_transparent_data_encryption"),
		},
		By: []attachment{{Child: "azurerm_mssql_server_transparent_data_encryption", Link: "server_id", Setting: "key_vault_key_id", When: when.Set("key_vault_key_id")}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_servicebus_namespace"}, Path: "customer_managed_key",
			Fault:  "set by `azurerm_servicebus_namespace_customer_managed_key`",
			Effect: lint.Replaced, Evidence: azurermPageOf("servicebus_namespace"),
		},
		By: []attachment{{Child: "azurerm_servicebus_namespace_customer_managed_key", Link: "namespace_id", Whole: true}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_storage_account"}, Path: "customer_managed_key",
			Fault:  "set by `azurerm_storage_account_customer_managed_key`",
			Effect: lint.Diff, Introduced: "3.0.0", Evidence: azurermPageOf("storage_account"),
		},
		By: []attachment{{Child: "azurerm_storage_account_customer_managed_key", Link: "storage_account_id", Listed: listedStorageKey}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_stream_analytics_job"}, Path: "job_storage_account",
			Fault:  "set by `azurerm_stream_analytics_job_storage_account`",
			Effect: lint.Diff, Evidence: azurermPageOf("stream_analytics_job"),
		},
		By: []attachment{{Child: "azurerm_stream_analytics_job_storage_account", Link: "stream_analytics_job_id", Listed: listedJobStorage}},
	},
}
