package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var pubsub = row.Set{
	Duration: []row.Rewritten{
		duration(stored.MayLastMonths, "google_pubsub_subscription", "expiration_policy.ttl",
			Repo.Source("pubsub/resource_pubsub_subscription.go#L448-L457")),
		duration(stored.MayLastMonths, "google_pubsub_subscription", "message_retention_duration",
			Repo.Source("pubsub/resource_pubsub_subscription.go#L481-L494")),
		duration(stored.NeverMonths, "google_pubsub_subscription", "retry_policy.maximum_backoff",
			Repo.Source("pubsub/resource_pubsub_subscription.go#L718-L725")),
		duration(stored.NeverMonths, "google_pubsub_subscription", "retry_policy.minimum_backoff",
			Repo.Source("pubsub/resource_pubsub_subscription.go#L726-L733")),
		duration(stored.MayLastMonths, "google_pubsub_topic", "message_retention_duration",
			"https://github.com/GoogleCloudPlatform/magic-modules/pull/9400"),
	},
	Dropped: []row.Dropped{
		{
			// A newer provider takes the empty block to ask for the default backoff.
			Pitfall: lint.Pitfall{
				Types: []string{"google_pubsub_subscription"}, Path: "retry_policy", Fault: "empty",
				Effect: lint.Diff, Fixed: "6.7.0", Evidence: Repo.Commit("00a5231835"),
			},
			When:   when.ZeroBlock(),
			Reason: "is empty and is not read back",
			Advice: "set minimum_backoff, or leave the block out to retry at once",
			Remove: row.UnsafeFix,
		},
	},
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{
					"google_pubsub_subscription_iam_binding", "google_pubsub_subscription_iam_member", "google_pubsub_subscription_iam_policy",
				}, Path: "subscription",
				Fault:  "goes with its subscription",
				Effect: lint.Hazard, Evidence: Repo.Issue(2301),
			},
			Parents: []string{"google_pubsub_subscription"},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_pubsub_topic_iam_binding", "google_pubsub_topic_iam_member", "google_pubsub_topic_iam_policy"}, Path: "topic",
				Fault:  "goes with its topic",
				Effect: lint.Hazard, Evidence: "https://github.com/gke-labs/kube-agents/issues/1059",
			},
			Parents: []string{"google_pubsub_topic"},
		},
	},
}
