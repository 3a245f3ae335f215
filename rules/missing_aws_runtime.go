package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAWSRuntime = []gap{
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions",
			Fault:  "`capabilities` without `add` or `drop`",
			Effect: lint.Replaced, Evidence: "https://github.com/hashicorp/terraform-aws-consul-ecs/issues/318",
		},
		Part:   when.Part{when.JSON, when.Each, when.Entry("linuxParameters"), when.Entry("capabilities"), when.Entries("add", "drop")},
		Reason: "is left out of a container's capabilities and ECS stores an empty list",
		Advice: "write both add and drop, or leave out capabilities",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions", Fault: "a FireLens container without `user`",
			Effect: lint.Replaced, Evidence: "https://github.com/cloudposse/terraform-aws-ecs-container-definition/pull/97",
		},
		Part:   when.Part{when.JSON, when.Each, when.Where(when.At(when.Entry("firelensConfiguration"), when.IsSet)), when.Entry("user")},
		Reason: `is left out of a FireLens container and ECS stores it as "0"`,
		Advice: `set user to "0"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_task_definition"}, Path: "container_definitions", Fault: "a health check's defaults left out",
			Effect: lint.Replaced, Fixed: "5.63.0", Evidence: "https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/148",
		},
		Part:   when.Part{when.JSON, when.Each, when.Entry("healthCheck"), when.Entries("interval", "retries", "timeout")},
		Advice: "set interval, retries and timeout, whose defaults are 30, 3 and 5",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function"}, Path: "logging_config.application_log_level", Fault: "left out with JSON logs",
			Effect: lint.Diff, Introduced: "5.32.0", Fixed: "5.36.0", Evidence: awsRepo + "issues/35301",
		},
		When:   when.Equals("logging_config.log_format", "JSON"),
		Shows:  "logging_config.log_format",
		Advice: `set application_log_level and system_log_level, whose default is "INFO"`,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function"}, Path: "logging_config.application_log_level",
			Fault:  "left out with JSON logs and `publish`",
			Effect: lint.Diff, Introduced: "5.36.0", Fixed: "6.2.0", Evidence: "https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/551",
		},
		When:   when.All(when.Equals("logging_config.log_format", "JSON"), when.Equals("publish", "true")),
		Shows:  "logging_config.log_format",
		Advice: `set application_log_level and system_log_level, whose default is "INFO"`,
	},
}
