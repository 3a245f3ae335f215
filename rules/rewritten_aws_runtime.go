package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSRuntime = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"aws_ecr_repository_creation_template"}, Path: "prefix", Fault: "a final slash",
			Effect: lint.Replaced, Evidence: awsReadBack + "#L6086",
		},
		Stored: func(written string) string { return strings.TrimSuffix(written, "/") },
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_service"}, Path: "task_definition", Fault: "a family without a revision",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/ecs/func.resourceServiceFlatten.goindex",
		},
		Value:  lacksTaskRevision,
		Reason: "has no revision and is read back with one",
		Advice: "use the task definition's arn, or add task_definition to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function_url"}, Path: "cors.allow_headers", Fault: "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: "https://github.com/go-to-k/cdk-real-drift/issues/874",
		},
		Part:   eachOwnText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function_url"}, Path: "cors.expose_headers", Fault: "upper case, stored in lower case",
			Effect: lint.Diff, Evidence: "https://github.com/go-to-k/cdk-real-drift/issues/874",
		},
		Part:   eachOwnText,
		Stored: strings.ToLower,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_permission"}, Path: "function_name", Fault: "an ARN with an alias or a version",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/38558",
		},
		Value: when.Any(
			when.Matches(`^arn:.*:function:[^:]+:[^:]+$`),
			when.RefersTo("aws_lambda_alias", "arn"),
			when.RefersTo("aws_lambda_function", "qualified_arn"),
		),
		Reason: "is read back without its alias or version",
		Advice: "name the function here, and the alias or version in qualifier",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_synthetics_canary"}, Path: "schedule.expression", Fault: "an hour given in minutes",
			Effect: lint.Diff, Evidence: awsReadBack + "#L5993",
		},
		Stored: spelt(map[string]string{"rate(60 minutes)": "rate(1 hour)"}),
	},
}

// lacksTaskRevision passes a task definition's family, or its ARN without a revision.
var lacksTaskRevision = when.ValueFunc(func(field config.Field) config.Truth {
	// The id of the resource is the family, but that of the data source is the whole ARN.
	if reference := field.Reference(); reference != nil && reference.Instance.Type() == "aws_ecs_task_definition" {
		name := reference.Attribute()
		return config.TruthOf(name == "family" || name == "arn_without_revision" || (name == "id" && reference.Instance.Managed()))
	}
	return when.Text(func(text string) bool { return text != "" && !strings.Contains(lastSegment(text), ":") }).Answer(field)
})
