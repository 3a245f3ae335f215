package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var codebuild = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_codebuild_project"}, Path: "source.git_submodules_config",
				Fault:  "on a source that is no Git repository",
				Effect: lint.Diff, Evidence: Repo.At("v3.49.0").File("aws/resource_aws_codebuild_project.go#L1200"),
			},
			When:   when.Equals("source.type", "CODEPIPELINE", "NO_SOURCE", "S3"),
			Reason: "is not sent for this type of source",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_codebuild_project"}, Path: "source.report_build_status", Fault: "on a source that takes no status",
				Effect: lint.Diff, Evidence: Repo.Issue(5485),
			},
			When:   when.Equals("source.type", "CODECOMMIT", "CODEPIPELINE", "NO_SOURCE", "S3"),
			Value:  when.OneOf("true"),
			Reason: "is not sent for this type of source",
			Remove: row.SafeFix,
		},
	},
}
