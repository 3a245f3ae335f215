package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var ownershipsAWS = []ownership{
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudwatch_event_bus_policy"}, Path: "event_bus_name", Fault: "beside `aws_cloudwatch_event_permission`",
			Effect: lint.Diff, Evidence: awsPageAt("037e0464daa2", "cloudwatch_event_bus_policy"),
		},
		Object: "the bus's whole policy", Parent: config.Link{Parent: "aws_cloudwatch_event_bus", Names: []string{"name"}}, Default: "default",
		Rivals: []rival{{Type: "aws_cloudwatch_event_permission", Link: "event_bus_name", List: "policy", Restated: "statement_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecr_lifecycle_policy"}, Path: "repository", Fault: "two for one repository",
			Effect: lint.Replaced, Evidence: awsPageAt("0d2646e091e8", "ecr_lifecycle_policy"),
		},
		Object: "a repository's one lifecycle policy", Parent: config.Link{Parent: "aws_ecr_repository", Names: []string{"name"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecr_registry_policy", "aws_glue_resource_policy"}, Fault: "two of a kind in one region",
			Effect: lint.Diff, Evidence: awsRepo + "blob/19b9a712d2af/website/docs/cdktf/typescript/r/ecr_registry_policy.html.markdown",
		},
		Object: "the region's one policy of its kind", Advice: mergeStatements,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_account_password_policy"}, Fault: "two in one account",
			Effect: lint.Diff, Evidence: awsPageAt("0a267077e302", "iam_account_password_policy"),
		},
		Object: "the account's one password policy",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_group_membership"}, Path: "group", Fault: "two for one group",
			Effect: lint.Diff, Evidence: awsPageAt("01a3425dbc69", "iam_group_membership"),
		},
		Object: "a group's whole list of users", Parent: config.Link{Parent: "aws_iam_group", Names: []string{"name"}},
		Label: "name", Advice: "merge them, or use aws_iam_user_group_membership",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_policy_attachment"}, Path: "policy_arn", Fault: "two for one policy",
			Effect: lint.Diff, Evidence: awsPageAt("0c7a09fd7c88", "iam_policy_attachment"),
		},
		Object: "all attachments of one policy", Parent: config.Link{Parent: "aws_iam_policy"},
		Label: "name", Advice: attachPerPrincipal,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_policy_attachment"}, Path: "policy_arn",
			Fault:  "beside an attachment to a role, user or group that it does not list",
			Effect: lint.Diff, Evidence: awsPageAt("0c7a09fd7c88", "iam_policy_attachment"),
		},
		Object: "all attachments of the policy", Parent: config.Link{Parent: "aws_iam_policy"}, Advice: attachPerPrincipal,
		Rivals: []rival{
			{Type: "aws_iam_group_policy_attachment", Link: "policy_arn", List: "groups", Entry: "group"},
			{Type: "aws_iam_role_policy_attachment", Link: "policy_arn", List: "roles", Entry: "role"},
			{Type: "aws_iam_user_policy_attachment", Link: "policy_arn", List: "users", Entry: "user"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"aws_iam_role_policies_exclusive", "aws_iam_user_policies_exclusive", "aws_iam_group_policies_exclusive",
			},
			Fault:  "`policy_names` leaves out a standalone policy",
			Effect: lint.Diff, Evidence: awsPageAt("54551aa77266", "iam_role_policies_exclusive"),
		},
		Object: "all inline policies of its principal", Rivals: principalRivals("policies_exclusive", "policy", "policy_names", "name"),
	},
	{
		pitfall: pitfall{
			Types: []string{
				"aws_iam_role_policy_attachments_exclusive", "aws_iam_user_policy_attachments_exclusive", "aws_iam_group_policy_attachments_exclusive",
			},
			Fault:  "`policy_arns` leaves out a standalone attachment",
			Effect: lint.Diff, Evidence: awsPageAt("0ac6a8e1d84d", "iam_role_policy_attachments_exclusive"),
		},
		Object: "all managed policies of its principal", Rivals: principalRivals("policy_attachments_exclusive", "policy_attachment", "policy_arns", "policy_arn"),
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route53_records_exclusive"}, Path: "zone_id",
			Fault:  "has no record of the type of an `aws_route53_record`",
			Effect: lint.Diff, Evidence: awsPageAt("01f431114674", "route53_records_exclusive"),
		},
		Object: "all records of the zone", Parent: config.Link{Parent: "aws_route53_zone"},
		Rivals: []rival{{
			Type: "aws_route53_record", Link: "zone_id", List: "resource_record_set.type", Entry: "type",
			When: when.Not(when.Equals("type", "NS", "SOA")),
		}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_account_public_access_block"}, Fault: "two for one account",
			Effect: lint.Diff, Evidence: awsPageAt("0413c661ec1b", "s3_account_public_access_block"),
		},
		Object: "the account's one public access block", Scope: []string{"account_id"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"aws_s3_bucket_cors_configuration", "aws_s3_bucket_lifecycle_configuration", "aws_s3_bucket_replication_configuration",
			}, Path: "bucket",
			Fault:  "two of a kind for one bucket",
			Effect: lint.Diff, Evidence: awsRepo + "issues/23612",
		},
		Object: "a bucket's whole list of rules", Parent: config.Link{Parent: "aws_s3_bucket", Names: []string{"bucket"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_bucket_notification"}, Path: "bucket", Fault: "two for one bucket",
			Effect: lint.Diff, Evidence: awsRepo + "issues/23951",
		},
		Object: "all notifications of one bucket", Parent: config.Link{Parent: "aws_s3_bucket", Names: []string{"bucket"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_bucket_policy"}, Path: "bucket", Fault: "two for one bucket",
			Effect: lint.Diff, Evidence: awsRepo + "issues/43060",
		},
		Object: "a bucket's one policy", Parent: config.Link{Parent: "aws_s3_bucket", Names: []string{"bucket"}}, Advice: mergeStatements,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_sns_topic_policy"}, Path: "arn", Fault: "two for one topic",
			Effect: lint.Diff, Evidence: "https://github.com/hashicorp/terraform/issues/12003",
		},
		Object: "a topic's one policy", Parent: config.Link{Parent: "aws_sns_topic"}, Advice: mergeStatements,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_sqs_queue_policy"}, Path: "queue_url", Fault: "two for one queue",
			Effect: lint.Diff, Evidence: "https://github.com/hashicorp/terraform/issues/12003",
		},
		Object: "a queue's one policy", Parent: config.Link{Parent: "aws_sqs_queue"}, Advice: mergeStatements,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ssoadmin_managed_policy_attachments_exclusive"}, Path: "permission_set_arn",
			Fault:  "leaves out an `aws_ssoadmin_managed_policy_attachment`",
			Effect: lint.Diff, Evidence: awsPageAt("127f6073a487", "ssoadmin_managed_policy_attachments_exclusive"),
		},
		Object: "all managed policies of the permission set", Parent: config.Link{Parent: "aws_ssoadmin_permission_set"},
		Rivals: []rival{{Type: "aws_ssoadmin_managed_policy_attachment", Link: "permission_set_arn", List: "managed_policy_arns", Entry: "managed_policy_arn"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ssoadmin_permissions_boundary_attachment"}, Path: "permission_set_arn",
			Fault:  "two for one permission set",
			Effect: lint.Diff, Evidence: awsPageAt("03591add974b", "ssoadmin_permissions_boundary_attachment"),
		},
		Object: "a permission set's one boundary", Parent: config.Link{Parent: "aws_ssoadmin_permission_set"}, Advice: "keep one",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_security_group_rules_exclusive"}, Path: "security_group_id", Fault: "leaves out a standalone rule",
			Effect: lint.Diff, Evidence: awsPageAt("207fa3613e1a", "vpc_security_group_rules_exclusive"),
		},
		Object: "all rules of the group", Parent: config.Link{Parent: "aws_security_group"},
		Rivals: []rival{
			{Type: "aws_vpc_security_group_egress_rule", Link: "security_group_id", List: "egress_rule_ids", Entry: "id"},
			{Type: "aws_vpc_security_group_ingress_rule", Link: "security_group_id", List: "ingress_rule_ids", Entry: "id"},
		},
	},
}

