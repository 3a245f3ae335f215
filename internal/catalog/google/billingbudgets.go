package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var billingbudgets = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_billing_budget"}, Path: "budget_filter.projects", Fault: "a project's id",
				Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365",
			},
			Part:   when.Part{when.Each},
			Value:  when.Matches(`^projects/[a-z]`),
			Reason: "is read back with the project's number",
			Advice: "write the number in place of the id",
		},
	},
}
