package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var sns = row.Set{
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_sns_topic_policy"}, Path: "arn", Fault: "two for one topic",
				Effect: lint.Diff, Evidence: row.TerraformRepo.Issue(12003),
			},
			Object: "a topic's one policy", Parent: "aws_sns_topic", Advice: mergeStatements,
		},
	},
}
