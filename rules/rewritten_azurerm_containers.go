package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAzurermContainers = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app", "azurerm_container_app_job"},
			Path:  "template.container.readiness_probe.transport", Fault: "not in capitals",
			Effect: lint.Diff, Evidence: azurermSource + "containerapps/helpers/container_apps.go",
		},
		Stored: casedAs("HTTP", "HTTPS", "TCP"),
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_registry"},
			Path:  "georeplications.location", Fault: "not in alphabetical order",
			Effect: lint.Diff, Introduced: "3.7.0", Evidence: azurermResourceDocs + "container_registry.html.markdown",
		},
		Value:  sortsBeforeThePreviousReplica,
		Reason: "is out of order, and replications are read back sorted by location",
		Advice: "put the georeplications blocks in alphabetical order",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster"},
			Path:  "default_node_pool.upgrade_settings.undrainable_node_behavior", Fault: "another letter case",
			Effect: lint.Diff, Evidence: azurermSource + "containers/kubernetes_nodepool.go",
		},
		Stored: casedAs("Cordon", "Schedule"),
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"},
			Path:  "upgrade_settings.undrainable_node_behavior", Fault: "another letter case",
			Effect: lint.Diff, Evidence: azurermSource + "containers/kubernetes_cluster_node_pool_resource.go",
		},
		Stored: casedAs("Cordon", "Schedule"),
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster_node_pool"},
			Path:  "node_taints", Fault: "taints on a Spot pool, without the one that AKS adds",
			Effect: lint.Diff, Introduced: "3.90.0", Evidence: azurermRepo + "issues/25615",
		},
		When: spotPool, Value: when.Not(when.Contains(when.OneOf(spotTaint))),
		Reason: "lacks the taint that AKS gives a Spot pool",
		Advice: `add "` + spotTaint + `" to the list`,
	},
}

var sortsBeforeThePreviousReplica = when.ValueFunc(func(location config.Field) config.Truth {
	replicas := location.Block.Parent.Blocks(location.Block.Name)
	i := slices.Index(replicas, location.Block)
	if i < 1 {
		return config.No
	}
	this, known := location.Text()
	previous, previousKnown := replicas[i-1].Field(location.Name).Text()
	if !known || !previousKnown || !replicas[i].Certain() || !replicas[i-1].Certain() {
		return config.Maybe
	}
	return config.TruthOf(azureLocationName(this) < azureLocationName(previous))
})

// azureLocationName turns "West Europe" into "westeurope".
func azureLocationName(location string) string {
	return strings.ToLower(strings.ReplaceAll(location, " ", ""))
}
