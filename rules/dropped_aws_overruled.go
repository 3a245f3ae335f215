package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAWSOverruled = []drop{
	{
		pitfall: pitfall{
			Types: []string{"aws_acm_certificate"}, Path: "subject_alternative_names", Fault: "repeats `domain_name`",
			Effect: lint.Replaced, Fixed: "4.12.0", Evidence: "https://github.com/terraform-aws-modules/terraform-aws-acm/issues/86",
		},
		Part: when.Part{when.Each},
		Value: when.ValueFunc(func(name config.Field) config.Truth {
			return config.TruthOf(name.Identity() == name.Block.Field("domain_name").Identity())
		}, "domain_name"),
		Reason: "repeats domain_name and is not read back",
	},
	ttlUnderCachePolicy("default_cache_behavior", "default_ttl"),
	ttlUnderCachePolicy("default_cache_behavior", "max_ttl"),
	ttlUnderCachePolicy("ordered_cache_behavior", "default_ttl"),
	ttlUnderCachePolicy("ordered_cache_behavior", "max_ttl"),
	{
		pitfall: pitfall{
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
		Advice: "leave it out, or use a certificate of your own", Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: "ttl.attribute_name", Fault: "set while TTL is off: the second apply fails",
			Effect: lint.Diff, Fixed: "5.55.0", Evidence: "https://github.com/cloudposse/terraform-aws-dynamodb/issues/94",
		},
		Value: when.Matches(`.`), When: when.Not(when.Equals("ttl.enabled", "true")),
		Reason: "is not read back while TTL is off and DynamoDB refuses to switch it off again", Advice: "once TTL is off, leave out the ttl block",
	},
	{
		// A cluster from the time when EMR heeded this may still be hidden, and the default would show it to everyone.
		pitfall: pitfall{
			Types: []string{"aws_emr_cluster"}, Path: "visible_to_all_users", Fault: "`false`, which EMR no longer supports",
			Effect: lint.Diff, Evidence: awsRepo + "pull/43681",
		},
		Value: when.OneOf("false"), Reason: "is no longer supported and is read back as true", Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_kinesis_firehose_delivery_stream"}, Path: firehoseProcessors + ".parameters",
			Fault:  "a Lambda processor's default: `NumberOfRetries` 3, `BufferIntervalInSeconds` 60",
			Effect: lint.Diff, Evidence: awsDocsAt("01f431114674c27cf790fafb67ac274bf8f765e1", "kinesis_firehose_delivery_stream"),
		},
		When: when.All(
			when.Equals(firehoseProcessors+".type", "Lambda"),
			when.Any(firehoseParameter("NumberOfRetries", "3"), firehoseParameter("BufferIntervalInSeconds", "60")),
		),
		Reason: "restates a default and is not read back", Advice: "leave it out, or choose another value",
	},
}

const firehoseProcessors = "extended_s3_configuration.processing_configuration.processors"

func firehoseParameter(name, value string) when.Condition {
	return when.All(
		when.Equals(firehoseProcessors+".parameters.parameter_name", name), when.Equals(firehoseProcessors+".parameters.parameter_value", value),
	)
}

func ttlUnderCachePolicy(behavior, ttl string) drop {
	return drop{
		pitfall: pitfall{
			Types: []string{"aws_cloudfront_distribution"}, Path: behavior + "." + ttl, Fault: "not 0, with a cache policy",
			Effect: lint.Diff, Evidence: "https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/issues/212",
		},
		Value:  when.Number(func(seconds float64) bool { return seconds != 0 }),
		When:   when.Is(behavior+".cache_policy_id", when.Any(when.Matches(`.`), when.RefersTo("aws_cloudfront_cache_policy", "id"))),
		Reason: "is overruled by the cache policy and is read back as 0", Remove: safeFix,
	}
}
