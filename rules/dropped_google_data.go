package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedGoogleData = []drop{
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_cluster"}, Path: "automated_backup_policy.weekly_schedule.start_times", Fault: "midnight",
			Effect: lint.Diff, Introduced: "4.53.0", Fixed: "4.75.0", Evidence: googleRepo + "commit/3edc574a3a",
		},
		When:   when.ZeroBlock(),
		Reason: "stands for midnight and is not read back",
		Advice: "pick another hour",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_cluster"}, Path: "psc_config", Fault: "switched off",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/alloydb/resource_alloydb_cluster.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_instance"}, Path: "connection_pool_config", Fault: "switched off",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/alloydb/resource_alloydb_instance.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_analytics_hub_listing"}, Path: "restricted_export_config", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_data_transfer_config"}, Path: "email_preferences", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_data_transfer_config"}, Path: "schedule_options", Fault: "switched off",
			Effect:   lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the default and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_ces_guardrail"}, Path: "llm_prompt_security.default_settings", Fault: "the default settings",
			Effect: lint.Diff, Introduced: "7.12.0", Fixed: "7.37.0", Evidence: googleRepo + "commit/5d73d4d92e",
		},
		Reason: "is never sent and is not read back",
		Advice: "upgrade the provider, or add llm_prompt_security to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_colab_runtime_template"}, Path: "euc_config", Fault: "switched off",
			Effect: lint.Replaced, Introduced: "6.17.0", Fixed: "6.39.0", Evidence: googleRepo + "commit/d5836f21ea",
		},
		When:   when.ZeroBlock(),
		Reason: "restates the default and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_colab_runtime_template"}, Path: "shielded_vm_config", Fault: "switched off",
			Effect: lint.Replaced, Introduced: "6.17.0", Fixed: "6.39.0", Evidence: googleRepo + "commit/d5836f21ea",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_firestore_document"}, Path: "fields", Fault: "an empty object",
			Effect: lint.Diff, Evidence: googleRepo + "issues/21512",
		},
		Value:  when.At(when.JSON, when.Empty),
		Reason: "is empty and is not read back",
		Advice: "give the document a field, or add fields to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_memorystore_instance"}, Path: "desired_psc_auto_connections", Fault: "the deprecated block",
			Effect: lint.Replaced, Introduced: "6.37.0", Fixed: "7.1.0", Evidence: googleRepo + "commit/f3671b8760",
		},
		Reason: "is read back as desired_auto_created_endpoints too",
		Advice: "write that block instead",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_notebooks_instance"}, Path: "data_disk_type", Fault: "any type",
			Effect: lint.Replaced, Fixed: "4.37.0", Evidence: googleRepo + "commit/30a362049e",
		},
		Value:  when.Matches(`^PD_`),
		Advice: "add data_disk_type to ignore_changes",
	},
	{
		// Without the block the provider keeps whatever the instance has.
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"}, Path: "settings.connection_pool_config", Fault: "switched off",
			Effect: lint.Diff, Introduced: "6.34.0", Fixed: "7.36.0", Evidence: googleRepo + "commit/41deccfb4d",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: unsafeFix,
	},
	{
		// Some database versions default to Enterprise Plus, which the tier then shows.
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"},
			Path:  "settings.data_cache_config", Fault: "switched off on the Enterprise edition",
			Effect: lint.Diff, Introduced: "4.74.0", Fixed: "6.14.0", Evidence: googleRepo + "commit/b9d7dd78bb",
		},
		When: when.All(
			when.ZeroBlock(),
			when.Any(
				when.Equals("settings.edition", "ENTERPRISE"),
				when.All(when.Unset("settings.edition"), when.Is("settings.tier", when.Matches(`^db-(custom|f1|g1|n1)-`))),
			),
		),
		Reason: "is switched off and is not read back",
		Advice: "write it only for the Enterprise Plus edition",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"},
			Path:  "settings.password_validation_policy.complexity", Fault: "COMPLEXITY_UNSPECIFIED",
			Effect:   lint.Diff,
			Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/11c1d248826f06cbec3fff54fc7094da405a5322/modules/cloudsql-instance/main.tf#L271",
		},
		Value:  when.OneOf("COMPLEXITY_UNSPECIFIED"),
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_storage_bucket"}, Path: "autoclass", Fault: "switched off",
			Effect: lint.Replaced, Introduced: "4.46.0", Fixed: "4.71.0", Evidence: googleRepo + "commit/eeac83f97f",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_storage_transfer_job"}, Path: "transfer_spec.aws_s3_data_source.aws_access_key", Fault: "any key",
			Effect: lint.Diff, Introduced: "4.9.0", Fixed: "5.31.0", Evidence: googleRepo + "commit/8e891897c9",
		},
		Advice: "use role_arn in its place, or add transfer_spec[0].aws_s3_data_source[0].aws_access_key to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_vertex_ai_endpoint"}, Path: "predict_request_response_logging_config", Fault: "switched off",
			Effect: lint.Diff, Evidence: googleRepo + "blob/v7.45.0/google/services/vertexai/resource_vertex_ai_endpoint.go",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off and is never sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_workbench_instance"}, Path: "gce_setup.accelerator_configs", Fault: "empty",
			Effect: lint.Diff, Introduced: "5.10.0", Fixed: "5.35.0", Evidence: googleRepo + "commit/db268a0e39",
		},
		When:   when.EmptyBlock(),
		Reason: "is empty and is not read back",
		Remove: safeFix,
	},
}
