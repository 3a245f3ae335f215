package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

const (
	inUseWithoutFlag = "in use, without `create_before_destroy`"
	fixedUnderFlag   = "fixed, under `create_before_destroy`"
	nameByContent    = "build the name from a hash of what changes"
)

var (
	lbListeners     = []string{"aws_lb_listener", "aws_alb_listener"}
	lbListenerRules = []string{"aws_lb_listener_rule", "aws_alb_listener_rule"}
	lbTargetGroups  = []string{"aws_lb_target_group", "aws_alb_target_group"}

	rdsParameterGroups       = []string{"aws_db_parameter_group", "aws_rds_cluster_parameter_group"}
	computeInstanceTemplates = []string{"google_compute_instance_template", "google_compute_region_instance_template"}
	computeSSLCertificates   = []string{"google_compute_ssl_certificate", "google_compute_region_ssl_certificate"}

	usedByTargetProxy = []use{usedAt("ssl_certificates",
		"google_compute_target_https_proxy", "google_compute_region_target_https_proxy", "google_compute_target_ssl_proxy")}
)

func inUse(evidence string, types ...string) pitfall {
	return pitfall{Types: types, Fault: inUseWithoutFlag, Effect: lint.Hazard, Evidence: evidence}
}

func fixedName(evidence string, types ...string) pitfall {
	return pitfall{Types: types, Path: "name", Fault: fixedUnderFlag, Effect: lint.Hazard, Evidence: evidence}
}

func awsDocsAt(commit, resource string) string {
	return awsRepo + "blob/" + commit + "/website/docs/r/" + resource + ".html.markdown"
}

var deadlocks = []deadlock{
	{
		pitfall: inUse(awsDocsAt("0714b227471895b2da4eb26825f896c9dad37740", "acm_certificate"), "aws_acm_certificate"),
		// An imported certificate is renewed in place.
		When: when.Unset("certificate_body"),
		UsedBy: []use{
			usedAt("certificate_arn", lbListeners...),
			usedAt("viewer_certificate.acm_certificate_arn", "aws_cloudfront_distribution"),
		},
		Change: "a change of its domains",
	},
	{
		pitfall: inUse(awsDocsAt("01606926a0c0ab9174aec440f976a48b0baee722", "api_gateway_deployment"), "aws_api_gateway_deployment"),
		When:    when.Set("triggers"), UsedBy: []use{usedAt("deployment_id", "aws_api_gateway_stage")},
		Change: "each redeployment",
	},
	{
		pitfall: inUse(awsDocsAt("1707539c027654bf989a37358d17d829d4d17289", "db_parameter_group"), rdsParameterGroups...),
		UsedBy: []use{
			usedAt("parameter_group_name", "aws_db_instance"),
			usedAt("db_parameter_group_name", "aws_rds_cluster_instance"),
			usedAt("db_cluster_parameter_group_name", "aws_rds_cluster"),
		},
		Change: "a new family for a major upgrade", Name: "name",
	},
	{
		pitfall: inUse(awsDocsAt("195e806f7f7bf1950b6109cec3ba30600cdbbe39", "iam_server_certificate"), "aws_iam_server_certificate"),
		UsedBy: []use{
			usedAt("certificate_arn", lbListeners...),
			usedAt("listener.ssl_certificate_id", "aws_elb"),
			usedAt("viewer_certificate.iam_certificate_id", "aws_cloudfront_distribution"),
		},
		Change: "each renewal", Name: "name",
	},
	{
		pitfall: inUse(awsDocsAt("0e643309b8ccf83f33316d4c09618dbb34298668", "launch_configuration"), "aws_launch_configuration"),
		UsedBy:  []use{usedAt("launch_configuration", "aws_autoscaling_group")},
		Change:  "any edit", Name: "name",
	},
	{
		pitfall: inUse(awsRepo+"issues/1315", lbTargetGroups...),
		UsedBy: []use{
			usedAt("default_action.target_group_arn", lbListeners...), usedAt("default_action.forward.target_group.arn", lbListeners...),
			usedAt("action.target_group_arn", lbListenerRules...), usedAt("action.forward.target_group.arn", lbListenerRules...),
		},
		Change: "a new name, port or protocol", Name: "name",
	},
	{
		pitfall: inUse(awsRepo+"pull/48993", "aws_sagemaker_endpoint_configuration"),
		UsedBy:  []use{usedAt("endpoint_config_name", "aws_sagemaker_endpoint")},
		Change:  "any edit", Outcome: "the endpoint is not updated", Name: "name",
	},
	{
		pitfall: inUse(awsRepo+"issues/27476", "aws_security_group"),
		UsedBy: []use{
			usedAt("vpc_security_group_ids", "aws_instance", "aws_db_instance", "aws_rds_cluster"),
			usedAt("security_groups", "aws_lb", "aws_alb", "aws_elb", "aws_network_interface"),
		},
		Change: "a new name or description", Outcome: "the apply hangs and fails", Name: "name",
	},
	{
		pitfall: inUse(azurermResourceDocs+"public_ip.html.markdown", "azurerm_public_ip"),
		UsedBy:  []use{usedAt("ip_configuration.public_ip_address_id", "azurerm_network_interface", "azurerm_firewall")},
		Change:  "a new name, SKU or zone", Name: "name",
	},
	{
		pitfall: inUse(googleResourceDocs+"compute_router_nat.html.markdown", "google_compute_address"),
		UsedBy:  []use{usedAt("nat_ips", "google_compute_router_nat")},
		Change:  "a lower count or a replacement", Name: "name",
	},
	{
		pitfall: inUse(googleResourceDocs+"compute_region_network_endpoint_group.html.markdown", "google_compute_instance_group",
			"google_compute_network_endpoint_group", "google_compute_global_network_endpoint_group", "google_compute_region_network_endpoint_group"),
		UsedBy: []use{usedAt("backend.group", "google_compute_backend_service", "google_compute_region_backend_service")},
		Change: "a replacement", Name: "name",
	},
	{
		pitfall: inUse(googleResourceDocs+"compute_instance_template.html.markdown", computeInstanceTemplates...),
		UsedBy:  []use{usedAt("version.instance_template", "google_compute_instance_group_manager", "google_compute_region_instance_group_manager")},
		Change:  "any edit", Name: "name",
	},
	{
		pitfall: inUse(googleRepo+"issues/6147", "google_compute_managed_ssl_certificate"),
		UsedBy:  usedByTargetProxy, Change: "a change of its domains", Name: "name",
	},
	{
		pitfall: inUse(googleRepo+"issues/216", computeSSLCertificates...),
		UsedBy:  usedByTargetProxy, Change: "each renewal", Name: "name",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_secret_manager_secret_version", "google_secret_manager_regional_secret_version"},
			Fault: "without `create_before_destroy`", Effect: lint.Hazard, Notice: true, Evidence: googleResourceDocs + "secret_manager_secret_version.html.markdown",
		},
		When:   when.Not(when.Equals("deletion_policy", "ABANDON")),
		Change: "new secret data", Outcome: "readers find no enabled version for a moment",
	},
}

