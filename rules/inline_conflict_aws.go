package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var inlineConflictsAWS = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"aws_autoscaling_group"}, Path: "target_group_arns",
			Fault:  "or `load_balancers`, beside an attachment that it does not list",
			Effect: lint.Diff, Introduced: "5.1.0", Evidence: awsPageAt("04c79849dbe7", "autoscaling_attachment"),
		},
		Names: []string{"name"},
		By: []attachment{
			{Child: "aws_autoscaling_attachment", Link: "autoscaling_group_name", Entry: "lb_target_group_arn"},
			{Child: "aws_autoscaling_attachment", Link: "autoscaling_group_name", Part: "load_balancers", Entry: "elb"},
			{Child: "aws_autoscaling_traffic_source_attachment", Link: "autoscaling_group_name", When: when.Equals("traffic_source.type", "elbv2"), Entry: "traffic_source.identifier"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: "global_secondary_index", Fault: "beside `aws_dynamodb_global_secondary_index`",
			Effect: lint.Diff, Evidence: awsPageAt("0af6b0049661", "dynamodb_global_secondary_index"),
		},
		Names: []string{"name"},
		By:    []attachment{{Child: "aws_dynamodb_global_secondary_index", Link: "table_name", Listed: listedIndex}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ec2_managed_prefix_list"}, Path: "entry", Fault: "beside `aws_ec2_managed_prefix_list_entry`",
			Effect: lint.Diff, Evidence: awsPageAt("02910eecbfa1", "ec2_managed_prefix_list_entry"),
		},
		By: []attachment{{Child: "aws_ec2_managed_prefix_list_entry", Link: "prefix_list_id", Listed: listedPrefix}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elb"}, Path: "instances", Fault: "beside `aws_elb_attachment`",
			Effect: lint.Diff, Evidence: awsPageAt("3d354bf5d59f", "elb_attachment"),
		},
		Names: []string{"name"},
		By:    []attachment{{Child: "aws_elb_attachment", Link: "elb", Entry: "instance"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_role"}, Path: "inline_policy", Fault: "beside `aws_iam_role_policy`",
			Effect: lint.Diff, Evidence: awsPageAt("01ec6d51c4b3", "iam_role"),
		},
		Names: []string{"name"},
		By:    []attachment{{Child: "aws_iam_role_policy", Link: "role", Listed: &listing{Key: alike("name"), Content: alike("policy")}}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_role"}, Path: "managed_policy_arns", Fault: "beside an attachment that it does not list",
			Effect: lint.Diff, Evidence: awsPageAt("01ec6d51c4b3", "iam_role"),
		},
		Names: []string{"name"},
		By: []attachment{
			{Child: "aws_iam_role_policy_attachment", Link: "role", Entry: "policy_arn"},
			{Child: "aws_iam_policy_attachment", Link: "roles", Entry: "policy_arn"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_instance"}, Path: "ebs_block_device", Fault: "beside `aws_volume_attachment`",
			Effect: lint.Replaced, Evidence: awsPageAt("09e9a063d0fe", "volume_attachment"),
		},
		Advice: "attach every volume with aws_volume_attachment",
		By:     []attachment{{Child: "aws_volume_attachment", Link: "instance_id", Listed: &listing{Key: alike("device_name")}}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_instance"}, Path: "volume_tags", Fault: "an attached `aws_ebs_volume` has other tags",
			Effect: lint.Diff, Evidence: awsRepo + "issues/729",
		},
		Advice: "tag the instance's own volumes in root_block_device",
		By:     []attachment{{Child: "aws_volume_attachment", Link: "instance_id", Agree: volumeHasInstanceTags}},
	},
	{
		pitfall: pitfall{
			Types:  []string{"aws_instance", "aws_network_interface"},
			Fault:  "security groups beside `aws_network_interface_sg_attachment`",
			Effect: lint.Diff, Evidence: awsPageAt("0c7a09fd7c88", "network_interface_sg_attachment"),
		},
		By: []attachment{
			{
				Child: "aws_network_interface_sg_attachment", Link: "network_interface_id", Parents: []string{"aws_instance"},
				Part: "vpc_security_group_ids", Attribute: "primary_network_interface_id", Entry: "security_group_id",
			},
			{
				Child: "aws_network_interface_sg_attachment", Link: "network_interface_id", Parents: []string{"aws_network_interface"},
				Part: "security_groups", Entry: "security_group_id",
			},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_kms_key"}, Path: "policy", Fault: "beside `aws_kms_key_policy`",
			Effect: lint.Diff, Evidence: awsRepo + "blob/1997e57c9db9/website/docs/cdktf/python/r/kms_key.html.markdown",
		},
		By: []attachment{{Child: "aws_kms_key_policy", Link: "key_id", Setting: "policy"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_nat_gateway"}, Path: "secondary_allocation_ids", Fault: "beside `aws_nat_gateway_eip_association`",
			Effect: lint.Diff, Evidence: awsPageAt("120cd12f625d", "nat_gateway_eip_association"),
		},
		By: []attachment{{Child: "aws_nat_gateway_eip_association", Link: "nat_gateway_id", Entry: "allocation_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_network_acl"}, Path: "ingress",
			Fault:  "or `egress`, beside `aws_network_acl_rule` of the same direction",
			Effect: lint.Diff, Evidence: awsPageAt("1db0212bb7de", "network_acl"),
		},
		By: []attachment{
			{Child: "aws_network_acl_rule", Link: "network_acl_id", When: when.Not(when.Equals("egress", "true")), Listed: listedNetworkACLRule},
			{Child: "aws_network_acl_rule", Link: "network_acl_id", Part: "egress", When: when.Equals("egress", "true"), Listed: listedNetworkACLRule},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_network_acl"}, Path: "subnet_ids", Fault: "beside `aws_network_acl_association`",
			Effect: lint.Diff, Evidence: awsPageAt("207fa3613e1a", "network_acl_association"),
		},
		By: []attachment{{Child: "aws_network_acl_association", Link: "network_acl_id", Entry: "subnet_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster"}, Path: "iam_roles", Fault: "beside `aws_rds_cluster_role_association`",
			Effect: lint.Diff, Evidence: "https://github.com/cloudposse/terraform-aws-rds-cluster/pull/285",
		},
		Names: []string{"cluster_identifier"},
		By:    []attachment{{Child: "aws_rds_cluster_role_association", Link: "db_cluster_identifier", Entry: "role_arn"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_redshift_cluster"}, Path: "default_iam_role_arn", Fault: "beside `aws_redshift_cluster_iam_roles`",
			Effect: lint.Diff, Evidence: awsPageAt("1707539c0276", "redshift_cluster_iam_roles"),
		},
		Names: []string{"cluster_identifier"},
		By:    []attachment{{Child: "aws_redshift_cluster_iam_roles", Link: "cluster_identifier", Setting: "default_iam_role_arn"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route53_zone"}, Path: "vpc", Fault: "beside `aws_route53_zone_association`",
			Effect: lint.Diff, Evidence: awsPageAt("133d5536522d", "route53_zone_association"),
		},
		Ignore: IgnoreSafe,
		By:     []attachment{{Child: "aws_route53_zone_association", Link: "zone_id", Listed: &listing{Key: alike("vpc_id")}}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route_table", "aws_default_route_table"}, Path: "route", Fault: "beside `aws_route`",
			Effect: lint.Diff, Evidence: awsPageAt("044fb3171c30", "route"),
		},
		By: []attachment{
			{Child: "aws_route", Link: "route_table_id", Parents: []string{"aws_route_table"}, Listed: listedRoute},
			{Child: "aws_route", Link: "route_table_id", Parents: []string{"aws_default_route_table"}, Names: []string{"default_route_table_id"}, Listed: listedDefaultRoute},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route_table"}, Path: "propagating_vgws", Fault: "beside `aws_vpn_gateway_route_propagation`",
			Effect: lint.Diff, Evidence: awsPageAt("0015017ad405", "vpn_gateway_route_propagation"),
		},
		By: []attachment{{Child: "aws_vpn_gateway_route_propagation", Link: "route_table_id", Entry: "vpn_gateway_id"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_access_point"}, Path: "policy", Fault: "beside `aws_s3control_access_point_policy`",
			Effect: lint.Diff, Evidence: awsPageAt("26e4df42c614", "s3control_access_point_policy"),
		},
		By: []attachment{{Child: "aws_s3control_access_point_policy", Link: "access_point_arn", Setting: "policy"}},
	},
	{
		pitfall: pitfall{
			Types:  []string{"aws_s3_bucket"},
			Fault:  "a setting such as `versioning` or `policy` differs from its `aws_s3_bucket_*` resource",
			Effect: lint.Diff, Evidence: awsRepo + "blob/1c6c26318f8e/website/docs/cdktf/python/r/s3_bucket.html.markdown",
		},
		Names: []string{"bucket"},
		By: []attachment{
			{Child: "aws_s3_bucket_cors_configuration", Link: "bucket", Part: "cors_rule", Setting: "cors_rule", Skipped: bucketLabels},
			{Child: "aws_s3_bucket_lifecycle_configuration", Link: "bucket", Part: "lifecycle_rule", Setting: "rule", Skipped: bucketLabels},
			{Child: "aws_s3_bucket_logging", Link: "bucket", Part: "logging", Whole: true, Skipped: bucketLabels},
			{Child: "aws_s3_bucket_policy", Link: "bucket", Part: "policy", Setting: "policy"},
			{Child: "aws_s3_bucket_replication_configuration", Link: "bucket", Part: "replication_configuration", Whole: true, Skipped: bucketLabels},
			{Child: "aws_s3_bucket_server_side_encryption_configuration", Link: "bucket", Part: "server_side_encryption_configuration", Setting: "rule"},
			{Child: "aws_s3_bucket_versioning", Link: "bucket", Part: "versioning", Setting: "versioning_configuration"},
			{Child: "aws_s3_bucket_website_configuration", Link: "bucket", Part: "website", Whole: true, Skipped: bucketLabels},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_security_group", "aws_default_security_group"}, Path: "ingress",
			Fault:  "or `egress`, beside a standalone rule of the same direction",
			Effect: lint.Diff, Evidence: awsPageAt("1195108d85aa", "vpc_security_group_ingress_rule"),
		},
		By: []attachment{
			{Child: "aws_security_group_rule", Link: "security_group_id", When: when.Equals("type", "ingress"), Listed: listedSecurityGroupRule},
			{Child: "aws_security_group_rule", Link: "security_group_id", Part: "egress", When: when.Equals("type", "egress"), Listed: listedSecurityGroupRule},
			{Child: "aws_vpc_security_group_ingress_rule", Link: "security_group_id", Listed: listedSecurityGroupRule},
			{Child: "aws_vpc_security_group_egress_rule", Link: "security_group_id", Part: "egress", Listed: listedSecurityGroupRule},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_endpoint"}, Path: "private_dns_enabled", Fault: "beside `aws_vpc_endpoint_private_dns`",
			Effect: lint.Diff, Evidence: awsPageAt("31eedd4fbef9", "vpc_endpoint_private_dns"),
		},
		By: []attachment{{Child: "aws_vpc_endpoint_private_dns", Link: "vpc_endpoint_id", Setting: "private_dns_enabled"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_endpoint"}, Path: "route_table_ids",
			Fault:  "or its subnets or security groups, beside an association that it does not list",
			Effect: lint.Diff, Evidence: awsPageAt("068fed832628", "vpc_endpoint"),
		},
		By: []attachment{
			{Child: "aws_vpc_endpoint_route_table_association", Link: "vpc_endpoint_id", Entry: "route_table_id"},
			{Child: "aws_vpc_endpoint_security_group_association", Link: "vpc_endpoint_id", Part: "security_group_ids", Entry: "security_group_id"},
			{Child: "aws_vpc_endpoint_subnet_association", Link: "vpc_endpoint_id", Part: "subnet_ids", Entry: "subnet_id"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_endpoint_service"}, Path: "allowed_principals",
			Fault:  "beside `aws_vpc_endpoint_service_allowed_principal`",
			Effect: lint.Diff, Evidence: awsPageAt("25dca6bf50f3", "vpc_endpoint_service_allowed_principal"),
		},
		By: []attachment{{Child: "aws_vpc_endpoint_service_allowed_principal", Link: "vpc_endpoint_service_id", Entry: "principal_arn"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_peering_connection"}, Path: "accepter",
			Fault:  "or `requester`, beside `aws_vpc_peering_connection_options` for the same side",
			Effect: lint.Diff, Evidence: awsPageAt("05752e976c74", "vpc_peering_connection_options"),
		},
		By: []attachment{
			{Child: "aws_vpc_peering_connection_options", Link: "vpc_peering_connection_id", Setting: "accepter"},
			{Child: "aws_vpc_peering_connection_options", Link: "vpc_peering_connection_id", Part: "requester", Setting: "requester"},
		},
	},
}
