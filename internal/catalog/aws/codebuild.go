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
				Effect: lint.Diff, Evidence: "https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.expandProjectSource.goindex",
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
