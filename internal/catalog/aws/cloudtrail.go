package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudtrail = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudtrail"}, Path: "event_selector", Fault: "the only selector restates the default",
				Effect: lint.Diff, Evidence: Repo.Issue(3697),
			},
			When: when.All(
				when.Not(when.AtLeast(2, "event_selector")),
				when.Is("event_selector.read_write_type", when.Any(when.IsUnset, when.OneOf("All"))),
				when.Is("event_selector.include_management_events", when.Any(when.IsUnset, when.OneOf("true"))),
				when.Is("event_selector.exclude_management_event_sources", when.Zero),
				when.Unset("event_selector.data_resource"),
			),
			Reason: "restates the default and is not read back",
			Remove: row.SafeFix,
		},
	},
}
