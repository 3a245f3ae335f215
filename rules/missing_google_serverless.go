package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingGoogleServerless = []gap{
	{
		pitfall: pitfall{
			Types: []string{"google_app_engine_flexible_app_version"}, Path: "service_account", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.36.0", Fixed: "4.44.0", Evidence: googleRepo + "commit/e02e98c2be",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_service"},
			Path:  "template.metadata.annotations", Fault: "a GPU without the annotation for zonal redundancy",
			Effect: lint.Diff, Fixed: "7.37.0", Evidence: googleRepo + "commit/a165ff9e91",
		},
		Part: when.Part{when.Entry("run.googleapis.com/gpu-zonal-redundancy-disabled")},
		When: when.Is("template.spec.containers.resources.limits", when.At(when.Entry("nvidia.com/gpu"), when.IsSet)),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_service"},
			Path:  "template.metadata.annotations", Fault: "a VPC connector without the annotation for egress",
			Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/950ad088e9",
		},
		Part:   when.Part{when.Entry("run.googleapis.com/vpc-access-egress")},
		When:   when.Is("template.metadata.annotations", when.At(when.Entry("run.googleapis.com/vpc-access-connector"), when.IsSet)),
		Advice: `set it to "private-ranges-only"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_service"}, Path: "template.spec.service_account_name", Fault: "left out",
			Effect: lint.Diff, Fixed: "4.8.0", Evidence: googleRepo + "commit/048f985b4b",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_v2_service"}, Path: "template.containers.resources.limits", Fault: "memory without cpu",
			Effect: lint.Diff, Introduced: "4.46.0", Fixed: "7.44.0", Evidence: googleRepo + "commit/f8e0e3e228",
		},
		Part:   when.Part{when.Entry("cpu")},
		When:   when.Is("template.containers.resources.limits", when.At(when.Entry("memory"), when.IsSet)),
		Advice: "add cpu to the limits",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_v2_service"}, Path: "template.scaling.max_instance_count", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.46.0", Fixed: "7.44.0", Evidence: googleRepo + "commit/6de7c4d41f",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_clouddeploy_target"}, Path: "execution_configs", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.22.0", Fixed: "4.29.0", Evidence: googleRepo + "commit/73cefe4d19",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "build_config.docker_repository", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.14.0", Evidence: googleRepo + "commit/cc2ea53446",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "event_trigger.retry_policy", Fault: "left out",
			Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/1d76bfc3ff",
		},
		Write: `retry_policy = "RETRY_POLICY_DO_NOT_RETRY"`,
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "event_trigger.trigger_region", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.18.0", Evidence: googleRepo + "commit/1c78e52c04",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.available_memory", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: googleRepo + "commit/0cc83a856d",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"},
			Path:  "service_config.environment_variables", Fault: "no LOG_EXECUTION_ID",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.38.0", Evidence: googleRepo + "commit/710f74d947",
		},
		Part:   when.Part{when.Entry("LOG_EXECUTION_ID")},
		Advice: `set it to "true"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.max_instance_count", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: googleRepo + "commit/0cc83a856d",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.timeout_seconds", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: googleRepo + "commit/0cc83a856d",
		},
	},
}
