package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var vpclattice = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_vpclattice_service_network_service_association", "aws_vpclattice_service_network_vpc_association"}, Path: "service_network_identifier",
				Fault:  "an ARN, read back as an id",
				Effect: lint.Replaced, Fixed: "5.10.0", Evidence: Repo.Issue(32658),
			},
			Value:  when.Any(when.Matches(`^arn:`), when.RefersTo("aws_vpclattice_service_network", "arn")),
			Reason: "is an ARN and is read back as an id",
			Advice: "use the id if the network is in the same account",
		},
	},
}
