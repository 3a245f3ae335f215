package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAzurermPlatform = []gap{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_application_insights"},
			Path:  "workspace_id", Fault: "left out, so that Azure attaches a managed workspace",
			Effect: lint.Diff, Introduced: "2.71.0", Fixed: "4.28.0", Evidence: azurermRepo + "commit/3ca7f54ff1",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_arc_machine_extension"},
			Path:  "type_handler_version", Fault: "left out with automatic upgrades off",
			Effect: lint.Diff, Evidence: azurermResourceDocs + "arc_machine_extension.html.markdown",
		},
		When: when.Equals("automatic_upgrade_enabled", "false"), Shows: "automatic_upgrade_enabled",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_automation_software_update_configuration"},
			Path:  "schedule.expiry_time", Fault: "left out",
			Effect: lint.Diff, Introduced: "3.24.0", Fixed: "3.38.0", Evidence: azurermRepo + "commit/5b8647e525",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_cognitive_deployment"}, Path: "model.version", Fault: "left out",
			Effect: lint.Diff, Introduced: "3.89.0",
			Evidence: azurermSource + "cognitive/cognitive_deployment_resource_test.go",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		// An older deployment may have another default filter.
		pitfall: pitfall{
			Types: []string{"azurerm_cognitive_deployment"}, Path: "rai_policy_name", Fault: "left out for an OpenAI model",
			Effect: lint.Diff, Introduced: "3.78.0", Fixed: "4.69.0", Evidence: azurermRepo + "commit/4a747f7556",
		},
		When:  when.Equals("model.format", "OpenAI"),
		Write: `rai_policy_name = "Microsoft.DefaultV2"`, Add: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_pim_active_role_assignment", "azurerm_pim_eligible_role_assignment"},
			Path:  "ticket", Fault: "left out",
			Effect: lint.Replaced, Introduced: "3.104.0", Fixed: "3.105.0", Evidence: azurermRepo + "commit/200f1c83e8",
		},
		Reason: "is left out and is read back as an empty block",
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_resource_management_private_link_association"}, Path: "name", Fault: "left out",
			Effect: lint.Replaced, Evidence: azurermResourceDocs + "resource_management_private_link_association.html.markdown",
		},
		Reason: "is left out and the provider generates one",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_role_management_policy"}, Path: "activation_rules.approval_stage", Fault: "left out",
			Effect: lint.Diff, Fixed: "4.38.0", Evidence: azurermRepo + "commit/bb807af972",
		},
		Reason: "is left out and is read back as an empty block",
		Advice: "upgrade the provider, or add activation_rules[0].approval_stage to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_security_center_subscription_pricing"},
			Path:  "subplan", Fault: "left out of a plan that has subplans",
			Effect: lint.Diff, Introduced: "3.32.0", Fixed: "4.21.0", Continued: true,
			Evidence: azurermSource + "securitycenter/security_center_subscription_pricing_resource.go",
		},
		When: defenderPlanWithSubplans, Shows: "tier",
		Reason: "is left out and Azure picks one",
		Advice: "set it to the subplan in use, or add subplan to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_security_center_subscription_pricing"},
			Path:  "subplan", Fault: "left out of a plan that has subplans",
			Effect: lint.Replaced, Introduced: "4.21.0",
			Evidence: azurermSource + "securitycenter/security_center_subscription_pricing_resource.go",
		},
		When: defenderPlanWithSubplans, Shows: "tier",
		Reason: "is left out and Azure picks one",
		Advice: "set it to the subplan in use, or add subplan to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_stack_hci_network_interface"}, Path: "mac_address", Fault: "left out",
			Effect: lint.Replaced, Evidence: azurermResourceDocs + "stack_hci_network_interface.html.markdown",
		},
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_stack_hci_virtual_hard_disk"}, Path: "storage_path_id", Fault: "left out",
			Effect: lint.Replaced, Evidence: azurermResourceDocs + "stack_hci_virtual_hard_disk.html.markdown",
		},
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_network"}, Path: "address_space", Fault: "left out beside `ip_address_pool`",
			Effect: lint.Diff, Introduced: "4.32.0", Fixed: "4.37.0", Evidence: azurermRepo + "commit/e763870769",
		},
		When:   when.Set("ip_address_pool"),
		Reason: "is left out and is read back as the range that the pool gave",
		Advice: "add address_space to ignore_changes",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_workloads_sap_discovery_virtual_instance"},
			Path:  "managed_resource_group_name", Fault: "left out",
			Effect:   lint.Replaced,
			Evidence: azurermSource + "workloads/workloads_sap_discovery_virtual_instance_resource_test.go",
		},
		Ignore: IgnoreSafe,
	},
}

// The plan for virtual machines is the one that is meant without a resource_type.
var defenderPlanWithSubplans = when.All(
	when.Equals("tier", "Standard"),
	when.Any(when.Unset("resource_type"), when.Equals("resource_type", "Arm", "KeyVaults", "StorageAccounts", "VirtualMachines")),
)
