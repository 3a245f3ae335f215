package google

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var logging = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_logging_project_sink", "google_logging_folder_sink", "google_logging_organization_sink", "google_logging_billing_account_sink"},
				Path:  "exclusions.filter", Fault: "space around the filter, as a heredoc leaves",
				Effect: lint.Diff, Fixed: "6.7.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("1080042430"),
			},
			Stored: strings.TrimSpace,
			Reason: "is read back without the space or newline around it",
			Advice: "remove that, or wrap the filter in trimspace()",
		},
	},
}
