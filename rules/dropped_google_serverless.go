package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedGoogleServerless = []drop{
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_v2_service", "google_cloud_run_v2_job", "google_cloud_run_v2_worker_pool"},
			Path:  "binary_authorization", Fault: "switched off",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_run_v2_worker_pool"}, Path: "scaling.scaling_mode", Fault: "any mode",
			Effect: lint.Diff, Introduced: "6.37.0", Fixed: "7.18.0", Evidence: googleRepo + "commit/3765e62bba",
		},
		Value:  when.IsSet,
		Advice: "add scaling[0].scaling_mode to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "attempt_deadline", Fault: "a deadline for a Pub/Sub target",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/website/docs/r/cloud_scheduler_job.html.markdown",
		},
		Value:  when.All(when.Matches(`.`), when.Not(when.OneOf("180s"))),
		When:   when.Set("pubsub_target"),
		Reason: "is ignored for a Pub/Sub target and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "http_target.headers", Fault: "the default Content-Type",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go",
		},
		Part:   when.Part{when.Entry("Content-Type")},
		Value:  when.OneOf("application/octet-stream"),
		Reason: "is the default and is stripped on read",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "http_target.headers", Fault: "the default User-Agent",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go",
		},
		Part:   when.Part{when.Entry("User-Agent")},
		Value:  when.OneOf("Google-Cloud-Scheduler"),
		Reason: "is the default and is stripped on read",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "http_target.headers", Fault: "Authorization beside a token",
			Effect: lint.Diff, Evidence: googleRepo + "commit/162b320031",
		},
		Part:   when.Part{when.Keys},
		Value:  when.OneOf("Authorization"),
		When:   when.Any(when.Set("http_target.oidc_token"), when.Set("http_target.oauth_token")),
		Reason: "is overwritten by the job's token and is not read back",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "retry_config", Fault: "nothing but zeros",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/cloudscheduler/resource_cloud_scheduler_job.go",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the defaults and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_tasks_queue"}, Path: "http_target.uri_override.query_override", Fault: "an empty query",
			Effect: lint.Diff, Introduced: "6.1.0", Fixed: "7.21.0", Evidence: googleRepo + "commit/57cbae3417",
		},
		When:   when.ZeroBlock(),
		Reason: "is empty and is not read back",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloudbuild_trigger"}, Path: "pubsub_config.service_account_email", Fault: "any account",
			Effect: lint.Diff, Fixed: "7.17.0", Evidence: googleRepo + "commit/b1944948b2",
		},
		Value:  when.Matches(`.`),
		Advice: "leave it out, or upgrade the provider",
	},
	{
		// A newer provider takes the empty block to ask for the default backoff.
		pitfall: pitfall{
			Types: []string{"google_pubsub_subscription"}, Path: "retry_policy", Fault: "empty",
			Effect: lint.Diff, Fixed: "6.7.0", Evidence: googleRepo + "commit/00a5231835",
		},
		When:   when.ZeroBlock(),
		Reason: "is empty and is not read back",
		Advice: "set minimum_backoff, or leave the block out to retry at once",
		Remove: unsafeFix,
	},
}
