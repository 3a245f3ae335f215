package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingPagerduty = []gap{
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_service_integration"}, Path: "email_filter", Fault: "left out of an email integration",
			Effect: lint.Diff, Introduced: "2.4.0", Fixed: "2.10.1", Evidence: pagerdutyRepo + "commit/ce2d9fc383",
		},
		When:   when.Set("integration_email"),
		Shows:  "integration_email",
		Ignore: IgnoreUnsafe,
	},
}
