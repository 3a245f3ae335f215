package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

const googleResourceDocs = googleRepo + "blob/v7.45.0/website/docs/r/"

var movedGoogle = []moved{
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance_group_manager", "google_compute_region_instance_group_manager"}, Path: "target_size",
			Fault: "set, with an autoscaler", Effect: lint.Reverted, Evidence: googleResourceDocs + "compute_instance_group_manager.html.markdown",
		},
		By: []mover{
			{Type: "google_compute_autoscaler", Path: "target", When: computeAutoscalerActs},
			{Type: "google_compute_region_autoscaler", Path: "target", When: computeAutoscalerActs},
		},
		Reason: "is moved by", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_node_pool"}, Path: "node_count", Fault: "set, with `autoscaling`",
			Effect: lint.Reverted, Evidence: googleResourceDocs + "container_node_pool.html.markdown",
		},
		When: when.All(
			when.Set("autoscaling"), when.Not(when.Equals("ignore_node_count_changes", "true")),
			roomBetween("autoscaling", "min_node_count", "max_node_count"), roomBetween("autoscaling", "total_min_node_count", "total_max_node_count"),
		),
		Reason: "is moved by the cluster autoscaler", Ignore: IgnoreAutoscaled,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_node_pool"}, Path: "version", Fault: "a full version, with `auto_upgrade`",
			Effect: lint.Reverted, Evidence: googleResourceDocs + "container_node_pool.html.markdown",
		},
		Value: when.Matches(`-gke\.\d+$`), When: when.Equals("management.auto_upgrade", "true"),
		Reason: "is moved by auto_upgrade", Advice: "leave it out, or set auto_upgrade = false",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_secret_manager_secret", "google_secret_manager_regional_secret"}, Path: "rotation.next_rotation_time",
			Fault: "a fixed time, with a rotation period", Effect: lint.Reverted, Evidence: googleResourceDocs + "secret_manager_secret.html.markdown",
		},
		Value: when.Matches(`^\d`), When: when.Set("rotation.rotation_period"),
		Reason: "is advanced at each rotation", Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_sql_database_instance"}, Path: "settings.disk_size", Fault: "set, with `disk_autoresize` on or left out",
			Effect: lint.Replaced, Fixed: "7.4.0", Evidence: googleRepo + "pull/24399",
		},
		When:   when.All(notSwitchedOff("settings.disk_autoresize"), roomBetween("settings", "disk_size", "disk_autoresize_limit")),
		Reason: "is raised by disk_autoresize when the disk fills", Outcome: "the next apply replaces %s to shrink it", Ignore: IgnoreSafe,
	},
}

var computeAutoscalerActs = when.All(
	when.Unless(when.Equals("autoscaling_policy.mode", "OFF")), roomBetween("autoscaling_policy", "min_replicas", "max_replicas"),
)
