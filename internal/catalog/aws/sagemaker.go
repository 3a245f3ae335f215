package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var sagemaker = row.Set{
	InUse: []row.InUse{
		{
			Pitfall: row.InUsePitfall(Repo.Pull(48993), "aws_sagemaker_endpoint_configuration"),
			UsedBy:  []row.User{row.UsedAt("endpoint_config_name", "aws_sagemaker_endpoint")},
			Change:  "any edit", Outcome: "the endpoint is not updated", Name: "name",
		},
	},
	FixedName: []row.FixedName{
		{Pitfall: row.FixedNamePitfall(Repo.Pull(48993), "aws_sagemaker_endpoint_configuration")},
	},
}
