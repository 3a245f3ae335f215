package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAWSRuntime = []drop{
	{
		pitfall: pitfall{
			Types: []string{"aws_codebuild_project"}, Path: "source.git_submodules_config",
			Fault:  "on a source that is no Git repository",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/codebuild/func.expandProjectSource.goindex",
		},
		When:   when.Equals("source.type", "CODEPIPELINE", "NO_SOURCE", "S3"),
		Reason: "is not sent for this type of source",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_codebuild_project"}, Path: "source.report_build_status", Fault: "on a source that takes no status",
			Effect: lint.Diff, Evidence: awsRepo + "issues/5485",
		},
		When:   when.Equals("source.type", "CODECOMMIT", "CODEPIPELINE", "NO_SOURCE", "S3"),
		Value:  when.OneOf("true"),
		Reason: "is not sent for this type of source",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_codedeploy_deployment_group"}, Path: "alarm_configuration", Fault: "switched off, with no alarms",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/deploy/func.flattenAlarmConfiguration.goindex",
		},
		When:   when.All(when.Is("alarm_configuration.enabled", when.Zero), when.Is("alarm_configuration.alarms", when.Zero)),
		Reason: "is switched off, has no alarms and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_codedeploy_deployment_group"}, Path: "auto_rollback_configuration",
			Fault:  "switched off, with no events",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/deploy/func.flattenAutoRollbackConfiguration.goindex",
		},
		When:   when.ZeroBlock(),
		Reason: "is switched off, has no events and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_task_definition"}, Path: "volume.efs_volume_configuration.root_directory",
			Fault:  "beside `authorization_config`",
			Effect: lint.Replaced, Fixed: "5.3.0", Evidence: awsRepo + "issues/26793",
		},
		When:   when.Set("volume.efs_volume_configuration.authorization_config"),
		Value:  when.Matches(`^/.`),
		Reason: `is sent as "/" beside authorization_config`,
		Advice: "set the directory on an access point",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_eks_access_entry"}, Path: "kubernetes_groups", Fault: "`[]` on a node's entry",
			Effect: lint.Diff, Evidence: "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2896",
		},
		When:   when.Equals("type", "EC2_LINUX", "EC2_WINDOWS", "FARGATE_LINUX"),
		Value:  when.Empty,
		Reason: "is read back with the groups that EKS gives to nodes",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function"}, Path: "image_config", Fault: "an empty block",
			Effect: lint.Diff, Fixed: "6.26.0", Evidence: awsRepo + "issues/45511",
		},
		When:   when.ZeroBlock(),
		Reason: "is empty and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function"}, Path: "snap_start", Fault: "`apply_on = \"None\"`",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/lambda/func.flattenSnapStart.goindex",
		},
		When:   when.Equals("snap_start.apply_on", "None"),
		Reason: "is switched off and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_function_url"}, Path: "cors", Fault: "an empty block",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/lambda/func.resourceFunctionURLCreate.goindex",
		},
		When:   when.EmptyBlock(),
		Reason: "is empty and is not sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_launch_template"}, Path: "iam_instance_profile", Fault: "an empty block",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex",
		},
		When:   when.EmptyBlock(),
		Reason: "is empty and is not sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_launch_template"}, Path: "monitoring", Fault: "an empty block",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex",
		},
		When:   when.EmptyBlock(),
		Reason: "is empty and is not sent",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_launch_template"}, Path: "placement", Fault: "an empty block",
			Effect: lint.Diff, Evidence: awsSource + "v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex",
		},
		When:   when.EmptyBlock(),
		Reason: "is empty and is not sent",
		Remove: safeFix,
	},
}
