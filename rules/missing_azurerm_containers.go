package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAzurermContainers = []gap{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app", "azurerm_container_app_job"},
			Path:  "workload_profile_name", Fault: "left out in an environment with workload profiles",
			Effect: lint.Diff, Introduced: "3.85.0", Evidence: azurermRepo + "issues/32760",
		},
		When:  when.Target("container_app_environment_id", containerAppEnvironment, when.Set("workload_profile")),
		Shows: "container_app_environment_id",
		Write: `workload_profile_name = "Consumption"`, Add: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_environment"},
			Path:  "infrastructure_resource_group_name", Fault: "left out with a subnet and only the `Consumption` profile",
			Effect: lint.Replaced, Introduced: "3.116.0", Fixed: "4.71.0", Evidence: azurermRepo + "commit/9fdca09a9f",
		},
		When: when.All(
			when.Set("infrastructure_subnet_id"), when.Set("workload_profile"),
			when.Not(when.Is("workload_profile.workload_profile_type", when.Not(when.OneOf("Consumption")))),
		),
		Shows: "infrastructure_subnet_id", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"},
			Path:  "eviction_policy", Fault: "left out of a Spot pool",
			Effect: lint.Replaced, Introduced: "2.88.0", Evidence: azurermRepo + "issues/25615",
		},
		When: spotPool, Shows: "priority",
		Write: `eviction_policy = "Delete"`, Add: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"},
			Path:  "node_labels", Fault: "labels on a Spot pool, without the one that AKS adds",
			Effect: lint.Diff, Introduced: "3.6.0", Evidence: azurermResourceDocs + "kubernetes_cluster_node_pool.html.markdown",
		},
		Part:  when.Part{when.Entry("kubernetes.azure.com/scalesetpriority")},
		When:  when.All(spotPool, when.Not(when.Is("node_labels", when.Zero))),
		Write: `"kubernetes.azure.com/scalesetpriority" = "spot"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"}, Path: "node_taints", Fault: "left out of a Spot pool",
			Effect: lint.Replaced, Introduced: "2.88.0", Fixed: "3.90.0", Continued: true,
			Evidence: azurermRepo + "issues/25615",
		},
		When: spotPool, Shows: "priority",
		Write: `node_taints = ["` + spotTaint + `"]`, Add: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"}, Path: "node_taints", Fault: "left out of a Spot pool",
			Effect: lint.Diff, Introduced: "3.90.0", Evidence: azurermRepo + "issues/25615",
		},
		When: spotPool, Shows: "priority",
		Write: `node_taints = ["` + spotTaint + `"]`, Add: safeFix,
	},
}

const spotTaint = "kubernetes.azure.com/scalesetpriority=spot:NoSchedule"

var (
	spotPool                = when.Equals("priority", "Spot")
	containerAppEnvironment = config.Link{Parent: "azurerm_container_app_environment"}
)
