package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGooglePlatform = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"google_apigee_developer_app"}, Path: "key_expires_in", Fault: "a limited lifetime",
			Effect: lint.Replaced, Introduced: "7.7.0", Fixed: "7.37.0", Evidence: googleRepo + "commit/55778b7ced",
		},
		Value:  when.Matches(`^[1-9]`),
		Reason: "is read back as the time at which the key expires",
		Advice: "add key_expires_in to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_billing_budget"}, Path: "budget_filter.projects", Fault: "a project's id",
			Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365",
		},
		Part:   when.Part{when.Each},
		Value:  when.Matches(`^projects/[a-z]`),
		Reason: "is read back with the project's number",
		Advice: "write the number in place of the id",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_chronicle_rule"}, Path: "text", Fault: "no final newline",
			Effect: lint.Diff, Introduced: "6.28.0", Fixed: "7.40.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/02f1f95999",
		},
		Stored: withFinalNewline,
		Reason: "is read back with a newline at its end",
		Advice: "end it with one",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_logging_project_sink", "google_logging_folder_sink", "google_logging_organization_sink", "google_logging_billing_account_sink"},
			Path:  "exclusions.filter", Fault: "space around the filter, as a heredoc leaves",
			Effect: lint.Diff, Fixed: "6.7.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/1080042430",
		},
		Stored: strings.TrimSpace,
		Reason: "is read back without the space or newline around it",
		Advice: "remove that, or wrap the filter in trimspace()",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_monitoring_uptime_check_config"}, Path: "http_check.path", Fault: "no leading slash",
			Effect: lint.Diff, Fixed: "4.16.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/f6b662eeb2",
		},
		Stored: withLeadingSlash,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_org_policy_policy"}, Path: "spec.rules.allow_all", Fault: "a bool, or lower case",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/orgpolicy/resource_org_policy_policy.go",
		},
		Stored: casedAs("TRUE", "FALSE"),
		Advise: upperCaseBool,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_org_policy_policy"}, Path: "spec.rules.deny_all", Fault: "a bool, or lower case",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/orgpolicy/resource_org_policy_policy.go",
		},
		Stored: casedAs("TRUE", "FALSE"),
		Advise: upperCaseBool,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_org_policy_policy"}, Path: "spec.rules.enforce", Fault: "a bool, or lower case",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/orgpolicy/resource_org_policy_policy.go",
		},
		Stored: casedAs("TRUE", "FALSE"),
		Advise: upperCaseBool,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_tags_location_tag_binding"},
			Path:  "parent", Fault: "a project's id in the name of a Cloud Run resource",
			Effect: lint.Replaced, Fixed: "6.41.0", Evidence: googleRepo + "commit/2943125244",
		},
		Value:  when.Matches(`^//run\.googleapis\.com/projects/[a-z]`),
		Reason: "is read back with the project's number",
		Advice: "write the number in place of the id",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_tags_tag_key"}, Path: "parent", Fault: "a project's id",
			Effect: lint.Replaced, Fixed: "4.69.0", Evidence: googleRepo + "commit/4595891abe",
		},
		Value:  when.Matches(`^projects/[a-z]`),
		Reason: "is read back with the project's number",
		Advice: "write the number in place of the id",
	},
}

func withFinalNewline(written string) string {
	if written == "" || strings.HasSuffix(written, "\n") {
		return written
	}
	return written + "\n"
}

func withLeadingSlash(written string) string {
	if written == "" || strings.HasPrefix(written, "/") {
		return written
	}
	return "/" + written
}

// upperCaseBool hands a null on, which upper alone would refuse.
var upperCaseBool = converting("try(upper(VALUE), null)")
