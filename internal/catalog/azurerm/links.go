package azurerm

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// links say how each parent can be named without a reference. They hold for every row that points to that parent.
var links = []config.Link{
	{Parent: "azurerm_automation_runbook", Names: []string{"name"}, Scope: []string{"automation_account_name", "resource_group_name"}},
	{Parent: "azurerm_eventhub", Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"}},
	{Parent: "azurerm_eventhub_namespace", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_iothub", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_linux_web_app_slot", Names: []string{"name"}, Scope: []string{"app_service_id"}},
	{Parent: "azurerm_mysql_flexible_server", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_network_security_group", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_route_table", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_servicebus_queue", Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"}},
	{Parent: "azurerm_servicebus_topic", Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"}},
	{Parent: "azurerm_virtual_network", Names: []string{"name"}, Scope: []string{"resource_group_name"}},
	{Parent: "azurerm_windows_web_app_slot", Names: []string{"name"}, Scope: []string{"app_service_id"}},
}
