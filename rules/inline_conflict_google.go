package rules

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var inlineConflictsGoogle = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset"}, Path: "access",
			Fault:  "beside `google_bigquery_dataset_access` or an IAM resource",
			Effect: lint.Diff, Evidence: googlePageOf("bigquery_dataset_iam"),
		},
		Names: []string{"dataset_id"}, Scope: []string{"project"},
		By: []attachment{
			{Child: "google_bigquery_dataset_access", Link: "dataset_id", Listed: listedDatasetAccess},
			{Child: "google_bigquery_dataset_iam_binding", Link: "dataset_id", Listed: listedDatasetBinding},
			{Child: "google_bigquery_dataset_iam_member", Link: "dataset_id", Listed: listedDatasetMember},
			{Child: "google_bigquery_dataset_iam_policy", Link: "dataset_id", Listed: listedDatasetPolicy},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance_group"}, Path: "instances",
			Fault:  "beside `google_compute_instance_group_membership`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_instance_group_membership"),
		},
		Names: []string{"name"}, Scope: []string{"project", "zone"},
		By: []attachment{{Child: "google_compute_instance_group_membership", Link: "instance_group", Entry: "instance", Spell: linkedName}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_router_nat"}, Path: "nat_ips", Fault: "beside `google_compute_router_nat_address`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_router_nat_address"),
		},
		Names: []string{"name"}, Scope: []string{"project", "region", "router"}, Advice: "write initial_nat_ips instead",
		By: []attachment{{Child: "google_compute_router_nat_address", Link: "router_nat", Setting: "nat_ips", Spell: linkedName}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "node_config.oauth_scopes",
			Fault:  "the default pool is removed, and every standalone pool has other scopes",
			Effect: lint.Replaced, Evidence: googleRepo + "issues/2115",
		},
		Names: []string{"name"}, Scope: []string{"project", "location"}, OneDecides: true,
		ParentWhen: when.All(when.Equals("remove_default_node_pool", "true"), hasFullScopes),
		Advice:     "remove the cluster's node_config, or add it to ignore_changes",
		By:         []attachment{{Child: "google_container_node_pool", Link: "cluster", When: hasFullScopes, Setting: "node_config.oauth_scopes"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "node_pool", Fault: "beside `google_container_node_pool`",
			Effect: lint.Replaced, Evidence: googlePageOf("container_cluster"),
		},
		Names: []string{"name"}, Scope: []string{"project", "location"},
		Advice: "make every pool a google_container_node_pool, or add node_pool to ignore_changes",
		By:     []attachment{{Child: "google_container_node_pool", Link: "cluster", Listed: &listing{Key: alike("name")}}},
	},
}

// hasFullScopes leaves out short names such as "cloud-platform", which cannot be compared with URLs.
var hasFullScopes = when.Is("node_config.oauth_scopes", when.Contains(when.Text(func(scope string) bool {
	return strings.HasPrefix(scope, "https://")
})))
