package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var apigee = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_apigee_developer_app"}, Path: "key_expires_in", Fault: "a limited lifetime",
				Effect: lint.Replaced, Introduced: "7.7.0", Fixed: "7.37.0", Evidence: Repo.Commit("55778b7ced"),
			},
			Value:  when.Matches(`^[1-9]`),
			Reason: "is read back as the time at which the key expires",
			Advice: "add key_expires_in to ignore_changes",
		},
	},
}
