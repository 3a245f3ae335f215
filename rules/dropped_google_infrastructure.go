package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedGoogleInfrastructure = []drop{
	{
		pitfall: pitfall{
			Types: []string{"google_certificate_manager_certificate"}, Path: "scope", Fault: "DEFAULT",
			Effect: lint.Replaced, Introduced: "4.22.0", Fixed: "4.25.0", Evidence: googleRepo + "commit/f293f5cab0",
		},
		Value:  when.OneOf("DEFAULT"),
		Advice: "add scope to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_backend_service"}, Path: "cdn_policy", Fault: "a TTL of 0",
			Effect: lint.Diff, Evidence: googleRepo + "issues/29102",
		},
		When: when.All(
			when.Equals("cdn_policy.cache_mode", "CACHE_ALL_STATIC", "FORCE_CACHE_ALL"),
			when.Any(when.Equals("cdn_policy.default_ttl", "0"), when.Equals("cdn_policy.client_ttl", "0")),
		),
		Reason: "has a TTL of 0, which is never sent and is read back as the default",
		Advice: "write a TTL of 1 or more",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance_group_manager", "google_compute_region_instance_group_manager"},
			Path:  "version.target_size", Fault: "a size of 0",
			Effect: lint.Diff, Evidence: googleRepo + "issues/8949",
		},
		When:   when.ZeroBlock(),
		Reason: "asks for no instances and is not read back",
		Advice: "leave the whole version out while it has none",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_resource_policy"},
			Path:  "snapshot_schedule_policy.snapshot_properties", Fault: "nothing but the defaults",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/compute/resource_compute_resource_policy.go",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the defaults and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"},
			Path:  "cluster_autoscaling.resource_limits", Fault: "limits without auto-provisioning",
			Effect: lint.Diff, Fixed: "7.18.0", Evidence: googleRepo + "commit/9e519fdaf9",
		},
		When:   when.Equals("cluster_autoscaling.enabled", "false"),
		Reason: "is not read back while enabled is false",
		Advice: "write it only when enabled is true",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "fleet", Fault: "no project",
			Effect: lint.Diff, Introduced: "5.6.0", Fixed: "6.30.0", Evidence: googleRepo + "commit/9ffa8ca86b",
		},
		When:   when.ZeroBlock(),
		Reason: "names no project and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_services_edge_cache_service"}, Path: "log_config", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/networkservices/resource_network_services_edge_cache_service.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_os_config_patch_deployment"}, Path: "patch_config.yum", Fault: "nothing but false",
			Effect: lint.Replaced, Fixed: "7.2.0", Evidence: googleRepo + "commit/153479663d",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the defaults and is not read back",
		Advice: "leave it out, and patch_config too if that holds nothing else",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_workstations_workstation_cluster"}, Path: "private_cluster_config", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/workstations/resource_workstations_workstation_cluster.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
}
