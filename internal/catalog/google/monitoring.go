package google

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var monitoring = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_monitoring_uptime_check_config"}, Path: "http_check.path", Fault: "no leading slash",
				Effect: lint.Diff, Fixed: "4.16.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("f6b662eeb2"),
			},
			Stored: withLeadingSlash,
		},
	},
	Duration: []row.Rewritten{
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "alert_strategy.auto_close",
			"https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/v3/alert.proto#L693"),
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "alert_strategy.notification_rate_limit.period",
			Repo.Source("monitoring/resource_monitoring_alert_policy.go#L1172-L1177")),
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "conditions.condition_absent.aggregations.alignment_period",
			"https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/v3/common.proto#L397"),
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "conditions.condition_absent.duration",
			Repo.Source("monitoring/resource_monitoring_alert_policy.go#L178-L186")),
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "conditions.condition_threshold.aggregations.alignment_period",
			"https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/v3/common.proto#L397"),
		duration(stored.NeverMonths, "google_monitoring_alert_policy", "conditions.condition_threshold.duration",
			"https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/v3/alert.proto#L239"),
		duration(stored.NeverMonths, "google_monitoring_uptime_check_config", "period",
			Repo.Source("monitoring/resource_monitoring_uptime_check_config.go#L418-L423")),
		duration(stored.NeverMonths, "google_monitoring_uptime_check_config", "timeout",
			Repo.Source("monitoring/resource_monitoring_uptime_check_config.go#L158-L162")),
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_monitoring_alert_policy"},
				Path:  "conditions.condition_threshold.aggregations.cross_series_reducer", Fault: "REDUCE_NONE",
				Effect: lint.Diff, Fixed: "4.41.0", Evidence: Repo.Commit("88f8265af1"),
			},
			Value:  when.OneOf("REDUCE_NONE"),
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_monitoring_alert_policy"},
				Path:  "conditions.condition_threshold.evaluation_missing_data", Fault: "set with a duration of 0s",
				Effect: lint.ApplyFails, Evidence: Repo.Issue(16892),
			},
			Value:  when.Matches(`.`),
			When:   when.Equals("conditions.condition_threshold.duration", "0s"),
			Reason: "needs a duration above zero",
			Advice: "raise the duration, or leave this out",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_monitoring_dashboard"}, Path: "dashboard_json", Fault: "an `xPos` or `yPos` of 0, or an empty list",
				Effect: lint.Diff, Evidence: Repo.Issue(16173),
			},
			Value:  when.At(when.JSON, when.ValueFunc(holdsDashboardZero)),
			Reason: "holds an xPos or yPos of 0 or an empty list, which is not read back", Advice: "leave those keys out",
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_monitoring_uptime_check_config"}, Path: "monitored_resource.labels", Fault: "no project_id",
				Effect: lint.Replaced, Fixed: "5.31.0", Evidence: Repo.Commit("13b292f883"),
			},
			Part:   when.Part{when.Entry("project_id")},
			Advice: "add project_id with the check's project",
		},
	},
}

func holdsDashboardZero(document config.Field) config.Truth {
	return config.TruthOf(slices.ContainsFunc(document.Members(), func(member config.Field) bool {
		if !member.Certain() {
			return false
		}
		if member.Key != nil {
			key, _ := member.Key.Text()
			position, isNumber := member.Number()
			length, _ := member.Len()
			if ((key == "xPos" || key == "yPos") && isNumber && position == 0) || (member.IsList() && length == 0) {
				return true
			}
		}
		return holdsDashboardZero(member) == config.Yes
	}))
}

func withLeadingSlash(written string) string {
	if written == "" || strings.HasPrefix(written, "/") {
		return written
	}
	return "/" + written
}
