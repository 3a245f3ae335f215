package aws

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudfront = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudfront_public_key"}, Path: "encoded_key", Fault: "no line end after the key",
				Effect: lint.Replaced, Evidence: Repo.Issue(47204),
			},
			Stored: withFinalLineEnd,
			Reason: "is read back with a final line end",
			Advice: "end it with \\n",
		},
	},
	Dropped: []row.Dropped{
		ttlUnderCachePolicy("default_cache_behavior", "default_ttl"),
		ttlUnderCachePolicy("default_cache_behavior", "max_ttl"),
		ttlUnderCachePolicy("ordered_cache_behavior", "default_ttl"),
		ttlUnderCachePolicy("ordered_cache_behavior", "max_ttl"),
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudfront_distribution"}, Path: "viewer_certificate.minimum_protocol_version", Fault: "not `TLSv1`, with the default certificate",
				Effect: lint.Diff, Evidence: "https://github.com/aquasecurity/tfsec/issues/1082",
			},
			Value: when.Matches(`^(SSLv3|TLSv1[._])`),
			When: when.All(
				when.Equals("viewer_certificate.cloudfront_default_certificate", "true"),
				when.Is("viewer_certificate.acm_certificate_arn", when.Any(when.IsUnset, when.Empty)),
				when.Is("viewer_certificate.iam_certificate_id", when.Any(when.IsUnset, when.Empty)),
			),
			Reason: `has no effect with the default certificate and is read back as "TLSv1"`,
			Advice: "leave it out, or use a certificate of your own", Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudfront_distribution"}, Path: "origin.origin_shield", Fault: "switched off",
				Effect: lint.Diff, Evidence: Repo.Issue(33464),
			},
			When:   when.Equals("origin.origin_shield.enabled", "false"),
			Reason: "is switched off and is not read back",
			Remove: row.SafeFix,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cloudfront_distribution"}, Path: "origin.s3_origin_config",
				Fault:  "an empty `origin_access_identity`",
				Effect: lint.Diff, Evidence: row.TerraformRepo.Issue(7930),
			},
			When:   when.Is("origin.s3_origin_config.origin_access_identity", when.Empty),
			Reason: "names no identity and is not read back",
			Remove: row.SafeFix,
		},
	},
}

func ttlUnderCachePolicy(behavior, ttl string) row.Dropped {
	return row.Dropped{
		Pitfall: lint.Pitfall{
			Types: []string{"aws_cloudfront_distribution"}, Path: behavior + "." + ttl, Fault: "not 0, with a cache policy",
			Effect: lint.Diff, Evidence: "https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/issues/212",
		},
		Value:  when.Number(func(seconds float64) bool { return seconds != 0 }),
		When:   when.Is(behavior+".cache_policy_id", cachePolicyID),
		Reason: "is overruled by the cache policy and is read back as 0", Remove: row.SafeFix,
	}
}

var cachePolicyID = when.Any(when.Matches(`.`), when.RefersTo("aws_cloudfront_cache_policy", "id"))

func withFinalLineEnd(key string) string {
	if strings.HasSuffix(key, "-----END PUBLIC KEY-----") {
		return key + "\n"
	}
	return key
}
