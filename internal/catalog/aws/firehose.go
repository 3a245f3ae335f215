package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var firehose = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_kinesis_firehose_delivery_stream"}, Path: firehoseProcessors + ".parameters",
				Fault:  "a Lambda processor's default: `NumberOfRetries` 3, `BufferIntervalInSeconds` 60",
				Effect: lint.Diff, Evidence: Repo.At("01f431114674c27cf790fafb67ac274bf8f765e1").Page("kinesis_firehose_delivery_stream"),
			},
			When: when.All(
				when.Equals(firehoseProcessors+".type", "Lambda"),
				when.Any(firehoseParameter("NumberOfRetries", "3"), firehoseParameter("BufferIntervalInSeconds", "60")),
			),
			Reason: "restates a default and is not read back", Advice: "leave it out, or choose another value",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_kinesis_firehose_delivery_stream"}, Path: "extended_s3_configuration.cloudwatch_logging_options.log_group_name",
				Fault:  "set while logging is off",
				Effect: lint.Diff, Evidence: Repo.At("v3.49.0").File("aws/resource_aws_kinesis_firehose_delivery_stream.go#L211"),
			},
			When:   when.Is("extended_s3_configuration.cloudwatch_logging_options.enabled", when.Zero),
			Value:  when.Not(when.Zero),
			Reason: "is not read back while logging is off",
			Advice: "leave out log_group_name and log_stream_name, or set enabled = true",
		},
	},
}

const firehoseProcessors = "extended_s3_configuration.processing_configuration.processors"

func firehoseParameter(name, value string) when.Condition {
	return when.All(
		when.Equals(firehoseProcessors+".parameters.parameter_name", name), when.Equals(firehoseProcessors+".parameters.parameter_value", value),
	)
}
