package aws

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var ecs = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_service"}, Path: "task_definition", Fault: "a family without a revision",
				Effect: lint.Diff, Evidence: Repo.At("v3.49.0").File("aws/resource_aws_ecs_service.go#L653-L659"),
			},
			Value:  lacksTaskRevision,
			Reason: "has no revision and is read back with one",
			Advice: "use the task definition's arn, or add task_definition to ignore_changes",
		},
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_task_definition"}, Path: "volume.efs_volume_configuration.root_directory",
				Fault:  "beside `authorization_config`",
				Effect: lint.Replaced, Fixed: "5.3.0", Evidence: Repo.Issue(26793),
			},
			When:   when.Set("volume.efs_volume_configuration.authorization_config"),
			Value:  when.Matches(`^/.`),
			Reason: `is sent as "/" beside authorization_config`,
			Advice: "leave it out, and set the directory on an access point",
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions",
				Fault:  "`capabilities` without `add` or `drop`",
				Effect: lint.Replaced, Evidence: "https://github.com/hashicorp/terraform-aws-consul-ecs/issues/318",
			},
			Part:   when.Part{when.JSON, when.Each, when.Entry("linuxParameters"), when.Entry("capabilities"), when.Entries("add", "drop")},
			Reason: "is left out of a container's capabilities and ECS stores an empty list",
			Advice: "write both add and drop, or leave out capabilities",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions", Fault: "a FireLens container without `user`",
				Effect: lint.Replaced, Evidence: "https://github.com/cloudposse/terraform-aws-ecs-container-definition/pull/97",
			},
			Part:   when.Part{when.JSON, when.Each, when.Where(when.At(when.Entry("firelensConfiguration"), when.IsSet)), when.Entry("user")},
			Reason: `is left out of a FireLens container and ECS stores it as "0"`,
			Advice: `set user to "0"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions", Fault: "a health check's defaults left out",
				Effect: lint.Replaced, Fixed: "5.63.0", Evidence: "https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/148",
			},
			Part:   when.Part{when.JSON, when.Each, when.Entry("healthCheck"), when.Entries("interval", "retries", "timeout")},
			Advice: "set interval, retries and timeout, whose defaults are 30, 3 and 5",
		},
	},
	CloudManaged: []row.CloudManaged{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_service"}, Path: "capacity_provider_strategy", Fault: "left out, with no `launch_type`, in a cluster that has a default strategy",
				Effect: lint.Diff, Evidence: Repo.Issue(11351),
			},
			Value: when.Anything,
			When: when.All(
				when.Unset("capacity_provider_strategy", "launch_type"),
				when.Not(when.Equals("deployment_controller.type", "EXTERNAL")), when.Not(when.Equals("scheduling_strategy", "DAEMON")),
			),
			Movers: []row.Mover{
				{
					Type: "aws_ecs_cluster_capacity_providers", Via: "cluster_name", Through: &row.Through{Via: "cluster", Parent: "aws_ecs_cluster"},
					When: when.Set("default_capacity_provider_strategy"),
				},
				{Type: "aws_ecs_cluster", Through: &row.Through{Via: "cluster", Parent: "aws_ecs_cluster"}, When: when.Set("default_capacity_provider_strategy")},
			},
			Reason: "is filled in with the default strategy of", Outcome: "every later plan of %s tries to remove it",
			Advice: "repeat the strategy in the service, or add capacity_provider_strategy to ignore_changes", Ignore: row.IgnoreSafe,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_service"}, Path: "desired_count", Fault: "set or left out, with an autoscaling target",
				Effect: lint.Reverted, Evidence: row.TerraformRepo.Issue(10308),
			},
			Value: when.Anything, Movers: scalingTarget("ecs:service:DesiredCount"), Reason: "is moved by", Ignore: row.IgnoreAutoscaled,
		},
	},
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_ecs_cluster_capacity_providers"}, Path: "capacity_providers",
				Fault:  "keeps its capacity provider from being replaced",
				Effect: lint.Hazard, Evidence: Repo.At("18538e2d1d1f").Page("ecs_cluster_capacity_providers"),
			},
			Parents: []string{"aws_ecs_capacity_provider"}, Outcome: row.BlockedDeletion, NotReplacedBy: []string{"capacity_providers"},
		},
	},
}

// lacksTaskRevision passes a task definition's family, or its ARN without a revision.
var lacksTaskRevision = when.ValueFunc(func(field config.Field) config.Truth {
	// The id of the resource is the family, but that of the data source is the whole ARN.
	if reference := field.Reference(); reference != nil && reference.Instance.Type() == "aws_ecs_task_definition" {
		name := reference.Attribute()
		return config.TruthOf(name == "family" || name == "arn_without_revision" || (name == "id" && reference.Instance.Managed()))
	}
	return when.Text(func(text string) bool { return text != "" && !strings.Contains(stored.LastSegment(text), ":") }).Answer(field)
})
