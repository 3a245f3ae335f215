package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGoogleServerless = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_scheduler_job"}, Path: "http_target.uri", Fault: "a host without a path",
			Effect: lint.Diff, Introduced: "3.54.0", Fixed: "4.29.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/87f3dd03bf",
		},
		Stored: withRootPath,
		Reason: "has no path and is read back with a slash after the host", Advice: `end it with "/"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_cloud_tasks_queue"},
			Path:  "retry_config.min_backoff", Fault: "a fraction that is not 3, 6 or 9 digits long",
			Effect: lint.Diff, Fixed: "4.76.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/179fb23656",
		},
		Stored: paddedSecondsFraction,
	},
	{
		// From 7.0.0 on the argument cannot be set.
		pitfall: pitfall{
			Types: []string{"google_cloudfunctions2_function"}, Path: "service_config.service", Fault: "a short name",
			Effect: lint.Diff, Fixed: "7.0.0", Evidence: googleRepo + "issues/23717",
		},
		Value:  when.Matches(`^[^/]+$`),
		Reason: "is read back as the service's full name", Advice: "leave it out",
		Fix: func(field config.Field, _ string) fix.Fix { return fix.Remove(field) },
	},
}

// withRootPath stores a URL that ends in its host with a slash.
func withRootPath(written string) string {
	if _, rest, isURL := strings.Cut(written, "://"); isURL && !strings.ContainsAny(rest, "/?#") {
		return written + "/"
	}
	return written
}

// paddedSecondsFraction stores a duration in seconds with 0, 3, 6 or 9 digits after the point.
func paddedSecondsFraction(written string) string {
	number, inSeconds := strings.CutSuffix(written, "s")
	whole, fraction, _ := strings.Cut(number, ".")
	if !inSeconds || whole == "" || strings.Trim(whole+fraction, "0123456789") != "" {
		return written
	}
	if fraction = strings.TrimRight(fraction, "0"); fraction == "" {
		return whole + "s"
	}
	return whole + "." + fraction + strings.Repeat("0", (3-len(fraction)%3)%3) + "s"
}
