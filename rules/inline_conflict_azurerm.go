package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var inlineConflictsAzurerm = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_api_management"}, Path: "hostname_configuration",
			Fault:  "beside `azurerm_api_management_custom_domain`",
			Effect: lint.Diff, Evidence: azurermPageOf("api_management_custom_domain"),
		},
		By: []attachment{{Child: "azurerm_api_management_custom_domain", Link: "api_management_id", Whole: true}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_automation_runbook"}, Path: "job_schedule", Fault: "beside `azurerm_automation_job_schedule`",
			Effect: lint.Diff, Evidence: azurermPageOf("automation_job_schedule"),
		},
		Names: []string{"name"}, Scope: []string{"automation_account_name", "resource_group_name"},
		By: []attachment{{Child: "azurerm_automation_job_schedule", Link: "runbook_name", Listed: listedJobSchedule}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_iothub"}, Path: "endpoint",
			Fault:  "or its routes or enrichments, beside a standalone resource of the same kind",
			Effect: lint.Diff, Evidence: azurermPageOf("iothub"),
		},
		Names: []string{"name"}, Scope: []string{"resource_group_name"},
		By: []attachment{
			{Child: "azurerm_iothub_endpoint_cosmosdb_account", Link: "iothub_id"},
			{Child: "azurerm_iothub_endpoint_eventhub", Link: "iothub_id", Listed: listedMessageEndpoint},
			{Child: "azurerm_iothub_endpoint_servicebus_queue", Link: "iothub_id", Listed: listedMessageEndpoint},
			{Child: "azurerm_iothub_endpoint_servicebus_topic", Link: "iothub_id", Listed: listedMessageEndpoint},
			{Child: "azurerm_iothub_endpoint_storage_container", Link: "iothub_id", Listed: listedStorageEndpoint},
			{Child: "azurerm_iothub_enrichment", Link: "iothub_name", Part: "enrichment", Listed: listedEnrichment},
			{Child: "azurerm_iothub_fallback_route", Link: "iothub_name", Part: "fallback_route", Listed: listedFallbackRoute},
			{Child: "azurerm_iothub_route", Link: "iothub_name", Part: "route", Listed: listedMessageRoute},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_key_vault"}, Path: "access_policy", Fault: "beside `azurerm_key_vault_access_policy`",
			Effect: lint.Diff, Evidence: azurermPageOf("key_vault_access_policy"),
		},
		By: []attachment{{Child: "azurerm_key_vault_access_policy", Link: "key_vault_id", Listed: listedAccessPolicy}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_network_security_group"}, Path: "security_rule", Fault: "beside `azurerm_network_security_rule`",
			Effect: lint.Diff, Evidence: azurermPageOf("network_security_rule"),
		},
		Names: []string{"name"}, Scope: []string{"resource_group_name"},
		By: []attachment{{Child: "azurerm_network_security_rule", Link: "network_security_group_name", Listed: listedSecurityRule}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_route_table"}, Path: "route", Fault: "beside `azurerm_route`",
			Effect: lint.Diff, Evidence: azurermPageOf("route"),
		},
		Names: []string{"name"}, Scope: []string{"resource_group_name"},
		By: []attachment{{Child: "azurerm_route", Link: "route_table_name", Listed: listedAzureRoute}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_storage_account"}, Path: "network_rules", Fault: "beside `azurerm_storage_account_network_rules`",
			Effect: lint.Diff, Evidence: azurermPageOf("storage_account_network_rules"),
		},
		By: []attachment{{Child: "azurerm_storage_account_network_rules", Link: "storage_account_id", Listed: listedNetworkRules}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_hub_route_table"}, Path: "route", Fault: "beside `azurerm_virtual_hub_route_table_route`",
			Effect: lint.Diff, Evidence: azurermPageOf("virtual_hub_route_table_route"),
		},
		By: []attachment{{Child: "azurerm_virtual_hub_route_table_route", Link: "route_table_id", Listed: listedHubRoute}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_machine"}, Path: "storage_data_disk",
			Fault:  "beside `azurerm_virtual_machine_data_disk_attachment`",
			Effect: lint.Diff, Evidence: azurermPageOf("virtual_machine_data_disk_attachment"),
		},
		By: []attachment{{Child: "azurerm_virtual_machine_data_disk_attachment", Link: "virtual_machine_id", Listed: listedDataDisk}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_network"}, Path: "dns_servers", Fault: "beside `azurerm_virtual_network_dns_servers`",
			Effect: lint.Diff, Evidence: azurermPageOf("virtual_network_dns_servers"),
		},
		By: []attachment{{Child: "azurerm_virtual_network_dns_servers", Link: "virtual_network_id", Setting: "dns_servers"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_network"}, Path: "subnet", Fault: "beside `azurerm_subnet`",
			Effect: lint.Diff, Evidence: azurermPageOf("subnet"),
		},
		Names: []string{"name"}, Scope: []string{"resource_group_name"},
		By: []attachment{{Child: "azurerm_subnet", Link: "virtual_network_name", Listed: listedSubnet}},
	},
}
