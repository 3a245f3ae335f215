package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGoogleResourcePolicy = []rewrite{
	{
		// Older releases take a name and a URL for the same.
		pitfall: pitfall{
			Types: []string{"google_compute_resource_policy"}, Path: "region", Fault: "a URL for the region's name",
			Effect: lint.Replaced, Introduced: "5.0.0", FixSuitsAllReleases: true,
			Evidence: googleRepo + "blob/v7.45.0/google/services/compute/resource_compute_resource_policy.go#L722",
		},
		Stored: lastSegment,
		Value:  isBuiltPath,
		Reason: "is read back as the region's bare name",
		Advice: "write the name without a path",
	},
	weeklySnapshotMinutes(pitfall{Effect: lint.Replaced, Fixed: "5.38.0", Continued: true}),
	weeklySnapshotMinutes(pitfall{Effect: lint.Diff, Introduced: "5.38.0"}),
}

// The provider itself refuses minutes in an hourly or daily schedule.
func weeklySnapshotMinutes(p pitfall) rewrite {
	p.Types, p.Path = []string{"google_compute_resource_policy"}, snapshotSchedule+"weekly_schedule.day_of_weeks.start_time"
	p.Fault, p.Evidence = "minutes other than 00", googleRepo+"issues/4611"
	return rewrite{
		pitfall: p, Value: when.Matches(`^\d\d?:(0[1-9]|[1-5]\d)$`),
		Reason: "is not on the hour and loses its minutes", Advice: `choose a full hour, written as "HH:00"`,
	}
}

// isBuiltPath passes a template that has a slash in it, whatever its unknown parts are.
var isBuiltPath = when.ValueFunc(func(field config.Field) config.Truth {
	name, parts := field.Function()
	return config.TruthOf(name == "template" && slices.ContainsFunc(parts, func(part *config.Value) bool {
		text, _ := part.Text()
		return strings.Contains(text, "/")
	}))
})
