package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGoogleAliases = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset"}, Path: "access.role", Fault: "a predefined role that has a basic name",
			Effect: lint.Diff, Fixed: "6.48.0", FixSuitsAllReleases: true, Evidence: googleRepo + "pull/23898",
		},
		Stored: spelt(map[string]string{"roles/bigquery.dataOwner": "OWNER", "roles/bigquery.dataEditor": "WRITER", "roles/bigquery.dataViewer": "READER"}),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_node_pool"}, Path: "version", Fault: "a prefix of a version",
			Effect: lint.Diff, Evidence: googleResourceDocs + "container_node_pool.html.markdown",
		},
		Value:  when.Matches(`^(latest|\d+\.\d+(\.\d+)?)$`),
		Reason: "is read back as a full version", Advice: "leave it out, or set auto_upgrade = false and take a full one from the google_container_engine_versions data source",
	},
}
