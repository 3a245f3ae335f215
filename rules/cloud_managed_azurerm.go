package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var movedAzurerm = []moved{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_custom_domain"}, Path: "certificate_binding_type", Fault: "not `SniEnabled`, with a managed certificate",
			Effect: lint.Replaced, Introduced: "3.101.0", Evidence: azurermResourceDocs + "container_app_custom_domain.html.markdown",
		},
		Value: when.Any(when.IsUnset, when.OneOf("Disabled")), When: when.Unset("container_app_environment_certificate_id"),
		Reason: "is set by Azure when it binds a managed certificate", Outcome: "the next apply replaces %s",
		Ignore: IgnoreDisregarded, Also: []string{"container_app_environment_certificate_id"},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster"}, Path: "default_node_pool.node_count", Fault: "set, with autoscaling: the update is refused",
			Effect: lint.Reverted, Evidence: azurermResourceDocs + "kubernetes_cluster.html.markdown",
		},
		When: when.All(
			when.Any(when.Equals("default_node_pool.auto_scaling_enabled", "true"), when.Equals("default_node_pool.enable_auto_scaling", "true")),
			roomBetween("default_node_pool", "min_count", "max_count"),
		),
		Reason: "is moved by the cluster autoscaler", Outcome: "the next apply of %s tries to set it back and fails", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"}, Path: "node_count", Fault: "set, with autoscaling",
			Effect: lint.Reverted, Evidence: azurermResourceDocs + "kubernetes_cluster_node_pool.html.markdown",
		},
		When: when.All(
			when.Any(when.Equals("auto_scaling_enabled", "true"), when.Equals("enable_auto_scaling", "true")),
			roomBetween("", "min_count", "max_count"),
		),
		Reason: "is moved by the cluster autoscaler", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"}, Path: "instances",
			Fault: "set or left out, with an autoscale setting", Effect: lint.Reverted, Evidence: azurermResourceDocs + "linux_virtual_machine_scale_set.html.markdown",
		},
		Value: when.Anything, By: autoscaleSetting, Reason: "is moved by", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mssql_job_schedule"}, Path: "enabled", Fault: "`true`, on a schedule that runs once",
			Effect: lint.Reverted, Evidence: azurermResourceDocs + "mssql_job_schedule.html.markdown",
		},
		Value: when.OneOf("true"), When: when.Equals("type", "Once"),
		Reason: "is switched off by Azure once the job has run", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_postgresql_flexible_server"}, Path: "high_availability.standby_availability_zone", Fault: "left out",
			Effect: lint.Diff, Introduced: "2.86.0", Evidence: azurermRepo + "issues/16888",
		},
		Value: when.IsUnset, When: inAzureRegionWithZones,
		Reason: "is picked by Azure", Outcome: clearsZone, Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_postgresql_flexible_server"}, Path: "zone", Fault: "left out, in a region with zones",
			Effect: lint.Diff, Introduced: "2.86.0", Evidence: azurermRepo + "issues/25538",
		},
		Value: when.IsUnset, When: inAzureRegionWithZones,
		Reason: "is picked by Azure", Outcome: clearsZone, Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"}, Path: "zone", Fault: "set, with a standby in another zone",
			Effect: lint.Reverted, Notice: true, Evidence: azurermResourceDocs + "postgresql_flexible_server.html.markdown",
		},
		When:   when.Equals("high_availability.mode", "ZoneRedundant"),
		Reason: "is swapped with the standby's in a failover", Outcome: "the next apply of %s fails the server over again",
		Ignore: IgnoreSafe, Also: []string{"high_availability.standby_availability_zone"},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_service_plan"}, Path: "worker_count", Fault: "set, with an autoscale setting",
			Effect: lint.Reverted, Evidence: "https://github.com/Azure/terraform-azurerm-avm-res-web-serverfarm/issues/145",
		},
		By: autoscaleSetting, Reason: "is moved by", Ignore: IgnoreAutoscaled,
	},
}

const clearsZone = "every later apply of %s tries to clear it and fails"

var autoscaleSetting = []mover{{
	Type: "azurerm_monitor_autoscale_setting", Path: "target_resource_id",
	When: when.All(notSwitchedOff("enabled"), roomBetween("profile.capacity", "minimum", "maximum")),
	Acts: when.Set("profile.rule"),
}}

// A location that is not known is taken to have zones, as all the large regions do.
var inAzureRegionWithZones = when.Unless(when.Is("location", when.Text(func(location string) bool {
	return slices.Contains([]string{
		"australiacentral", "australiacentral2", "australiasoutheast", "brazilsoutheast", "canadaeast", "francesouth", "germanynorth",
		"jioindiacentral", "jioindiawest", "koreasouth", "northcentralus", "norwaywest", "southafricawest", "southindia", "swedensouth",
		"switzerlandwest", "uaecentral", "ukwest", "westcentralus", "westindia", "westus",
	}, strings.ToLower(strings.ReplaceAll(location, " ", "")))
})))