const (
	attachPerPrincipal = "use only aws_iam_role_policy_attachment and its user and group twins"
	mergeStatements    = "merge the statements into one policy, for example with source_policy_documents"
)

func principalRivals(owner, sibling, list, entry string) []rival {
	var rivals []rival
	for _, principal := range []string{"group", "role", "user"} {
		prefix := "aws_iam_" + principal
		rivals = append(rivals, rival{
			Type: prefix + "_" + sibling, Link: principal, List: list, Entry: entry,
			Owner: prefix + "_" + owner, OwnerLink: principal + "_name", Parent: config.Link{Parent: prefix, Names: []string{"name"}},
		})
	}
	return rivals
}

var exclusiveAWSManagedPolicy = &pitfall{
	Types: []string{"aws_iam_policy_attachment"}, Path: "policy_arn", Fault: "an AWS-managed policy, which others in the account are likely to use (a notice)",
	Effect: lint.Diff, Evidence: awsPageAt("0c7a09fd7c88", "iam_policy_attachment"),
}

func checkAWSManagedPolicies(pass *lint.Pass) {
	for _, attachment := range pass.Instances(exclusiveAWSManagedPolicy.Types...) {
		policy := attachment.Field("policy_arn")
		if arn, _ := policy.Text(); strings.Contains(arn, ":iam::aws:policy/") {
			pass.Report(lint.Finding{
				Pitfall: exclusiveAWSManagedPolicy, Place: lint.Argument(policy), Diff: config.PathOf("roles"), Severity: lint.Notice,
				Message: attachment.Address() + " detaches " + policy.String() + " from every role, user and group of the account that it does not list; " + attachPerPrincipal,
			})
		}
	}
}
