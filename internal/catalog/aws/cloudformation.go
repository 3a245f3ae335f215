package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudformation = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudformation_stack_set"}, Path: "administration_role_arn",
				Fault:  "filled in under `auto_deployment`",
				Effect: lint.Diff, Fixed: "6.29.0", Evidence: Repo.Issue(45992),
			},
			When:   when.All(when.Equals("permission_model", "SERVICE_MANAGED"), when.Set("auto_deployment")),
			Shows:  "permission_model",
			Reason: "cannot be set beside auto_deployment and the API fills it in",
			Advice: "add it to ignore_changes",
			Ignore: row.IgnoreSafe,
		},
	},
}
