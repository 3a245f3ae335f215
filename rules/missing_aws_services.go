package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAWSServices = []gap{
	{
		pitfall: pitfall{
			Types: []string{"aws_backup_global_settings"}, Path: "global_settings", Fault: "a setting left out",
			Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-backup/issues/367",
		},
		Part:   when.Part{when.Entries("isCrossAccountBackupEnabled", "isDelegatedAdministratorEnabled", "isMpaEnabled")},
		Advice: "set all of isCrossAccountBackupEnabled, isDelegatedAdministratorEnabled and isMpaEnabled",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudformation_stack_set"}, Path: "administration_role_arn",
			Fault:  "filled in under `auto_deployment`",
			Effect: lint.Diff, Fixed: "6.29.0", Evidence: awsRepo + "issues/45992",
		},
		When:   when.All(when.Equals("permission_model", "SERVICE_MANAGED"), when.Set("auto_deployment")),
		Shows:  "permission_model",
		Reason: "cannot be set beside auto_deployment and the API fills it in",
		Advice: "add it to ignore_changes",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cognito_identity_provider"}, Path: "provider_details", Fault: "Google's endpoints left out",
			Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-cognito-user-pool/pull/416",
		},
		When: when.Equals("provider_type", "Google"),
		Part: when.Part{when.Entries(
			"attributes_url", "attributes_url_add_attributes", "authorize_url", "oidc_issuer", "token_request_method", "token_url",
		)},
		Advice: "set it and the other keys that Cognito adds for Google, or add them to ignore_changes",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cognito_identity_provider"}, Path: "provider_details",
			Fault:  "SAML's `ActiveEncryptionCertificate` left out",
			Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135",
		},
		When:   when.Equals("provider_type", "SAML"),
		Part:   when.Part{when.Entry("ActiveEncryptionCertificate")},
		Advice: `add provider_details["ActiveEncryptionCertificate"] to ignore_changes`,
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cognito_user_pool"}, Path: "schema.string_attribute_constraints",
			Fault:  "left out of a `String` attribute",
			Effect: lint.Diff, Fixed: "5.9.0", Evidence: awsRepo + "issues/32445",
		},
		When:   when.Equals("schema.attribute_data_type", "String"),
		Advice: "add the block with the lengths that the plan shows",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_glue_crawler"}, Path: "configuration", Fault: "left out beside `catalog_target`",
			Effect: lint.Diff, Evidence: awsRepo + "issues/30212",
		},
		When:  when.Set("catalog_target"),
		Write: `configuration = jsonencode({ Version = 1, Grouping = { TableGroupingPolicy = "CombineCompatibleSchemas" } })`,
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_guardduty_detector_feature"}, Path: "additional_configuration",
			Fault:  "an agent of `RUNTIME_MONITORING` left out",
			Effect: lint.Replaced, Fixed: "6.18.0", Continued: true, Evidence: awsRepo + "issues/36695",
		},
		When:   when.All(when.Equals("name", "RUNTIME_MONITORING"), when.Equals("status", "ENABLED")),
		Blocks: 3,
		Shows:  "name",
		Reason: "is read back for all three agents",
		Advice: "write a block for each of EKS_ADDON_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT and EC2_AGENT_MANAGEMENT",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_guardduty_detector_feature"}, Path: "additional_configuration",
			Fault:  "an agent of `RUNTIME_MONITORING` left out",
			Effect: lint.Diff, Introduced: "6.18.0", Evidence: awsRepo + "issues/36695",
		},
		When:   when.All(when.Equals("name", "RUNTIME_MONITORING"), when.Equals("status", "ENABLED")),
		Blocks: 3,
		Shows:  "name",
		Reason: "is read back for all three agents",
		Advice: "write a block for each of EKS_ADDON_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT and EC2_AGENT_MANAGEMENT",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_guardduty_organization_configuration_feature"}, Path: "additional_configuration",
			Fault:  "an agent of `RUNTIME_MONITORING` left out",
			Effect: lint.Replaced, Evidence: "https://github.com/schubergphilis/terraform-aws-mcaf-landing-zone/pull/220",
		},
		When:   when.All(when.Equals("name", "RUNTIME_MONITORING"), when.Equals("auto_enable", "ALL", "NEW")),
		Blocks: 3,
		Shows:  "name",
		Reason: "is read back for all three agents",
		Advice: "write a block for each of EKS_ADDON_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT and EC2_AGENT_MANAGEMENT",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lexv2models_intent"}, Path: "confirmation_setting.prompt_specification.prompt_attempts_specification",
			Fault:  "left out",
			Effect: lint.Diff, Fixed: "6.2.0", Evidence: awsRepo + "issues/43147",
		},
		Advice: "write a block for the first attempt and for each retry",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_notifications_event_rule"}, Path: "event_pattern", Fault: "left out",
			Effect: lint.Diff, Fixed: "6.26.0", Evidence: awsRepo + "issues/45483",
		},
		Advice: "set a pattern",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_placement_group"}, Path: "partition_count", Fault: "left out under the `partition` strategy",
			Effect: lint.Replaced, Introduced: "3.63.0", Fixed: "3.64.0", Evidence: awsRepo + "issues/21446",
		},
		When:  when.Equals("strategy", "partition"),
		Shows: "strategy",
		Write: "partition_count = 2",
		Add:   safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_bucket_server_side_encryption_configuration"}, Path: "rule.blocked_encryption_types",
			Fault:  "left out",
			Effect: lint.Diff, Introduced: "6.22.0", Fixed: "6.40.0", Evidence: "https://github.com/trussworks/terraform-aws-logs/issues/333",
		},
		Advice: `set it to ["SSE-C"] or ["NONE"], as the plan shows`,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ssmquicksetup_configuration_manager"}, Path: "configuration_definition.parameters",
			Fault:  "a patch policy's log bucket left out",
			Effect: lint.Diff, Evidence: awsRepo + "issues/49739",
		},
		When:   when.Is("configuration_definition.parameters", when.At(when.Entry("OutputLogEnableS3"), when.OneOf("false"))),
		Part:   when.Part{when.Entries("OutputBucketRegion", "OutputS3BucketName", "OutputS3KeyPrefix")},
		Advice: `set OutputBucketRegion, OutputS3BucketName and OutputS3KeyPrefix to ""`,
	},
}
