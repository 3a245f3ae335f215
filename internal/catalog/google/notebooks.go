package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var notebooks = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_notebooks_instance"}, Path: "data_disk_type", Fault: "any type",
				Effect: lint.Replaced, Fixed: "4.37.0", Evidence: Repo.Commit("30a362049e"),
			},
			Value:  when.Matches(`^PD_`),
			Advice: "add data_disk_type to ignore_changes",
		},
	},
}
