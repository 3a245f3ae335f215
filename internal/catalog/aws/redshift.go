package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var redshift = row.Set{
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_redshift_cluster"}, Path: "default_iam_role_arn", Fault: "beside `aws_redshift_cluster_iam_roles`",
				Effect: lint.Diff, Evidence: Repo.At("1707539c0276").Page("redshift_cluster_iam_roles"),
			},
			Children: []row.Child{{Type: "aws_redshift_cluster_iam_roles", Via: "cluster_identifier", Setting: "default_iam_role_arn"}},
		},
	},
}
