package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudrunv2 = row.Set{
	Duration: []row.Rewritten{
		cloudRunTimeout("google_cloud_run_v2_job", "template.template.timeout", lint.ApplyFails, "", "5.32.0"),
		cloudRunTimeout("google_cloud_run_v2_job", "template.template.timeout", lint.PlanFails, "5.32.0", ""),
		cloudRunTimeout("google_cloud_run_v2_service", "template.timeout", lint.ApplyFails, "", "5.32.0"),
		cloudRunTimeout("google_cloud_run_v2_service", "template.timeout", lint.PlanFails, "5.32.0", ""),
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_v2_service", "google_cloud_run_v2_job", "google_cloud_run_v2_worker_pool"},
				Path:  "binary_authorization", Fault: "switched off",
				Effect: lint.Diff, Evidence: Repo.Source("cloudrunv2/resource_cloud_run_v2_service.go#L2311-L2317"),
			},
			When:   when.ZeroBlock(),
			Reason: "is switched off and is never sent",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_v2_worker_pool"}, Path: "scaling.scaling_mode", Fault: "any mode",
				Effect: lint.Diff, Introduced: "6.37.0", Fixed: "7.18.0", Evidence: Repo.Commit("3765e62bba"),
			},
			Value:  when.IsSet,
			Advice: "add scaling[0].scaling_mode to ignore_changes",
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_v2_service"}, Path: "template.containers.resources.limits", Fault: "memory without cpu",
				Effect: lint.Diff, Introduced: "4.46.0", Fixed: "7.44.0", Evidence: Repo.Commit("f8e0e3e228"),
			},
			Part:   when.Part{when.Entry("cpu")},
			When:   when.Is("template.containers.resources.limits", when.At(when.Entry("memory"), when.IsSet)),
			Advice: "add cpu to the limits",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_v2_service"}, Path: "template.scaling.max_instance_count", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.46.0", Fixed: "7.44.0", Evidence: Repo.Commit("6de7c4d41f"),
			},
		},
	},
}

// From 5.32.0 on the provider refuses other units before the API can. Every release takes seconds.
func cloudRunTimeout(resourceType, path string, effect lint.Effect, introduced, fixed string) row.Rewritten {
	r := duration(stored.NeverMonths, resourceType, path, Repo.Pull(18260))
	r.Effect, r.Introduced, r.Fixed = effect, introduced, fixed
	r.Continued, r.FixSuitsAllReleases = fixed != "", true
	return r
}
