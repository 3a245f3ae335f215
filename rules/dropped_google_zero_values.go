package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedGoogleZeroValues = []drop{
	// Before 3.71.0 only google-beta has the block.
	healthCheckLogOff("google_compute_health_check", "3.54.0", googleRepo+"blob/v7.45.0/CHANGELOG_v3.md"),
	healthCheckLogOff("google_compute_region_health_check", "4.2.0", googleRepo+"pull/10553"),
	{
		pitfall: pitfall{
			Types: []string{"google_monitoring_dashboard"}, Path: "dashboard_json", Fault: "an `xPos` or `yPos` of 0, or an empty list",
			Effect: lint.Diff, Evidence: googleRepo + "issues/16173",
		},
		Value:  when.At(when.JSON, when.ValueFunc(holdsDashboardZero)),
		Reason: "holds an xPos or yPos of 0 or an empty list, which is not read back", Advice: "leave those keys out",
	},
}

func healthCheckLogOff(resource, fixed, evidence string) drop {
	return drop{
		pitfall: pitfall{Types: []string{resource}, Path: "log_config", Fault: "`enable = false`", Effect: lint.Diff, Fixed: fixed, Evidence: evidence},
		When:    when.Equals("log_config.enable", "false"), Remove: safeFix,
	}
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
