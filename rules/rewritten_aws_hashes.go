package rules

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSHashes = []rewrite{
	// No older release lets code_sha256 be set, so the fix can break none.
	lambdaCodeHash(pitfall{Path: "code_sha256", Introduced: "6.27.0", FixSuitsAllReleases: true, Evidence: awsRepo + "pull/45618"}),
	lambdaCodeHash(pitfall{Path: "source_code_hash", Fixed: "5.51.0", Evidence: awsRepo + "issues/29921"}),
	{
		pitfall: pitfall{
			Types: s3Objects, Path: "etag", Fault: "a hash other than MD5",
			Effect: lint.Diff, FixNeeds: sourceHashReleases, Evidence: awsRepo + "issues/5033",
		},
		Value:  when.Any(hashedWith("sha1", "sha256", "sha512", "base64sha256", "base64sha512"), archiveHash("sha", "sha256", "base64sha256")),
		When:   when.Unless(kmsEncryptedObject),
		Reason: "is read back as the object's MD5", Advice: useSourceHash,
		Fix: toSourceHash, Writes: lint.AttributesOf(s3Objects, "source_hash"),
	},
	{
		pitfall: pitfall{
			Types: s3Objects, Path: "etag", Fault: "set, with KMS encryption",
			Effect: lint.Diff, FixNeeds: sourceHashReleases, Evidence: awsRepo + "pull/11522",
		},
		Value:  when.Any(when.IsSet, hashedWith("md5")),
		When:   kmsEncryptedObject,
		Reason: "is not the tag that S3 gives an object under KMS encryption", Advice: useSourceHash,
		Fix: toSourceHash, Writes: lint.AttributesOf(s3Objects, "source_hash"),
	},
}

const useSourceHash = "use source_hash instead, which came in aws 3.50.0"

var (
	s3Objects = []string{"aws_s3_object", "aws_s3_bucket_object"}
	// aws_s3_object is younger than source_hash.
	sourceHashReleases = map[string]string{"aws_s3_bucket_object": "3.50.0"}
	kmsEncryptedObject = when.Equals("server_side_encryption", "aws:kms", "aws:kms:dsse")
)

func toSourceHash(etag config.Field, _ string) fix.Fix { return fix.Rename(etag, "source_hash") }

func lambdaCodeHash(p pitfall) rewrite {
	p.Types, p.Fault, p.Effect = []string{"aws_lambda_function"}, "not a SHA-256 in Base64", lint.Diff
	return rewrite{
		pitfall: p,
		Value: when.Any(
			hashedWith("md5", "sha1", "sha256", "sha512", "base64sha512"), archiveHash("md5", "sha", "sha256"),
			when.RefersTo("aws_s3_object", "etag", "version_id"), when.RefersTo("aws_s3_bucket_object", "etag", "version_id"),
			when.Matches(`^([0-9a-f]{32,}|[^=]{45,}=*)$`),
		),
		Reason: "is read back as the package's SHA-256 in Base64", Advice: "use filebase64sha256 of the package", Fix: toPackageHash,
	}
}

// hashedWith passes the result of one of some functions or of their file variants, also when it is encoded once more.
func hashedWith(functions ...string) when.Test {
	return when.ValueFunc(func(field config.Field) config.Truth {
		function, arguments := field.Function()
		if function == "base64encode" && len(arguments) == 1 {
			function, _ = arguments[0].Function()
		}
		return config.TruthOf(slices.Contains(functions, strings.TrimPrefix(function, "file")))
	})
}

func archiveHash(hashes ...string) when.Test {
	attributes := make([]string, len(hashes))
	for i, hash := range hashes {
		attributes[i] = "output_" + hash
	}
	return when.RefersTo("archive_file", attributes...)
}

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
	mention, archive, ok := mentionIn(hash)
	if _, packaged, _ := mentionIn(filename); ok && mention.Resource.Type() == "archive_file" && archive == packaged {
		return fix.ReplaceIn(hash, hash.Argument().Expr.Range(), archive+".output_base64sha256")
	}
	return fix.Fix{}
}
