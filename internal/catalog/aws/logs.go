package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var logs = row.Set{
	FixedName: []row.FixedName{
		{Pitfall: lint.Pitfall{
			Types: []string{"aws_cloudwatch_log_group"}, Path: "name", Fault: row.FixedUnderFlag,
			Effect: lint.Hazard, Notice: true, Evidence: row.TerraformRepo.Issue(23309),
		}},
	},
}
