package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedGooglePlatform = []drop{
	{
		// An empty list may be there for a resource that attaches projects to it.
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"}, Path: "spec", Fault: "empty",
			Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1176",
		},
		When:   when.All(when.ZeroBlock(), when.Not(when.Equals("use_explicit_dry_run_spec", "true"))),
		Reason: "is empty and is not read back",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"},
			Path:  "status.egress_policies.egress_from.identity_type", Fault: "IDENTITY_TYPE_UNSPECIFIED",
			Effect: lint.Diff, Fixed: "6.12.0", Evidence: googleRepo + "commit/19a78a7dde",
		},
		Value:  when.OneOf("IDENTITY_TYPE_UNSPECIFIED"),
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"},
			Path:  "status.ingress_policies.ingress_from.identity_type", Fault: "IDENTITY_TYPE_UNSPECIFIED",
			Effect: lint.Diff, Fixed: "6.12.0", Evidence: googleRepo + "commit/19a78a7dde",
		},
		Value:  when.OneOf("IDENTITY_TYPE_UNSPECIFIED"),
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"},
			Path:  "status.vpc_accessible_services", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_artifact_registry_repository"}, Path: "docker_config", Fault: "switched off",
			Effect: lint.Diff, Introduced: "4.61.0", Fixed: "5.20.0", Evidence: googleRepo + "commit/9a5e3a0689",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the default and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_artifact_registry_repository"}, Path: "maven_config", Fault: "nothing but the defaults",
			Effect: lint.Diff, Introduced: "4.29.0", Fixed: "6.18.0", Evidence: googleRepo + "commit/af925d37bf",
		},
		When: when.All(
			when.Is("maven_config.allow_snapshot_overwrites", when.Zero),
			when.Is("maven_config.version_policy", when.Any(when.Zero, when.OneOf("VERSION_POLICY_UNSPECIFIED"))),
		),
		Reason: "restates the defaults and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_quotas_quota_preference"}, Path: "quota_config.preferred_value", Fault: "0",
			Effect: lint.Diff, Introduced: "5.23.0", Fixed: "7.9.0", Evidence: googleRepo + "commit/76504ba827",
		},
		Value:  when.OneOf("0"),
		Advice: "add quota_config[0].preferred_value to ignore_changes",
	},
	{
		// The release that fixed this needs the block back.
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"},
			Path:  "blocking_functions.forward_inbound_credentials", Fault: "switched off",
			Effect: lint.Diff, Introduced: "4.77.0", Fixed: "6.31.0", Evidence: googleRepo + "commit/45e43318a2",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: unsafeFix,
		Advice: "upgrade the provider, or leave it out until then",
	},
	{
		// The release that fixed this needs the block back.
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "sign_in.email", Fault: "switched off",
			Effect: lint.Diff, Introduced: "4.84.0", Fixed: "6.12.0", Evidence: googleRepo + "commit/9a5cc3a280",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: unsafeFix,
		Advice: "upgrade the provider, or leave it out until then",
	},
	{
		// The release that fixed this needs the block back.
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "sign_in.phone_number", Fault: "switched off",
			Effect: lint.Diff, Introduced: "4.84.0", Fixed: "6.12.0", Evidence: googleRepo + "commit/9a5cc3a280",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: unsafeFix,
		Advice: "upgrade the provider, or leave it out until then",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_monitoring_alert_policy"},
			Path:  "conditions.condition_threshold.aggregations.cross_series_reducer", Fault: "REDUCE_NONE",
			Effect: lint.Diff, Fixed: "4.41.0", Evidence: googleRepo + "commit/88f8265af1",
		},
		Value:  when.OneOf("REDUCE_NONE"),
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_monitoring_alert_policy"},
			Path:  "conditions.condition_threshold.evaluation_missing_data", Fault: "set with a duration of 0s",
			Effect: lint.ApplyFails, Evidence: googleRepo + "issues/16892",
		},
		Value:  when.Matches(`.`),
		When:   when.Equals("conditions.condition_threshold.duration", "0s"),
		Reason: "needs a duration above zero",
		Advice: "raise the duration, or leave this out",
	},
}
