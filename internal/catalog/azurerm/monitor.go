package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var monitor = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_monitor_diagnostic_setting"}, Path: "log_analytics_destination_type", Fault: "`Dedicated`, for a web app",
				Effect: lint.Diff, Evidence: Repo.Issue(22406),
			},
			Value:  when.OneOf("Dedicated"),
			When:   when.Is("target_resource_id", when.Any(when.RefersTo("azurerm_linux_web_app", "id"), when.RefersTo("azurerm_windows_web_app", "id"))),
			Reason: "is not read back for a web app", Remove: row.UnsafeFix,
		},
	},
}
