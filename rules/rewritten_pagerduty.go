package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var rewrittenPagerduty = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_service"}, Path: "acknowledgement_timeout", Fault: "0 to switch it off",
			Effect: lint.Diff, Evidence: "https://github.com/mozilla/terraform-modules/pull/492",
		},
		Stored: spelt(map[string]string{"0": "null"}),
		Advise: converting(`tostring(VALUE) == "0" ? "null" : VALUE`),
	},
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_service"}, Path: "alert_creation", Fault: "create_incidents, which the API no longer offers",
			Effect: lint.Diff, Fixed: "3.10.0", Evidence: pagerdutyRepo + "commit/b521524013",
		},
		Stored: spelt(map[string]string{"create_incidents": "create_alerts_and_incidents"}),
		Fix:    keepWritten,
	},
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_user"}, Path: "email", Fault: "capitals",
			Effect: lint.Diff, Fixed: "1.9.6", Evidence: pagerdutyRepo + "commit/5928e21343",
		},
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_user"}, Path: "name", Fault: "repeated spaces",
			Effect: lint.Diff, Fixed: "3.6.0", Evidence: pagerdutyRepo + "commit/661810c888",
		},
		Stored: singleSpaced,
	},
}

func singleSpaced(written string) string { return strings.Join(strings.Fields(written), " ") }
