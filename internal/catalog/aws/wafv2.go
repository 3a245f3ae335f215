package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var wafv2 = row.Set{
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_wafv2_web_acl"}, Path: "rule", Fault: "set by `aws_wafv2_web_acl_rule` or a rule group association",
				Effect: lint.Diff, Evidence: Repo.At("08136a9d302a").Page("wafv2_web_acl_rule"),
			},
			Children: []row.Child{
				{Type: "aws_wafv2_web_acl_rule", Via: "web_acl_arn", Listed: listedWebACLRule},
				{Type: "aws_wafv2_web_acl_rule_group_association", Via: "web_acl_arn", Listed: listedWebACLRuleGroup},
			},
		},
	},
}

var (
	listedWebACLRule      = &relation.Listing{Key: relation.Alike("name"), Content: relation.Alike("priority", "statement")}
	listedWebACLRuleGroup = &relation.Listing{Key: []relation.Counterpart{{Inline: "name", Standalone: "rule_name"}}, Content: relation.Alike("priority")}
)
