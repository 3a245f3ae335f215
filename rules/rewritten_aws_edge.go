package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSEdge = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"aws_acm_certificate"}, Path: "domain_name", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5542",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_acm_certificate"}, Path: "subject_alternative_names", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5952",
		},
		Part:   eachOwnText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_cloudfront_public_key"}, Path: "encoded_key", Fault: "no line end after the key",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/47204",
		},
		Stored: withFinalLineEnd,
		Reason: "is read back with a final line end",
		Advice: "end it with \\n",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_iam_openid_connect_provider"}, Path: "thumbprint_list", Fault: "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: "https://github.com/pulumi/pulumi-aws/issues/1049",
		},
		Part:   eachOwnText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route53_resolver_firewall_domain_list"}, Path: "domains", Fault: "no final dot",
			Effect: lint.Diff, Evidence: awsRepo + "pull/23545",
		},
		Part:   when.Part{when.Each},
		Stored: asRootedDomain,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_route53_resolver_rule"}, Path: "domain_name", Fault: "upper case, stored in lower case",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L5435",
		},
		Part:   ownText,
		Stored: strings.ToLower,
	},
	{
		// 5.0.0 removes instance_id, and the interface is then the right way to name an instance.
		pitfall: pitfall{
			Types: []string{"aws_route_table"}, Path: "route.network_interface_id",
			Fault:  "an instance's interface, read back with `instance_id`",
			Effect: lint.Diff, Fixed: "5.0.0", Evidence: awsRepo + "issues/1426",
		},
		When:   when.Is("route.instance_id", when.Zero),
		Value:  when.RefersTo("aws_instance", "primary_network_interface_id"),
		Reason: "is read back together with instance_id",
		Advice: "set instance_id in its place until you upgrade",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ses_receipt_rule"}, Path: "recipients", Fault: "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: awsRepo + "pull/10283",
		},
		Part:   eachOwnText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpc_security_group_egress_rule", "aws_vpc_security_group_ingress_rule"}, Path: "from_port",
			Fault:  "ports on a rule for all protocols",
			Effect: lint.Diff, Evidence: awsRepo + "issues/30035",
		},
		When:   when.Equals("ip_protocol", "-1"),
		Value:  when.Number(func(port float64) bool { return port != -1 }),
		Reason: "is read back as -1 on a rule for all protocols",
		Advice: "leave out from_port and to_port, or name a protocol",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_vpclattice_service_network_service_association", "aws_vpclattice_service_network_vpc_association"}, Path: "service_network_identifier",
			Fault:  "an ARN, read back as an id",
			Effect: lint.Replaced, Fixed: "5.10.0", Evidence: awsRepo + "issues/32658",
		},
		Value:  when.Any(when.Matches(`^arn:`), when.RefersTo("aws_vpclattice_service_network", "arn")),
		Reason: "is an ARN and is read back as an id",
		Advice: "use the id if the network is in the same account",
	},
}

func withFinalLineEnd(key string) string {
	if strings.HasSuffix(key, "-----END PUBLIC KEY-----") {
		return key + "\n"
	}
	return key
}

func asRootedDomain(domain string) string {
	if domain == "" || domain == "*" || strings.HasSuffix(domain, ".") {
		return domain
	}
	return domain + "."
}
