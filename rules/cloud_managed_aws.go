package rules

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var movedAWS = []moved{
	{
		pitfall: pitfall{
			Types: []string{"aws_autoscaling_group"}, Path: "desired_capacity", Fault: "set, with a scaling policy, a schedule or ECS managed scaling",
			Effect: lint.Reverted, Evidence: "https://github.com/infrablocks/terraform-aws-ecs-cluster/issues/69",
		},
		When:   roomBetween("", "min_size", "max_size"),
		Paused: when.Is("suspended_processes", when.Contains(when.OneOf("AlarmNotification", "ScheduledActions"))),
		By: []mover{
			{
				Type: "aws_autoscaling_policy", Path: "autoscaling_group_name", Names: []string{"name"}, When: notSwitchedOff("enabled"),
				DrivenBy: []driver{{Type: "aws_cloudwatch_metric_alarm", Path: "alarm_actions"}},
			},
			{
				Type: "aws_autoscaling_schedule", Path: "autoscaling_group_name", Names: []string{"name"},
				When: when.Not(when.Equals("desired_capacity", "-1")),
			},
			{
				Type: "aws_ecs_capacity_provider", Path: "auto_scaling_group_provider.auto_scaling_group_arn",
				When: when.Equals("auto_scaling_group_provider.managed_scaling.status", "ENABLED"),
			},
		},
		Reason: "is moved by", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_instance"}, Path: "engine_version", Fault: "a full minor version, with automatic minor upgrades: the downgrade is refused",
			Effect: lint.Reverted, Evidence: awsRepo + "pull/49496",
		},
		When: when.All(notSwitchedOff("auto_minor_version_upgrade"), when.Any(
			when.All(when.Equals("engine", "postgres"), when.Is("engine_version", when.Matches(`^(\d\d\.\d+|9\.\d\.\d+)$`))),
			when.All(when.Equals("engine", "mysql", "mariadb"), when.Is("engine_version", when.Matches(`^\d+\.\d+\.\d+$`))),
		)),
		Reason:  "names a minor version that RDS upgrades by itself",
		Outcome: "the next apply of %s then asks for a downgrade and fails",
		Advice:  "leave out the last part of the version, or set auto_minor_version_upgrade = false",
	},
	scaledTable("read_capacity", "dynamodb:table:ReadCapacityUnits"),
	scaledTable("write_capacity", "dynamodb:table:WriteCapacityUnits"),
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_service"}, Path: "capacity_provider_strategy", Fault: "left out, with no `launch_type`, in a cluster that has a default strategy",
			Effect: lint.Diff, Evidence: awsRepo + "issues/11351",
		},
		Value: when.Anything,
		When: when.All(
			when.Unset("capacity_provider_strategy", "launch_type"),
			when.Not(when.Equals("deployment_controller.type", "EXTERNAL")), when.Not(when.Equals("scheduling_strategy", "DAEMON")),
		),
		By: []mover{
			{
				Type: "aws_ecs_cluster_capacity_providers", Path: "cluster_name", Names: []string{"name"}, Via: &hop{"cluster", "aws_ecs_cluster"},
				When: when.Set("default_capacity_provider_strategy"),
			},
			{Type: "aws_ecs_cluster", Names: []string{"name"}, Via: &hop{"cluster", "aws_ecs_cluster"}, When: when.Set("default_capacity_provider_strategy")},
		},
		Reason: "is filled in with the default strategy of", Outcome: "every later plan of %s tries to remove it",
		Advice: "repeat the strategy in the service, or add capacity_provider_strategy to ignore_changes", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_service"}, Path: "desired_count", Fault: "set or left out, with an autoscaling target",
			Effect: lint.Reverted, Evidence: "https://github.com/hashicorp/terraform/issues/10308",
		},
		Value: when.Anything, By: scalingTarget("ecs:service:DesiredCount"), Reason: "is moved by", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_eks_node_group"}, Path: "scaling_config.desired_size", Fault: "set, on a group that is tagged for the cluster autoscaler",
			Effect: lint.Reverted, Notice: true, Evidence: awsRepo + "blob/07e0d0b940f57c782f8fcc9ccfd8b19f59383b51/website/docs/r/eks_node_group.html.markdown",
		},
		When: when.All(
			when.Is("tags", when.At(when.Entry("k8s.io/cluster-autoscaler/enabled"), when.OneOfFold("true"))),
			roomBetween("scaling_config", "min_size", "max_size"),
		),
		Reason: "is moved by the cluster autoscaler that the tags ask for", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_elasticache_replication_group"}, Path: "num_cache_clusters", Fault: "set, with replicas added as `aws_elasticache_cluster`",
			Effect: lint.Diff, Evidence: elastiCacheGroupDocs,
		},
		By:     []mover{{Type: "aws_elasticache_cluster", Path: "replication_group_id", Names: []string{"replication_group_id"}}},
		Reason: "is raised by", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_instance"}, Path: "associate_public_ip_address", Fault: "`false`, with an Elastic IP",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/37318",
		},
		Value: when.OneOf("false"),
		By: []mover{
			{Type: "aws_eip", Path: "instance", When: when.Unset("network_interface")},
			{Type: "aws_eip_association", Path: "instance_id", When: when.Unset("network_interface_id")},
		},
		Reason: "is read back as true because of", Ignore: IgnoreDisregarded,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster"}, Path: "engine_version", Fault: "taken from the global cluster, which upgrades its members itself",
			Effect: lint.Reverted, Notice: true, Evidence: awsRepo + "issues/21879",
		},
		Value: when.RefersTo("aws_rds_global_cluster", "engine_version"), When: when.Set("global_cluster_identifier"),
		Reason:  "is upgraded by the global cluster in the middle of the apply",
		Outcome: `an upgrade of %s can end in "inconsistent final plan"`, Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster"}, Path: "global_cluster_identifier", Fault: "left out, on the source of a global cluster",
			Effect: lint.Diff, Evidence: awsRepo + "blob/0148137dc6fb802b97b74036846777ab15c0f9ad/website/docs/r/rds_global_cluster.html.markdown",
		},
		Value: when.IsUnset, By: []mover{{Type: "aws_rds_global_cluster", Path: "source_db_cluster_identifier"}},
		Reason: "is filled in by", Outcome: "the next apply takes %s out of the global cluster", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster"}, Path: "replication_source_identifier", Fault: "left out, on a secondary of a global cluster",
			Effect: lint.Diff, Evidence: awsRepo + "pull/40921",
		},
		// A primary needs a user or something to be restored from.
		Value:  when.IsUnset,
		When:   when.All(when.Set("global_cluster_identifier"), when.Unset("master_username", "snapshot_identifier", "restore_to_point_in_time")),
		Reason: "is filled in on a secondary of a global cluster", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_s3_object", "aws_s3_bucket_object"}, Path: "etag", Fault: "set, in a bucket that encrypts with KMS by default",
			Effect: lint.Diff, FixNeeds: sourceHashReleases,
			Evidence: "https://github.com/aws-solutions-library-samples/cloud-intelligence-dashboards-framework/pull/679",
		},
		When: when.Unset("server_side_encryption"),
		By: []mover{{
			Type: "aws_s3_bucket_server_side_encryption_configuration", Path: "bucket", Names: []string{"bucket"}, Via: &hop{"bucket", "aws_s3_bucket"},
			When: when.Equals("rule.apply_server_side_encryption_by_default.sse_algorithm", "aws:kms", "aws:kms:dsse"),
		}},
		Reason: "is not the tag that S3 gives an object under the KMS encryption of", Advice: useSourceHash, Rename: "source_hash",
	},
}

