package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var spanner = row.Set{
	Duration: []row.Rewritten{
		duration(stored.MayLastMonths, "google_spanner_backup_schedule", "retention_duration",
			Repo.Source("spanner/resource_spanner_backup_schedule.go#L162-L168")),
	},
}
