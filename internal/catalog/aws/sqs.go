package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var sqs = row.Set{
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_sqs_queue_policy"}, Path: "queue_url", Fault: "two for one queue",
				Effect: lint.Diff, Evidence: row.TerraformRepo.Issue(12003),
			},
			Object: "a queue's one policy", Parent: "aws_sqs_queue", Advice: mergeStatements,
		},
	},
}
