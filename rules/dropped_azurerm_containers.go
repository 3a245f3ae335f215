package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAzurermContainers = []drop{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_environment"},
			Path:  "workload_profile.maximum_count", Fault: "set on the `Consumption` profile",
			Effect: lint.Diff, Introduced: "3.97.0",
			Evidence: azurermSource + "containerapps/helpers/container_app_environment.go",
		},
		Value: when.Not(when.Zero), When: when.Equals("workload_profile.name", "Consumption"),
		Reason: "is not sent for the Consumption profile",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_environment"},
			Path:  "workload_profile.minimum_count", Fault: "set on the `Consumption` profile",
			Effect: lint.Diff, Introduced: "3.97.0",
			Evidence: azurermSource + "containerapps/helpers/container_app_environment.go",
		},
		Value: when.Not(when.Zero), When: when.Equals("workload_profile.name", "Consumption"),
		Reason: "is not sent for the Consumption profile",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_job"},
			Path:  "template.container.readiness_probe.initial_delay", Fault: "above 0, which is never sent",
			Effect: lint.Diff, Introduced: "4.7.0", Fixed: "4.62.0", Evidence: azurermRepo + "commit/6959cbd596",
		},
		Value:  when.Not(when.Zero),
		Reason: "is never sent to Azure",
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_container_app_job"},
			Path:  "template.container.startup_probe.initial_delay", Fault: "above 0, which is never sent",
			Effect: lint.Diff, Introduced: "4.7.0", Fixed: "4.62.0", Evidence: azurermRepo + "commit/6959cbd596",
		},
		Value:  when.Not(when.Zero),
		Reason: "is never sent to Azure",
		Advice: "upgrade the provider",
	},
	{
		// The provider takes the values from the container at the same position, which may hold the same ones.
		pitfall: pitfall{
			Types: []string{"azurerm_container_group"},
			Path:  "init_container.secure_environment_variables", Fault: "looked up under `container` on read",
			Effect: lint.Replaced, Fixed: "3.69.0", Evidence: azurermRepo + "commit/1c80246ae4",
		},
		Value: when.Not(when.Empty), When: when.Not(when.Is("container.secure_environment_variables", when.IsSet)),
		Advice: "upgrade the provider", Sensitive: true,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster"}, Path: "api_server_access_profile", Fault: "no address ranges",
			Effect: lint.Diff, Introduced: "4.0.0", Fixed: "4.46.0", Evidence: azurermRepo + "issues/27119",
		},
		When:   when.ZeroBlock(),
		Reason: "has no address ranges and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster"},
			Path:  "workload_autoscaler_profile", Fault: "both autoscalers off",
			Effect: lint.Diff, Introduced: "3.47.0", Evidence: azurermSource + "containers/kubernetes_cluster_resource.go",
		},
		When:   when.ZeroBlock(),
		Reason: "switches nothing on and is not read back",
		Advice: "leave it out, unless the cluster once had an autoscaler on",
	},
}
