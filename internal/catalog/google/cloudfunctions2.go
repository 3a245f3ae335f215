package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudfunctions2 = row.Set{
	Rewritten: []row.Rewritten{
		{
			// From 7.0.0 on the argument cannot be set.
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.service", Fault: "a short name",
				Effect: lint.Diff, Fixed: "7.0.0", Evidence: Repo.Issue(23717),
			},
			Value:  when.Matches(`^[^/]+$`),
			Reason: "is read back as the service's full name", Advice: "leave it out",
			Fix: func(field config.Field, _ string) fix.Fix { return fix.Remove(field) },
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "build_config.docker_repository", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.14.0", Evidence: Repo.Commit("cc2ea53446"),
			},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "event_trigger.retry_policy", Fault: "left out",
				Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/1d76bfc3ff",
			},
			Write: `retry_policy = "RETRY_POLICY_DO_NOT_RETRY"`,
			Add:   row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "event_trigger.trigger_region", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.18.0", Evidence: Repo.Commit("1c78e52c04"),
			},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.available_memory", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: Repo.Commit("0cc83a856d"),
			},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"},
				Path:  "service_config.environment_variables", Fault: "no LOG_EXECUTION_ID",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "5.38.0", Evidence: Repo.Commit("710f74d947"),
			},
			Part:   when.Part{when.Entry("LOG_EXECUTION_ID")},
			Advice: `set it to "true"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.max_instance_count", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: Repo.Commit("0cc83a856d"),
			},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.timeout_seconds", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.33.0", Fixed: "4.72.0", Evidence: Repo.Commit("0cc83a856d"),
			},
		},
	},
}
