package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingGoogleData = []gap{
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_cluster"}, Path: "automated_backup_policy.backup_window", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.53.0", Fixed: "4.79.0", Evidence: googleRepo + "commit/14b6a1c3f2",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_cluster"}, Path: "automated_backup_policy.location", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.53.0", Fixed: "4.79.0", Evidence: googleRepo + "commit/14b6a1c3f2",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_alloydb_instance"}, Path: "network_config", Fault: "left out",
			Effect: lint.Diff, Introduced: "5.27.0", Fixed: "6.33.0", Evidence: googleRepo + "commit/e42841201a",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset"}, Path: "max_time_travel_hours", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.42.0", Fixed: "4.54.0", Evidence: googleRepo + "commit/65358b2d7b",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_ces_app"}, Path: "logging_settings", Fault: "left out",
			Effect: lint.Diff, Introduced: "7.10.0", Fixed: "7.29.0", Evidence: googleRepo + "commit/7d6b9db05c",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_colab_runtime_template"}, Path: "software_config", Fault: "left out",
			Effect: lint.Replaced, Introduced: "6.20.0", Fixed: "6.38.0", Evidence: googleRepo + "commit/f8e8574003",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_data_pipeline_pipeline"}, Path: "scheduler_service_account_email", Fault: "left out",
			Effect: lint.Replaced, Introduced: "4.83.0", Fixed: "5.12.0", Evidence: googleRepo + "commit/088fcdbbb5",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_datastream_stream"},
			Path:  "source_config.mysql_source_config.binary_log_position", Fault: "no method of change data capture",
			Effect: lint.Diff, Introduced: "6.15.0", Fixed: "7.24.0", Evidence: googleRepo + "commit/05660fc261",
		},
		When:  when.Unset("source_config.mysql_source_config.gtid"),
		Write: "binary_log_position {}",
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_model_armor_template"}, Path: "template_metadata", Fault: "left out",
			Effect: lint.Diff, Introduced: "6.43.0", Fixed: "7.33.0", Evidence: googleRepo + "commit/bfd754b2ab",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_netapp_storage_pool"}, Path: "total_iops", Fault: "left out with custom performance",
			Effect: lint.Diff, Introduced: "6.36.0", Fixed: "7.1.0", Evidence: googleRepo + "commit/4ae54fca02",
		},
		When:  when.Equals("custom_performance_enabled", "true"),
		Shows: "custom_performance_enabled",
	},
}
