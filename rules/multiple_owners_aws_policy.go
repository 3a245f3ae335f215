package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog/aws"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

func checkAWSManagedPolicies(pass *lint.Pass) {
	for _, attachment := range pass.Instances(aws.ExclusiveManagedPolicy.Types...) {
		policy := attachment.Field("policy_arn")
		if arn, _ := policy.Text(); strings.Contains(arn, ":iam::aws:policy/") {
			pass.Report(lint.Finding{
				Pitfall: aws.ExclusiveManagedPolicy, Place: lint.Argument(policy), Diff: config.PathOf("roles"), Severity: lint.Notice,
				Message: attachment.Address() + " detaches " + policy.String() + " from every role, user and group of the account that it does not list; " + aws.AttachPerPrincipal,
			})
		}
	}
}
