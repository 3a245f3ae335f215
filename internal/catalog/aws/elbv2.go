package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var elbv2 = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_alb_listener", "aws_lb_listener"}, Path: "default_action.forward", Fault: "a single target group",
				Effect: lint.Diff, Fixed: "5.36.0", Evidence: Repo.Issue(35671),
			},
			When:   when.All(when.Set("default_action.forward.target_group"), when.Not(when.AtLeast(2, "default_action.forward.target_group"))),
			Reason: "has one target group and is read back as target_group_arn",
			Advice: "set target_group_arn in its place",
		},
	},
	InUse: []row.InUse{
		{
			Pitfall: row.InUsePitfall(Repo.Issue(1315), lbTargetGroups...),
			UsedBy: []row.User{
				row.UsedAt("default_action.target_group_arn", lbListeners...), row.UsedAt("default_action.forward.target_group.arn", lbListeners...),
				row.UsedAt("action.target_group_arn", lbListenerRules...), row.UsedAt("action.forward.target_group.arn", lbListenerRules...),
			},
			Change: "a new name, port or protocol", Name: "name",
		},
	},
	FixedName: []row.FixedName{
		{Pitfall: row.FixedNamePitfall("https://github.com/terraform-aws-modules/terraform-aws-alb/issues/251", lbTargetGroups...), Varies: []string{"port"}},
	},
}

var (
	lbListenerRules = []string{"aws_lb_listener_rule", "aws_alb_listener_rule"}
	lbTargetGroups  = []string{"aws_lb_target_group", "aws_alb_target_group"}
)

var lbListeners = []string{"aws_lb_listener", "aws_alb_listener"}
