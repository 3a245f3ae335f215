package aws

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var lambda = row.Set{
	Rewritten: []row.Rewritten{
		// No older release lets code_sha256 be set, so the fix can break none.
		lambdaCodeHash(lint.Pitfall{Path: "code_sha256", Introduced: "6.27.0", FixSuitsAllReleases: true, Evidence: Repo.Pull(45618)}),
		lambdaCodeHash(lint.Pitfall{Path: "source_code_hash", Fixed: "5.51.0", Evidence: Repo.Issue(29921)}),
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function_url"}, Path: "cors.allow_headers", Fault: "upper case, stored in lower case",
				Effect: lint.Diff, Evidence: "https://github.com/go-to-k/cdk-real-drift/issues/874",
			},
			Part:   eachOwnText,
			Stored: strings.ToLower,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function_url"}, Path: "cors.expose_headers", Fault: "upper case, stored in lower case",
				Effect: lint.Diff, Evidence: "https://github.com/go-to-k/cdk-real-drift/issues/874",
			},
			Part:   eachOwnText,
			Stored: strings.ToLower,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_permission"}, Path: "function_name", Fault: "an ARN with an alias or a version",
				Effect: lint.Replaced, Evidence: Repo.Issue(38558),
			},
			Value: when.Any(
				when.Matches(`^arn:.*:function:[^:]+:[^:]+$`),
				when.RefersTo("aws_lambda_alias", "arn"),
				when.RefersTo("aws_lambda_function", "qualified_arn"),
			),
			Reason: "is read back without its alias or version",
			Advice: "name the function here, and the alias or version in qualifier",
		},
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function"}, Path: "image_config", Fault: "an empty block",
				Effect: lint.Diff, Fixed: "6.26.0", Evidence: Repo.Issue(45511),
			},
			When:   when.ZeroBlock(),
			Reason: "is empty and is not read back",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function"}, Path: "snap_start", Fault: "`apply_on = \"None\"`",
				Effect: lint.Diff, Evidence: Repo.At("013f1736b90439e5a19567a87d3e5cd11858c420").Source("lambda/function.go"),
			},
			When:   when.Equals("snap_start.apply_on", "None"),
			Reason: "is switched off and is not read back",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function_url"}, Path: "cors", Fault: "an empty block",
				Effect: lint.Diff, Evidence: Repo.At("0593466d96e383de3f75587805537f6e590ebf4e").Source("lambda/function_url.go#L140"),
			},
			When:   when.EmptyBlock(),
			Reason: "is empty and is not sent",
			Remove: row.SafeFix,
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function"}, Path: "logging_config.application_log_level", Fault: "left out with JSON logs",
				Effect: lint.Diff, Introduced: "5.32.0", Fixed: "5.36.0", Evidence: Repo.Issue(35301),
			},
			When:   when.Equals("logging_config.log_format", "JSON"),
			Shows:  "logging_config.log_format",
			Advice: `set application_log_level and system_log_level, whose default is "INFO"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_function"}, Path: "logging_config.application_log_level",
				Fault:  "left out with JSON logs and `publish`",
				Effect: lint.Diff, Introduced: "5.36.0", Fixed: "6.2.0", Evidence: "https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/551",
			},
			When:   when.All(when.Equals("logging_config.log_format", "JSON"), when.Equals("publish", "true")),
			Shows:  "logging_config.log_format",
			Advice: `set application_log_level and system_log_level, whose default is "INFO"`,
		},
	},
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_alias"}, Path: "function_name", Fault: "goes with its function",
				Effect: lint.Hazard, Evidence: row.TerraformRepo.Issue(37184),
			},
			Parents: []string{"aws_lambda_function"}, NotReplacedBy: []string{"function_version", "description"},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_permission"}, Path: "function_name", Fault: "goes with its function",
				Effect: lint.Hazard, Evidence: Repo.Issue(46632),
			},
			Parents: []string{"aws_lambda_function"},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_lambda_permission"}, Path: "qualifier", Fault: "goes with its alias",
				Effect: lint.Hazard, Evidence: Repo.Issue(12917),
			},
			Parents: []string{"aws_lambda_alias"},
		},
	},
}

func lambdaCodeHash(p lint.Pitfall) row.Rewritten {
	p.Types, p.Fault, p.Effect = []string{"aws_lambda_function"}, "not a SHA-256 in Base64", lint.Diff
	return row.Rewritten{
		Pitfall: p,
		Value:   notPackageHash,
		Reason:  "is read back as the package's SHA-256 in Base64", Advice: "use filebase64sha256 of the package", Fix: toPackageHash,
	}
}

var notPackageHash = when.Any(
	hashedWith("md5", "sha1", "sha256", "sha512", "base64sha512"), archiveHash("md5", "sha", "sha256"),
	when.RefersTo("aws_s3_object", "etag", "version_id"), when.RefersTo("aws_s3_bucket_object", "etag", "version_id"),
	when.Matches(`^([0-9a-f]{32,}|[^=]{45,}=*)$`),
)

// toPackageHash changes the hash only where it is taken of the very package that is deployed.
func toPackageHash(hash config.Field, _ string) fix.Fix {
	if !hash.Whole() {
		return fix.Fix{}
	}
	filename := hash.Block.Field("filename")
	if call, ok := hash.Argument().Expr.(*hclsyntax.FunctionCallExpr); ok && strings.HasPrefix(call.Name, "file") && len(call.Args) == 1 {
		if hash.Block.Evaluate(call.Args[0]).Identity() == filename.Identity() {
			return fix.ReplaceIn(hash, call.NameRange, "filebase64sha256")
		}
	}
	mention, archive, ok := remedy.MentionIn(hash)
	if _, packaged, _ := remedy.MentionIn(filename); ok && mention.Resource.Type() == "archive_file" && archive == packaged {
		return fix.ReplaceIn(hash, hash.Argument().Expr.Range(), archive+".output_base64sha256")
	}
	return fix.Fix{}
}
