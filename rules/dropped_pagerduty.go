package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedPagerduty = []drop{
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_service"}, Path: "alert_grouping_parameters", Fault: "no type",
			Effect: lint.Diff, Introduced: "1.10.0", Fixed: "3.1.2", Evidence: pagerdutyRepo + "commit/0000a892bd",
		},
		When:   when.Unset("alert_grouping_parameters.type"),
		Reason: "has no type and is not read back",
	},
	{
		// From 3.15.1 on the provider reads 120 in its place. No release before the range has the block, so the fix can break none.
		pitfall: pitfall{
			Types: []string{"pagerduty_service"},
			Path:  "auto_pause_notifications_parameters.timeout", Fault: "a timeout while switched off",
			Effect: lint.Diff, Introduced: "2.6.0", FixSuitsAllReleases: true,
			Evidence: pagerdutyRepo + "blob/v3.32.4/pagerduty/resource_pagerduty_service.go",
		},
		Value:  when.Number(func(seconds float64) bool { return seconds != 120 }),
		When:   when.Equals("auto_pause_notifications_parameters.enabled", "false"),
		Reason: "is not sent while enabled is false",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_service_integration"}, Path: "email_parser.value_extractor.regex", Fault: "any expression",
			Effect: lint.Diff, Introduced: "2.4.0", Fixed: "2.5.0", Evidence: pagerdutyRepo + "commit/4b6bf02df9",
		},
		Value:  when.Matches(`.`),
		Advice: "upgrade the provider, or add email_parser to ignore_changes",
	},
}
