package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAWSServices = []drop{
	{
		pitfall: pitfall{
			Types: []string{"aws_alb_listener", "aws_lb_listener"}, Path: "default_action.forward", Fault: "a single target group",
			Effect: lint.Diff, Fixed: "5.36.0", Evidence: awsRepo + "issues/35671",
		},
		When:   when.All(when.Set("default_action.forward.target_group"), when.Not(when.AtLeast(2, "default_action.forward.target_group"))),
		Reason: "has one target group and is read back as target_group_arn",
		Advice: "set target_group_arn in its place",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_appflow_flow"}, Path: "task", Fault: "`Map_all` with an empty name in `source_fields`, as the only task",
			Effect: lint.Diff, Fixed: "5.39.0", Evidence: awsRepo + "issues/35992",
		},
		When:   when.All(mapsAllFromEmptyName, when.Not(when.AtLeast(2, "task"))),
		Reason: `has "" in source_fields, which is not read back`,
		Advice: "upgrade the provider, or add task to ignore_changes",
	},
	{
		// The tasks are a set, and the provider suppresses the diff only while it has one member.
		pitfall: pitfall{
			Types: []string{"aws_appflow_flow"}, Path: "task", Fault: "`Map_all` with an empty name in `source_fields`, beside another task",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/appflow/func.resourceFlow.goindex",
		},
		When:   when.All(mapsAllFromEmptyName, when.AtLeast(2, "task")),
		Reason: `has "" in source_fields, which is not read back`,
		Advice: "add task to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudfront_distribution"}, Path: "origin.origin_shield", Fault: "switched off",
			Effect: lint.Diff, Evidence: awsRepo + "issues/33464",
		},
		When:   when.Equals("origin.origin_shield.enabled", "false"),
		Reason: "is switched off and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudfront_distribution"}, Path: "origin.s3_origin_config",
			Fault:  "an empty `origin_access_identity`",
			Effect: lint.Diff, Evidence: "https://github.com/hashicorp/terraform/issues/7930",
		},
		When:   when.Is("origin.s3_origin_config.origin_access_identity", when.Empty),
		Reason: "names no identity and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudtrail"}, Path: "event_selector", Fault: "the only selector restates the default",
			Effect: lint.Diff, Evidence: awsRepo + "issues/3697",
		},
		When: when.All(
			when.Not(when.AtLeast(2, "event_selector")),
			when.Is("event_selector.read_write_type", when.Any(when.IsUnset, when.OneOf("All"))),
			when.Is("event_selector.include_management_events", when.Any(when.IsUnset, when.OneOf("true"))),
			when.Is("event_selector.exclude_management_event_sources", when.Zero),
			when.Unset("event_selector.data_resource"),
		),
		Reason: "restates the default and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cognito_user_pool"}, Path: "user_attribute_update_settings", Fault: "no attributes",
			Effect: lint.Diff, Evidence: awsRepo + "issues/34904",
		},
		When:   when.Is("user_attribute_update_settings.attributes_require_verification_before_update", when.Empty),
		Reason: "names no attribute and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dms_s3_endpoint"}, Path: "kms_key_arn", Fault: "not used by an S3 endpoint",
			Effect: lint.Replaced, Fixed: "6.51.0", Evidence: awsSource + "v6.51.0/index/internal/service/dms/func.resourceS3Endpoint.goindex",
		},
		Value:  when.Any(when.Not(when.Zero), when.RefersTo("aws_kms_key")),
		Advice: "leave it out; server_side_encryption_kms_key_id sets the key for the objects",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: "global_secondary_index.read_capacity",
			Fault:  "capacity on an on-demand table",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/dynamodb/func.expandProvisionedThroughputUpdate.goindex",
		},
		When:   when.Equals("billing_mode", "PAY_PER_REQUEST"),
		Value:  when.Not(when.Zero),
		Reason: "is not sent under PAY_PER_REQUEST",
		Advice: "leave out the index's read_capacity and write_capacity",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticsearch_domain", "aws_opensearch_domain"}, Path: "ebs_options.volume_size",
			Fault:  "set while EBS is off",
			Effect: lint.Diff, Evidence: awsRepo + "issues/39495",
		},
		When:   when.Equals("ebs_options.ebs_enabled", "false"),
		Value:  when.Not(when.Zero),
		Reason: "is not read back while ebs_enabled is false",
		Advice: "leave out all of ebs_options but ebs_enabled",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_kinesis_firehose_delivery_stream"}, Path: "extended_s3_configuration.cloudwatch_logging_options.log_group_name",
			Fault:  "set while logging is off",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/firehose/func.flattenCloudWatchLoggingOptions.goindex",
		},
		When:   when.Is("extended_s3_configuration.cloudwatch_logging_options.enabled", when.Zero),
		Value:  when.Not(when.Zero),
		Reason: "is not read back while logging is off",
		Advice: "leave out log_group_name and log_stream_name, or set enabled = true",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_ipam_pool"}, Path: "publicly_advertisable", Fault: "on IPv4 or on Amazon's addresses",
			Effect: lint.Replaced, Introduced: "5.75.0", Evidence: awsSource + "v6.58.0/index/internal/service/ec2/func.resourceIPAMPoolCreate.goindex",
		},
		When:   when.Any(when.Equals("address_family", "ipv4"), when.Equals("public_ip_source", "amazon")),
		Value:  when.OneOf("true"),
		Reason: "is sent only for IPv6 addresses of your own",
		Remove: safeFix,
	},
}

var mapsAllFromEmptyName = when.All(when.Equals("task.task_type", "Map_all"), when.Is("task.source_fields", when.Contains(when.Empty)))
