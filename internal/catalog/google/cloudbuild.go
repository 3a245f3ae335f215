package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudbuild = row.Set{
	Duration: []row.Rewritten{
		duration(stored.NeverMonths, "google_cloudbuild_trigger", "build.queue_ttl",
			Repo.Source("cloudbuild/resource_cloudbuild_trigger.go#L835-L842")),
		duration(stored.NeverMonths, "google_cloudbuild_trigger", "build.step.timeout",
			"https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/devtools/cloudbuild/v1/cloudbuild.proto#L920"),
		duration(stored.NeverMonths, "google_cloudbuild_trigger", "build.timeout",
			Repo.Source("cloudbuild/resource_cloudbuild_trigger.go#L980-L989")),
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloudbuild_trigger"}, Path: "pubsub_config.service_account_email", Fault: "any account",
				Effect: lint.Diff, Fixed: "7.17.0", Evidence: Repo.Commit("b1944948b2"),
			},
			Value:  when.Matches(`.`),
			Advice: "leave it out, or upgrade the provider",
		},
	},
}