var collisions = []collision{
	{pitfall: pitfall{
		Types: []string{"aws_autoscaling_group"}, Path: "name", Fault: fixedUnderFlag,
		Effect: lint.Hazard, Notice: true, Evidence: awsRepo + "issues/1730",
	}},
	{pitfall: pitfall{
		Types: []string{"aws_cloudwatch_log_group"}, Path: "name", Fault: fixedUnderFlag,
		Effect: lint.Hazard, Notice: true, Evidence: "https://github.com/hashicorp/terraform/issues/23309",
	}},
	{pitfall: fixedName(awsRepo+"issues/1730", rdsParameterGroups...), Varies: []string{"family"}},
	{pitfall: fixedName(awsDocsAt("195e806f7f7bf1950b6109cec3ba30600cdbbe39", "iam_server_certificate"), "aws_iam_server_certificate")},
	{pitfall: fixedName("https://github.com/hashicorp/terraform/issues/1584", "aws_launch_configuration"), Varies: []string{"image_id"}},
	{pitfall: fixedName("https://github.com/terraform-aws-modules/terraform-aws-alb/issues/251", lbTargetGroups...), Varies: []string{"port"}},
	{pitfall: fixedName(awsRepo+"pull/48993", "aws_sagemaker_endpoint_configuration")},
	{pitfall: fixedName(awsRepo+"issues/1730", "aws_security_group")},
	{pitfall: fixedName(googleResourceDocs+"compute_instance_template.html.markdown", computeInstanceTemplates...)},
	{pitfall: fixedName(googleRepo+"issues/15966", "google_compute_managed_ssl_certificate"), Advice: nameByContent},
	{pitfall: fixedName(googleResourceDocs+"compute_ssl_certificate.html.markdown", computeSSLCertificates...)},
}
