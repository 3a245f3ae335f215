package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var eventgrid = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_eventgrid_event_subscription", "azurerm_eventgrid_system_topic_event_subscription"},
				Path:  "subject_filter", Fault: "no prefix and no suffix",
				Effect: lint.Diff, Evidence: Repo.Source("eventgrid/event_subscription_funcs.go#L443"),
			},
			When: when.All(
				when.Is("subject_filter.subject_begins_with", when.Zero), when.Is("subject_filter.subject_ends_with", when.Zero),
			),
			Reason: "filters nothing and is not read back",
			Remove: row.SafeFix,
		},
	},
}
