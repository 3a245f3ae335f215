package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var apigateway = row.Set{
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_api_gateway_deployment"}, Path: "rest_api_id", Fault: "nothing redeploys when the API changes",
				Effect: lint.Hazard, Evidence: Repo.At("01606926a0c0").Page("api_gateway_deployment"),
			},
			Parents: []string{"aws_api_gateway_rest_api"}, Outcome: staleSnapshot, NotReplacedBy: []string{"rest_api_id"},
			When: when.Unset("triggers", "variables", "stage_description"), Advice: "put a hash of the API's definition in triggers",
		},
	},
	InUse: []row.InUse{
		{
			Pitfall: row.InUsePitfall(Repo.At("01606926a0c0ab9174aec440f976a48b0baee722").Page("api_gateway_deployment"), "aws_api_gateway_deployment"),
			When:    when.Set("triggers"), UsedBy: []row.User{row.UsedAt("deployment_id", "aws_api_gateway_stage")},
			Change: "each redeployment",
		},
	},
}

const staleSnapshot = "a change of %s does not renew %s, so the stage goes on serving the old API"
