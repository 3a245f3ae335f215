package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAzurermUpgradeSettings = []gap{
	upgradeSettingsGap("azurerm_kubernetes_cluster", "default_node_pool.upgrade_settings", "kubernetes_version", nil),
	upgradeSettingsGap("azurerm_kubernetes_cluster_node_pool", "upgrade_settings", "orchestrator_version", when.Not(when.Equals("priority", "Spot"))),
}

func upgradeSettingsGap(resource, path, kubernetesVersion string, condition when.Condition) gap {
	return gap{
		pitfall: pitfall{
			Types: []string{resource}, Path: path, Fault: "left out: AKS sets a surge of 10% from Kubernetes 1.28 on",
			Effect: lint.Diff, Introduced: "2.48.0", Evidence: "https://github.com/Azure/terraform-azurerm-aks/issues/522",
		},
		When:   when.All(condition, when.Unless(when.Is(kubernetesVersion, when.Matches(`^1\.(1\d|2[0-7])\b`)))),
		Reason: "is left out and AKS fills it in", Write: "upgrade_settings {\nmax_surge = \"10%\"\n}", Add: safeFix,
	}
}
