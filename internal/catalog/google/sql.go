package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var sql = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"},
				Path:  "replication_cluster.failover_dr_replica_name", Fault: "a name without its project",
				Effect: lint.Diff, Introduced: "6.17.0", Fixed: "6.31.0", Evidence: Repo.Commit("796c7ea059"),
			},
			Value:  when.Matches(`^[^:]+$`),
			Reason: "is read back with its project in front",
			Advice: `write "PROJECT:NAME"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"},
				Path:  "settings.disk_type", Fault: "the Compute Engine spelling, such as pd-ssd",
				Effect: lint.Diff, Introduced: "4.0.0", Fixed: "4.38.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("0d68b7e56a"),
			},
			Stored: stored.As(map[string]string{"pd-ssd": "PD_SSD", "pd-hdd": "PD_HDD"}),
		},
	},
	Dropped: []row.Dropped{
		{
			// Without the block the provider keeps whatever the instance has.
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"}, Path: "settings.connection_pool_config", Fault: "switched off",
				Effect: lint.Diff, Introduced: "6.34.0", Fixed: "7.36.0", Evidence: Repo.Commit("41deccfb4d"),
			},
			When:   when.ZeroBlock(),
			Reason: "is switched off and is not read back",
			Remove: row.UnsafeFix,
		},
		{
			// Some database versions default to Enterprise Plus, which the tier then shows.
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"},
				Path:  "settings.data_cache_config", Fault: "switched off on the Enterprise edition",
				Effect: lint.Diff, Introduced: "4.74.0", Fixed: "6.14.0", Evidence: Repo.Commit("b9d7dd78bb"),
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
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"},
				Path:  "settings.password_validation_policy.complexity", Fault: "COMPLEXITY_UNSPECIFIED",
				Effect:   lint.Diff,
				Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/11c1d248826f06cbec3fff54fc7094da405a5322/modules/cloudsql-instance/main.tf#L271",
			},
			Value:  when.OneOf("COMPLEXITY_UNSPECIFIED"),
			Remove: row.SafeFix,
		},
	},
	CloudManaged: []row.CloudManaged{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_sql_database_instance"}, Path: "settings.disk_size", Fault: "set, with `disk_autoresize` on or left out",
				Effect: lint.Replaced, Fixed: "7.4.0", Evidence: Repo.Pull(24399),
			},
			When:   when.All(when.NotSwitchedOff("settings.disk_autoresize"), when.RoomBetween("settings", "disk_size", "disk_autoresize_limit")),
			Reason: "is raised by disk_autoresize when the disk fills", Outcome: "the next apply replaces %s to shrink it", Ignore: row.IgnoreSafe,
		},
	},
}
