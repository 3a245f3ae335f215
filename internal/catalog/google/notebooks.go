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
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_notebooks_instance_iam_binding", "google_notebooks_instance_iam_member"}, Path: "instance_name",
				Fault:  "goes with its instance",
				Effect: lint.Hazard, Evidence: Repo.Issue(7235),
			},
			Parents: []string{"google_notebooks_instance"},
		},
	},
}
