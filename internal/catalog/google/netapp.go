package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var netapp = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_netapp_storage_pool"}, Path: "total_iops", Fault: "left out with custom performance",
				Effect: lint.Diff, Introduced: "6.36.0", Fixed: "7.1.0", Evidence: Repo.Commit("4ae54fca02"),
			},
			When:  when.Equals("custom_performance_enabled", "true"),
			Shows: "custom_performance_enabled",
		},
	},
}
