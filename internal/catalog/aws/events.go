package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var events = row.Set{
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudwatch_event_bus_policy"}, Path: "event_bus_name", Fault: "beside `aws_cloudwatch_event_permission`",
				Effect: lint.Diff, Evidence: Repo.At("037e0464daa2").Page("cloudwatch_event_bus_policy"),
			},
			Object: "the bus's whole policy", Parent: "aws_cloudwatch_event_bus", Default: "default",
			Rivals: []row.Rival{{Type: "aws_cloudwatch_event_permission", Via: "event_bus_name", List: "policy", Restated: "statement_id"}},
		},
	},
}
