package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var cloudfunctions = row.Set{
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{
					"google_cloudfunctions_function_iam_binding", "google_cloudfunctions_function_iam_member", "google_cloudfunctions_function_iam_policy",
				}, Path: "cloud_function",
				Fault:  "goes with its function",
				Effect: lint.Hazard, Evidence: Repo.Issue(11650),
			},
			Parents: []string{"google_cloudfunctions_function"},
		},
	},
}
