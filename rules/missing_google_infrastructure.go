package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingGoogleInfrastructure = []gap{
	{
		pitfall: pitfall{
			Types: []string{"google_compute_backend_service", "google_compute_region_backend_service"},
			Path:  "log_config.sample_rate", Fault: "left out with logging on",
			Effect: lint.Diff, Introduced: "3.21.0", Fixed: "4.66.0", Evidence: googleRepo + "commit/eb2392809d",
		},
		When:  when.Equals("log_config.enable", "true"),
		Write: "sample_rate = 1",
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_region_network_endpoint_group"}, Path: "network", Fault: "a subnetwork without its network",
			Effect: lint.Replaced, Introduced: "4.31.0", Fixed: "7.1.0", Evidence: googleRepo + "commit/7a52482860",
		},
		When:   when.Set("subnetwork"),
		Shows:  "subnetwork",
		Advice: "set it to the subnetwork's network",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_region_network_endpoint_group"}, Path: "psc_data", Fault: "left out",
			Effect: lint.Replaced, Introduced: "6.13.0", Fixed: "6.15.0", Evidence: googleRepo + "commit/62415959ac",
		},
		When:   when.Equals("network_endpoint_type", "PRIVATE_SERVICE_CONNECT"),
		Advice: "add psc_data to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "dns_config", Fault: "left out of an Autopilot cluster",
			Effect: lint.Replaced, Introduced: "4.7.0", Fixed: "4.80.0", Evidence: googleRepo + "commit/76f6d48361",
		},
		When:   when.Equals("enable_autopilot", "true"),
		Shows:  "enable_autopilot",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "dns_config.cluster_dns_scope", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.7.0", Fixed: "6.25.0", Evidence: googleRepo + "commit/f9fb30cccf",
		},
		When:   when.Not(when.Equals("enable_autopilot", "true")),
		Reason: "is left out and the provider's default for it is not read back",
		Advice: "upgrade the provider, or add dns_config[0].cluster_dns_scope to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "gateway_api_config", Fault: "left out of an Autopilot cluster",
			Effect: lint.Diff, Introduced: "4.47.0", Fixed: "4.66.0", Evidence: googleRepo + "commit/007fdb8bcc",
		},
		When:   when.Equals("enable_autopilot", "true"),
		Shows:  "enable_autopilot",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "vertical_pod_autoscaling", Fault: "left out of an Autopilot cluster",
			Effect: lint.Diff, Fixed: "4.13.0", Evidence: googleRepo + "commit/82d3471982",
		},
		When:   when.Equals("enable_autopilot", "true"),
		Shows:  "enable_autopilot",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_node_pool"}, Path: "autoscaling.location_policy", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.36.0", Fixed: "4.48.0", Evidence: googleRepo + "commit/9e62bc462b",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_node_pool"},
			Path:  "node_config.guest_accelerator.gpu_driver_installation_config", Fault: "left out",
			Effect: lint.Replaced, Introduced: "4.75.0", Fixed: "5.40.0", Evidence: googleRepo + "commit/6be2fb7bdb",
		},
		Reason: "is left out and GKE 1.30 and later fill it in",
		When:   when.Not(when.Equals("node_config.guest_accelerator.count", "0")),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_security_authz_policy"}, Path: "policy_profile", Fault: "left out",
			Effect: lint.Replaced, Introduced: "7.20.0", Fixed: "7.28.0", Evidence: googleRepo + "commit/7d6e9b55c9",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_security_tls_inspection_policy"}, Path: "min_tls_version", Fault: "left out",
			Effect: lint.Diff, Introduced: "5.30.0", Fixed: "6.26.0", Evidence: googleRepo + "commit/aadd2d4790",
		},
		Write: `min_tls_version = "TLS_VERSION_UNSPECIFIED"`,
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_security_tls_inspection_policy"}, Path: "tls_feature_profile", Fault: "left out",
			Effect: lint.Diff, Introduced: "5.30.0", Fixed: "6.26.0", Evidence: googleRepo + "commit/aadd2d4790",
		},
		Write: `tls_feature_profile = "PROFILE_UNSPECIFIED"`,
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_services_gateway"}, Path: "addresses", Fault: "left out of a Secure Web Proxy",
			Effect: lint.Replaced, Introduced: "4.74.0", Fixed: "5.13.0", Evidence: googleRepo + "commit/1d7cef604d",
		},
		When:   when.Equals("type", "SECURE_WEB_GATEWAY"),
		Shows:  "type",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_workstations_workstation_config"},
			Path:  "persistent_directories.gce_pd.reclaim_policy", Fault: "left out",
			Effect: lint.Diff, Introduced: "7.26.0", Fixed: "7.29.0", Evidence: googleRepo + "commit/e100bee59d",
		},
	},
}
