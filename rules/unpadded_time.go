package rules

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var unpaddedTime = &lint.Rule{
	Name:    "converge_unpadded_time",
	Summary: `A time of day such as "6:00" that is read back as "06:00"`,
	Rows:    lint.Rows(unpaddedTimes),
	Check: func(pass *lint.Pass) {
		checkRewrites(unpaddedTimes)(pass)
		checkSnapshotModules(pass)
	},
}

const (
	snapshotSchedule = "snapshot_schedule_policy.schedule."
	snapshotReport   = "https://github.com/terraform-google-modules/terraform-google-vm/issues/155"
	paddedSnapshot   = "https://github.com/GoogleCloudPlatform/magic-modules/pull/1850"
)

var unpaddedTimes = []rewrite{
	snapshotTime("weekly_schedule.day_of_weeks", lint.Replaced, "", "5.38.0", snapshotReport),
	snapshotTime("weekly_schedule.day_of_weeks", lint.Diff, "5.38.0", "", snapshotReport),
	snapshotTime("daily_schedule", lint.Replaced, "", "5.38.0", paddedSnapshot),
	snapshotTime("daily_schedule", lint.Diff, "5.38.0", "6.2.0", paddedSnapshot),
	snapshotTime("hourly_schedule", lint.Replaced, "", "5.38.0", paddedSnapshot),
	snapshotTime("hourly_schedule", lint.Diff, "5.38.0", "6.2.0", paddedSnapshot),
	scalingPlanTime("ramp_up_start_time"),
	scalingPlanTime("peak_start_time"),
	scalingPlanTime("ramp_down_start_time"),
	scalingPlanTime("off_peak_start_time"),
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_schedule"}, Path: "layer.restriction.start_time_of_day", Fault: "`H:MM:SS`",
			Effect: lint.Diff, Fixed: "2.0.0", NoticeIfUndecided: true, FixSuitsAllReleases: true, Evidence: pagerdutyRepo + "blob/v2.0.0/CHANGELOG.md",
		},
		Stored: padded(`^\d:[0-5]\d:[0-5]\d$`), Fix: padTime,
	},
}

func snapshotTime(schedule string, effect lint.Effect, introduced, fixed, evidence string) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"google_compute_resource_policy"}, Path: snapshotSchedule + schedule + ".start_time", Fault: "`H:00`",
			Effect: effect, Introduced: introduced, Fixed: fixed, Evidence: evidence,
			// The row for the later releases speaks for both.
			NoticeIfUndecided: fixed == "6.2.0", Continued: fixed == "5.38.0",
			FixSuitsAllReleases: true,
		},
		Stored: paddedHour, Fix: padTime,
	}
}

func scalingPlanTime(argument string) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"azurerm_virtual_desktop_scaling_plan"}, Path: "schedule." + argument, Fault: "`H:MM`", Effect: lint.Diff,
			Evidence: azurermRepo + "blob/v5.2.0/internal/services/desktopvirtualization/virtual_desktop_scaling_plan_resource.go#L495",
		},
		Stored: paddedMinute, Fix: padTime,
	}
}

var paddedHour, paddedMinute = padded(`^\d:00$`), padded(`^\d:[0-5]\d$`)

func padded(pattern string) func(string) string {
	unpadded := regexp.MustCompile(pattern)
	return func(written string) string {
		if unpadded.MatchString(written) {
			return "0" + written
		}
		return written
	}
}

// padTime respells a literal. Any other value is padded at the argument, which leaves a time with two digits as it is.
func padTime(field config.Field, stored string) fix.Fix {
	if respelt := respell(field, stored); respelt.Exists() || !field.Whole() {
		return respelt
	}
	return fix.ReplaceForAll(field, fmt.Sprintf(`format("%%0%ds", %s)`, len(stored), field.Block.Text(field.Argument().Expr)))
}

// checkSnapshotModules knows the inputs of a registry module that hands them on unchanged, for when it is not installed.
func checkSnapshotModules(pass *lint.Pass) {
	for _, call := range pass.CallsOf(isSnapshotModule) {
		if call.Child != nil {
			continue
		}
		for i := range unpaddedTimes {
			row := &unpaddedTimes[i]
			path, ok := strings.CutPrefix(row.Path, snapshotSchedule)
			if !ok {
				continue
			}
			var part when.Part
			for name := range strings.SplitSeq(path, ".") {
				if part = append(part, when.Entry(name)); name == "day_of_weeks" {
					part = append(part, when.Each)
				}
			}
			for _, field := range part.Of(call.Field("snapshot_schedule")) {
				row.check(pass, field, nil)
			}
		}
	}
}

func isSnapshotModule(source string) bool {
	return strings.Contains(source, "//modules/compute_disk_snapshot") &&
		(strings.Contains(source, "terraform-google-modules/vm/google") || strings.Contains(source, "terraform-google-modules/terraform-google-vm"))
}
