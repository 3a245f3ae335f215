package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var dataproc = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_dataproc_cluster"},
				Path:  "cluster_config.software_config.image_version", Fault: "prodcurrent or prodprevious",
				Effect: lint.Replaced, Fixed: "6.40.0", Evidence: Repo.Commit("733e003ee6"),
			},
			Value:  when.Matches(`\.prod(current|previous)\b`),
			Reason: "is read back with a number in its third place",
			Advice: "write that number, or leave the third place out",
		},
	},
}
