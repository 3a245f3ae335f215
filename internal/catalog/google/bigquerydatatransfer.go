package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var bigquerydatatransfer = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_data_transfer_config"}, Path: "email_preferences", Fault: "switched off",
				Effect:   lint.Diff,
				Evidence: Repo.Source("bigquerydatatransfer/resource_bigquery_data_transfer_config.go#L998-L1004"),
			},
			When:   when.ZeroBlock(),
			Reason: "is switched off and is never sent",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_data_transfer_config"}, Path: "schedule_options", Fault: "switched off",
				Effect:   lint.Diff,
				Evidence: Repo.Source("bigquerydatatransfer/resource_bigquery_data_transfer_config.go#L969-L975"),
			},
			When:   when.ZeroBlock(),
			Reason: "restates the default and is never sent",
			Remove: row.SafeFix,
		},
	},
}
