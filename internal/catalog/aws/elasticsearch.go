package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var elasticsearch = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_elasticsearch_domain", "aws_opensearch_domain"}, Path: "ebs_options.volume_size",
				Fault:  "set while EBS is off",
				Effect: lint.Diff, Evidence: Repo.Issue(39495),
			},
			When:   when.Equals("ebs_options.ebs_enabled", "false"),
			Value:  when.Not(when.Zero),
			Reason: "is not read back while ebs_enabled is false",
			Advice: "leave out all of ebs_options but ebs_enabled",
		},
	},
}
