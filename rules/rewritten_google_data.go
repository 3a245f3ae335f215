package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGoogleData = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_datapolicy_data_policy"}, Path: "policy_tag", Fault: "capitals in the location",
			Effect: lint.Diff, Introduced: "6.5.0", Evidence: googleRepo + "commit/f9002c372d",
		},
		Stored: lowerPolicyTagLocation,
		Reason: "is read back with its location in lower case", Advice: `write the part after "/locations/" in lower case, up to the next slash`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset"}, Path: "access.group_by_email", Fault: "capitals in an address",
			Effect: lint.Diff, Fixed: "7.13.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/33dadb82d2",
		},
		Stored: bigQueryEmail,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset"}, Path: "access.user_by_email", Fault: "capitals in an address",
			Effect: lint.Diff, Fixed: "7.13.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/33dadb82d2",
		},
		Stored: bigQueryEmail,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset_access"}, Path: "user_by_email", Fault: "capitals in an address",
			Effect: lint.ApplyFails, Fixed: "6.1.0", Evidence: googleRepo + "commit/51ec7cbd5a",
		},
		Stored: bigQueryEmail,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_table"},
			Path:  "external_data_configuration.connection_id", Fault: "a path for the dotted form",
			Effect: lint.Diff, Introduced: "4.25.0", Fixed: "4.51.0", Evidence: googleRepo + "commit/8699876e2f",
		},
		Value:  when.Any(when.Matches(`^projects/`), when.RefersTo("google_bigquery_connection", "id", "name")),
		Reason: "is read back in its dotted form",
		Advice: `write "PROJECT.LOCATION.CONNECTION"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_table"}, Path: "schema", Fault: "a column of type STRUCT or DECIMAL",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/website/docs/r/bigquery_table.html.markdown",
		},
		Part:   when.Part{when.JSON, bigQueryColumns, when.Entry("type")},
		Stored: spelt(map[string]string{"STRUCT": "RECORD", "DECIMAL": "NUMERIC"}),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_dataflow_job"}, Path: "template_gcs_path", Fault: "Google's template bucket without a region",
			Effect: lint.Diff, Introduced: "3.21.0", Fixed: "6.27.0", Evidence: googleRepo + "commit/94f0e257e2",
		},
		Value:  when.Matches(`^gs://dataflow-templates/`),
		Reason: "is read back with the bucket of the job's region",
		Advice: "write gs://dataflow-templates-REGION",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_dataproc_cluster"},
			Path:  "cluster_config.software_config.image_version", Fault: "prodcurrent or prodprevious",
			Effect: lint.Replaced, Fixed: "6.40.0", Evidence: googleRepo + "commit/733e003ee6",
		},
		Value:  when.Matches(`\.prod(current|previous)\b`),
		Reason: "is read back with a number in its third place",
		Advice: "write that number, or leave the third place out",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_document_ai_processor_default_version"}, Path: "version", Fault: "the channel stable or rc",
			Effect:   lint.Replaced,
			Evidence: googleRepo + "blob/v7.45.0/website/docs/r/document_ai_processor_default_version.html.markdown",
		},
		Value:  when.Matches(`/(stable|rc)$`),
		Reason: "is read back as the channel's latest version",
		Advice: "name a version, or add version to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_filestore_instance"}, Path: "networks.network", Fault: "an id for the network's name",
			Effect: lint.Replaced, Fixed: "4.28.0", Evidence: googleRepo + "commit/621878b762",
		},
		Value:  when.Any(when.Matches(`^projects/`), when.RefersTo("google_compute_network", "id")),
		Reason: "is read back as the network's bare name",
		Advice: "write the name",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_filestore_instance"}, Path: "networks.reserved_ip_range", Fault: "the name of an allocated range",
			Effect: lint.Replaced, Introduced: "3.87.0", Fixed: "4.81.0", Evidence: googleRepo + "commit/9efbd46907",
		},
		Value:  when.Any(when.Matches(`^[a-z][-a-z0-9]*$`), when.RefersTo("google_compute_global_address", "name")),
		Reason: "is read back as the CIDR block taken from that range",
		Advice: "add networks[0].reserved_ip_range to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_redis_instance"}, Path: "reserved_ip_range", Fault: "the name of an allocated range",
			Effect: lint.Replaced, Fixed: "4.58.0", Evidence: googleRepo + "commit/b85e44bbe8",
		},
		Value:  when.Any(when.Matches(`^[a-z][-a-z0-9]*$`), when.RefersTo("google_compute_global_address", "name")),
		Reason: "is read back as the CIDR block taken from that range",
		Advice: "add reserved_ip_range to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"},
			Path:  "replication_cluster.failover_dr_replica_name", Fault: "a name without its project",
			Effect: lint.Diff, Introduced: "6.17.0", Fixed: "6.31.0", Evidence: googleRepo + "commit/796c7ea059",
		},
		Value:  when.Matches(`^[^:]+$`),
		Reason: "is read back with its project in front",
		Advice: `write "PROJECT:NAME"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"},
			Path:  "settings.disk_type", Fault: "the Compute Engine spelling, such as pd-ssd",
			Effect: lint.Diff, Introduced: "4.0.0", Fixed: "4.38.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/0d68b7e56a",
		},
		Stored: spelt(map[string]string{"pd-ssd": "PD_SSD", "pd-hdd": "PD_HDD"}),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_storage_bucket"}, Path: "custom_placement_config.data_locations", Fault: "lower case",
			Effect: lint.Replaced, Introduced: "4.40.0", Fixed: "5.35.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/71813de00c",
		},
		Part:   when.Part{when.Each},
		Stored: strings.ToUpper,
	},
}

// bigQueryEmail stores an address in lower case. That of a service account is kept as written.
func bigQueryEmail(written string) string {
	if strings.HasSuffix(written, ".gserviceaccount.com") {
		return written
	}
	return strings.ToLower(written)
}

// bigQueryColumns steps from a schema to its columns at every depth.
func bigQueryColumns(schema config.Field) []config.Field {
	var columns []config.Field
	for _, column := range schema.Members() {
		columns = append(append(columns, column), bigQueryColumns(column.Member("fields"))...)
	}
	return columns
}

func lowerPolicyTagLocation(written string) string {
	project, rest, _ := strings.Cut(written, "/locations/")
	location, tag, isTag := strings.Cut(rest, "/")
	if !isTag {
		return written
	}
	return project + "/locations/" + strings.ToLower(location) + "/" + tag
}
