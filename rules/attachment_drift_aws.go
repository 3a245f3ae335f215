package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var attachmentDriftsAWS = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"aws_autoscaling_group"}, Path: "target_group_arns",
			Fault:  "or `load_balancers`, set by `aws_autoscaling_attachment`",
			Effect: lint.Diff, Introduced: "3.0.0", Fixed: "5.1.0", Evidence: awsRepo + "issues/14540",
		},
		Names: []string{"name"},
		By: []attachment{
			{Child: "aws_autoscaling_attachment", Link: "autoscaling_group_name", Entry: "lb_target_group_arn"},
			{Child: "aws_autoscaling_attachment", Link: "autoscaling_group_name", Entry: "alb_target_group_arn"},
			{Child: "aws_autoscaling_attachment", Link: "autoscaling_group_name", Part: "load_balancers", Entry: "elb"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_autoscaling_group"}, Path: "tag", Fault: "set by `aws_autoscaling_group_tag`",
			Effect: lint.Diff, Evidence: awsPageAt("044fb3171c30", "autoscaling_group_tag"),
		},
		Names: []string{"name"}, ParentWhen: providerSeesAllTags,
		By: []attachment{{Child: "aws_autoscaling_group_tag", Link: "autoscaling_group_name", Listed: listedGroupTag}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: "replica", Fault: "set by `aws_dynamodb_table_replica`",
			Effect: lint.Diff, Evidence: awsPageAt("0ff3f57d6739", "dynamodb_table_replica"),
		},
		By: []attachment{{Child: "aws_dynamodb_table_replica", Link: "global_table_arn", Listed: listedReplica}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_user_group"}, Path: "user_ids", Fault: "set by `aws_elasticache_user_group_association`",
			Effect: lint.Diff, Evidence: awsPageAt("1707539c0276", "elasticache_user_group_association"),
		},
		Names: []string{"user_group_id"},
		By:    []attachment{{Child: "aws_elasticache_user_group_association", Link: "user_group_id", Entry: "user_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_organizations_organization"}, Path: "aws_service_access_principals",
			Fault:  "set by `aws_organizations_aws_service_access`",
			Effect: lint.Diff, Evidence: awsPageAt("207fa3613e1a", "organizations_aws_service_access"),
		},
		By: []attachment{{Child: "aws_organizations_aws_service_access", Entry: "service_principal"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc", "aws_subnet", "aws_instance"}, Path: "tags", Fault: "set by `aws_ec2_tag`; likewise for other EC2 types and the tag resources of five other services",
			Effect: lint.Diff, Evidence: awsPageAt("1997e57c9db9", "ec2_tag"),
		},
		ParentWhen: providerSeesAllTags,
		By: []attachment{
			{Child: "aws_dynamodb_tag", Link: "resource_arn", Parents: []string{"aws_dynamodb_table"}, TagKey: "key", Listed: listedTag, When: userTag},
			{Child: "aws_ec2_tag", Link: "resource_id", Parents: taggedEC2Types, Attribute: "id", TagKey: "key", Listed: listedTag, When: userTag},
			{Child: "aws_ecs_tag", Link: "resource_arn", Parents: []string{"aws_ecs_cluster", "aws_ecs_service"}, TagKey: "key", Listed: listedTag, When: userTag},
			{Child: "aws_organizations_tag", Link: "resource_id", Parents: taggedOrganizationsTypes, Attribute: "id", TagKey: "key", Listed: listedTag, When: userTag},
			{Child: "aws_secretsmanager_tag", Link: "secret_id", Parents: []string{"aws_secretsmanager_secret"}, TagKey: "key", Listed: listedTag, When: userTag},
			{Child: "aws_transfer_tag", Link: "resource_arn", Parents: []string{"aws_transfer_server"}, TagKey: "key", Listed: listedTag, When: userTag},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_wafv2_web_acl"}, Path: "rule", Fault: "set by `aws_wafv2_web_acl_rule` or a rule group association",
			Effect: lint.Diff, Evidence: awsPageAt("08136a9d302a", "wafv2_web_acl_rule"),
		},
		By: []attachment{
			{Child: "aws_wafv2_web_acl_rule", Link: "web_acl_arn", Listed: listedWebACLRule},
			{Child: "aws_wafv2_web_acl_rule_group_association", Link: "web_acl_arn", Listed: listedWebACLRuleGroup},
		},
	},
}

var taggedEC2Types = []string{
	"aws_customer_gateway", "aws_ebs_volume", "aws_ec2_transit_gateway",
	"aws_ec2_transit_gateway_route_table", "aws_ec2_transit_gateway_vpc_attachment", "aws_eip",
	"aws_instance", "aws_internet_gateway", "aws_nat_gateway",
	"aws_network_acl", "aws_network_interface", "aws_route_table",
	"aws_security_group", "aws_subnet", "aws_vpc",
	"aws_vpc_endpoint", "aws_vpc_peering_connection", "aws_vpn_connection",
	"aws_vpn_gateway",
}

var taggedOrganizationsTypes = []string{"aws_organizations_account", "aws_organizations_organizational_unit", "aws_organizations_policy"}

// userTag leaves out the keys of AWS itself, which no parent reads.
var userTag = when.Func(func(tag *config.Block) (config.Truth, []*config.Value) {
	key, _ := tag.Field("key").Text()
	return config.TruthOf(!strings.HasPrefix(key, "aws:")), nil
}, "key")

var providerSeesAllTags = when.Func(func(resource *config.Block) (config.Truth, []*config.Value) {
	provider := resource.Instance.ProviderBlock()
	return config.TruthOf(provider == nil || len(provider.Blocks("ignore_tags")) == 0), nil
})
