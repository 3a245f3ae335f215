package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSIdentifiers = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"aws_db_instance", "aws_rds_cluster", "aws_ebs_volume"}, Path: "kms_key_id", Fault: "the ARN of an alias",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/229",
		},
		Value: kmsAliasARN, Reason: "is an alias and is read back as the key's ARN", Advice: useKeyARN, Fix: toKeyARN, Writes: keyARNs,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_eks_node_group"}, Path: "launch_template.version", Fault: "`$Latest` or `$Default`",
			Effect: lint.Diff, Evidence: "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1446",
		},
		Value:  when.OneOf("$Latest", "$Default"),
		Reason: "is read back as a number", Advice: "use the launch template's latest_version or default_version", Fix: toTemplateVersion,
		Writes: lint.AttributesOf([]string{"aws_launch_template", "data.aws_launch_template"}, "latest_version", "default_version"),
	},
	blockDeviceKey("ebs_block_device"),
	blockDeviceKey("root_block_device"),
	{
		pitfall: pitfall{
			Types: []string{"aws_instance"}, Path: "security_groups", Fault: "ids, where names are read back",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/5591",
		},
		Value:  holdsSecurityGroupIDs,
		Reason: "holds ids, which are read back into another argument", Advice: "use vpc_security_group_ids",
		Fix: func(groups config.Field, _ string) fix.Fix {
			allIDs := groups.Known() && when.Contains(when.Not(securityGroupID)).Answer(groups) == config.No
			return fix.Rename(groups, "vpc_security_group_ids").UnsafeIf(!allIDs && !inSubnet(groups))
		},
		Writes: lint.AttributesOf([]string{"aws_instance"}, "vpc_security_group_ids"),
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_kms_key_policy"}, Path: "key_id", Fault: "the key's ARN for its id",
			Effect: lint.Diff, Evidence: awsRepo + "issues/31297",
		},
		Value:  when.Any(when.RefersTo("aws_kms_key", "arn"), when.RefersTo("aws_kms_replica_key", "arn"), when.Matches(`^arn:.*:key/`)),
		Reason: "is an ARN and is read back as the key's id", Advice: "use the key's id",
		Fix: otherAttribute(map[string]string{"aws_kms_key.arn": "id", "aws_kms_replica_key.arn": "id"}),
	},
	natAsGateway("gateway_id", "aws_route"),
	natAsGateway("route.gateway_id", "aws_route_table", "aws_default_route_table"),
}

const useKeyARN = "use the ARN of the key itself"

var (
	kmsAliasARN = when.Any(when.RefersTo("aws_kms_alias", "arn"), when.Matches(`^arn:.*:alias/`))
	toKeyARN    = otherAttribute(map[string]string{
		"aws_kms_alias.arn": "target_key_arn", "aws_kms_alias.id": "target_key_arn", "aws_kms_alias.name": "target_key_arn",
		"aws_kms_key.id": "arn", "aws_kms_key.key_id": "arn",
	})
	keyARNs = append(
		lint.AttributesOf([]string{"aws_kms_alias", "data.aws_kms_alias"}, "target_key_arn"),
		lint.AttributesOf([]string{"aws_kms_key", "data.aws_kms_key"}, "arn")...,
	)
	securityGroupID = when.Any(
		when.RefersTo("aws_security_group", "id"), when.RefersTo("aws_default_security_group", "id"), when.Matches(`^sg-[0-9a-f]+$`),
	)
)

func blockDeviceKey(block string) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"aws_instance"}, Path: block + ".kms_key_id", Fault: "an alias or a key id for the key's ARN",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/13761",
		},
		Value: when.Any(
			kmsAliasARN, when.RefersTo("aws_kms_alias", "id", "name", "target_key_id"), when.RefersTo("aws_kms_key", "id"), createdKeyID,
			when.Matches(`^(alias/|mrk-[0-9a-f]{32}$|[0-9a-f-]{36}$)`),
		),
		Reason: "is read back as the key's ARN", Advice: useKeyARN, Fix: toKeyARN, Writes: keyARNs,
	}
}

// The key_id of the data source is whatever it was asked for, which may be an ARN.
var createdKeyID = when.ValueFunc(func(field config.Field) config.Truth {
	reference := field.Reference()
	return min(config.TruthOf(reference != nil && reference.Instance.Managed()), when.RefersTo("aws_kms_key", "key_id").Answer(field))
})

func natAsGateway(path string, types ...string) rewrite {
	return rewrite{
		pitfall: pitfall{Types: types, Path: path, Fault: "a NAT gateway", Effect: lint.Diff, Evidence: "https://github.com/hashicorp/terraform/issues/8035"},
		Value:   when.Any(when.RefersTo("aws_nat_gateway", "id"), when.Matches(`^nat-[0-9a-f]+$`)),
		Reason:  "is a NAT gateway and is read back into another argument", Advice: "use nat_gateway_id",
		Fix:    func(gateway config.Field, _ string) fix.Fix { return fix.Rename(gateway, "nat_gateway_id") },
		Writes: lint.AttributesOf(types, strings.TrimSuffix(path, "gateway_id")+"nat_gateway_id"),
	}
}

func inSubnet(groups config.Field) bool { return groups.Block.Field("subnet_id").IsSet() == config.Yes }

// In a subnet, the provider sends whatever the list holds as ids.
var holdsSecurityGroupIDs = when.ValueFunc(func(groups config.Field) config.Truth {
	for _, group := range groups.Members() {
		if securityGroupID.Answer(group) == config.Yes || (group.Certain() && inSubnet(groups)) {
			return config.Yes
		}
	}
	return config.No
}, "subnet_id")

// mentionIn takes apart an argument that is written as a reference to one attribute. It returns the text before the attribute.
func mentionIn(field config.Field) (config.Mention, string, bool) {
	if !field.Whole() {
		return config.Mention{}, "", false
	}
	expr := field.Argument().Expr
	mention, ok := field.Block.Instance.Module.Mention(expr)
	owner, endsInAttribute := strings.CutSuffix(field.Block.Text(expr), "."+mention.Attribute)
	return mention, owner, ok && endsInAttribute
}

// otherAttribute is a Fix that takes another attribute of the same resource. The keys are TYPE.ATTRIBUTE.
func otherAttribute(instead map[string]string) func(config.Field, string) fix.Fix {
	return func(field config.Field, _ string) fix.Fix {
		mention, owner, ok := mentionIn(field)
		if !ok {
			return fix.Fix{}
		}
		attribute, listed := instead[mention.Resource.Type()+"."+mention.Attribute]
		if !listed {
			return fix.Fix{}
		}
		return fix.ReplaceIn(field, field.Argument().Expr.Range(), owner+"."+attribute)
	}
}

func toTemplateVersion(version config.Field, _ string) fix.Fix {
	alias, _ := version.Text()
	for _, link := range []string{"id", "name"} {
		if mention, template, ok := mentionIn(version.Block.Field(link)); ok && mention.Resource.Type() == "aws_launch_template" {
			return fix.Set(version.Block, version.Name, template+"."+strings.ToLower(alias[1:])+"_version")
		}
	}
	return fix.Fix{}
}