const elastiCacheGroupDocs = awsRepo + "blob/00a35305dc1b297a6fcdecdfbba33f1e63c3da39/website/docs/r/elasticache_replication_group.html.markdown"

func scaledTable(capacity, dimension string) moved {
	return moved{
		pitfall: pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: capacity, Fault: "set, with an autoscaling target",
			Effect: lint.Reverted, Evidence: awsRepo + "blob/014ed70ef926d19dd400b23f513e99668f00edb8/website/docs/r/dynamodb_table.html.markdown",
		},
		When: when.Not(when.Equals("billing_mode", "PAY_PER_REQUEST")),
		By:   scalingTarget(dimension), Reason: "is moved by", Ignore: IgnoreAutoscaled,
	}
}

func scalingTarget(dimension string) []mover {
	return []mover{{
		Type: "aws_appautoscaling_target", Path: "resource_id", Names: []string{"name"}, Finds: inResourceID,
		When: when.All(when.Equals("scalable_dimension", dimension), roomBetween("", "min_capacity", "max_capacity")),
		DrivenBy: []driver{
			{Type: "aws_appautoscaling_policy", Path: "resource_id", MayNameIt: true},
			{Type: "aws_appautoscaling_scheduled_action", Path: "resource_id", MayNameIt: true},
		},
	}}
}

// inResourceID finds the resource at the end of an id such as "service/CLUSTER/NAME".
func inResourceID(id config.Field, link config.Link) []config.Target {
	targets := namedInResourceID(id, link)
	if !id.Block.Instance.Module.Tree().General() {
		return targets
	}
	// Any other input in the id can make it that of another resource.
	_, parts := id.Function()
	return slices.DeleteFunc(targets, func(target config.Target) bool {
		return slices.ContainsFunc(parts, func(part *config.Value) bool {
			own := []config.Identity{target.Instance.Field("name").Identity(), target.Instance.Field("cluster").Identity()}
			return !part.Known() && part.FromInput() && part.Reference() == nil && !slices.Contains(own, part.Identity())
		})
	})
}

func namedInResourceID(id config.Field, link config.Link) []config.Target {
	var targets []config.Target
	for _, ingredient := range id.Ingredients() {
		reference := ingredient.Reference
		if ingredient.Certain && reference != nil && reference.Instance.Managed() && reference.Instance.Type() == link.Parent &&
			slices.Contains([]string{"name", "id", "arn"}, reference.Attribute()) {
			targets = append(targets, config.Target{Instance: reference.Instance, Field: id, Reference: reference})
		}
	}
	if targets != nil {
		return targets
	}
	name := id
	if text, known := id.Text(); known {
		name.Value = id.Block.Evaluate(&hclsyntax.LiteralValueExpr{Val: cty.StringVal(lastSegment(text)), SrcRange: id.Range()})
	} else if function, parts := id.Function(); function == "template" && len(parts) > 1 {
		if before, _ := parts[len(parts)-2].Text(); strings.HasSuffix(before, "/") {
			name.Value = parts[len(parts)-1]
		}
	}
	// Services of one name are in different clusters.
	if targets = name.Targets(link); len(targets) > 1 {
		return nil
	}
	return targets
}
