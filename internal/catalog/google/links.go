package google

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// links say how each parent can be named without a reference. They hold for every row that points to that parent.
var links = []config.Link{
	{Parent: "google_access_context_manager_access_level", Names: []string{"name"}},
	{Parent: "google_access_context_manager_service_perimeter", Names: []string{"name"}},
	{Parent: "google_bigquery_dataset", Names: []string{"dataset_id"}, Scope: []string{"project"}},
	{Parent: "google_ces_app", Names: []string{"app_id"}, Scope: []string{"project", "location"}},
	{Parent: "google_cloudfunctions_function", Names: []string{"name"}, Scope: []string{"project", "region"}},
	{Parent: "google_compute_instance", Names: []string{"name"}, Scope: []string{"project", "zone"}},
	{Parent: "google_compute_instance_group", Names: []string{"name"}, Scope: []string{"project", "zone"}},
	{Parent: "google_compute_network_endpoint_group", Names: []string{"name"}, Scope: []string{"project", "zone"}},
	{Parent: "google_compute_router_nat", Names: []string{"name"}, Scope: []string{"project", "region", "router"}},
	{Parent: "google_container_cluster", Names: []string{"name"}, Scope: []string{"project", "location"}},
	{Parent: "google_notebooks_instance", Names: []string{"name"}, Scope: []string{"project", "location"}},
	{Parent: "google_project", Names: []string{"project_id"}},
	{Parent: "google_pubsub_subscription", Names: []string{"name"}, Scope: []string{"project"}},
	{Parent: "google_pubsub_topic", Names: []string{"name"}, Scope: []string{"project"}},
	{Parent: "google_storage_bucket", Names: []string{"name"}},
}
