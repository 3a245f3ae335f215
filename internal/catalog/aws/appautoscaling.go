package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var appautoscaling = row.Set{
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_appautoscaling_policy"}, Path: "resource_id", Fault: "goes with its scaling target",
				Effect: lint.Hazard, Evidence: Repo.Issue(240),
			},
			Parents: []string{"aws_appautoscaling_target"},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_appautoscaling_target"}, Path: "resource_id", Fault: "goes with its ECS service",
				Effect: lint.Hazard, Evidence: Repo.Issue(14254),
			},
			Parents: []string{"aws_ecs_service"},
		},
	},
}
