package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var ownershipsGoogle = []ownership{
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_access_levels", "google_access_context_manager_service_perimeters"}, Path: "parent",
			Fault:  "beside a single level or perimeter of the same policy",
			Effect: lint.Diff, Evidence: googlePageOf("access_context_manager_service_perimeters"),
		},
		Object: "all of their kind in the access policy",
		Rivals: []rival{
			{
				Type: "google_access_context_manager_access_level", Link: "parent", List: "access_levels",
				Owner: "google_access_context_manager_access_levels", OwnerLink: "parent",
				Listed: &listing{Key: alike("name"), Content: alike("title", "basic.conditions", "custom")},
			},
			{
				Type: "google_access_context_manager_service_perimeter", Link: "parent", List: "service_perimeters",
				Owner: "google_access_context_manager_service_perimeters", OwnerLink: "parent",
				Listed: &listing{Key: alike("name"), Content: alike("title", "status", "spec")},
			},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset_iam_binding", "google_bigquery_dataset_iam_policy"}, Path: "dataset_id",
			Fault:  "beside an authorized view",
			Effect: lint.SecondApply, Evidence: googlePageOf("bigquery_dataset_iam"),
		},
		Object: "the dataset's access list", Parent: config.Link{Parent: "google_bigquery_dataset", Names: []string{"dataset_id"}}, Scope: []string{"project"},
		Advice: "grant every role with google_bigquery_dataset_access",
		Rivals: []rival{authorizedView},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_bigquery_dataset_iam_member"}, Path: "dataset_id", Fault: "beside an authorized view",
			Effect: lint.SecondApply, Fixed: "6.39.0", Evidence: googleRepo + "blob/v6.50.0/CHANGELOG.md",
		},
		Object: "the dataset's access list", Parent: config.Link{Parent: "google_bigquery_dataset", Names: []string{"dataset_id"}}, Scope: []string{"project"},
		Advice: "grant every role with google_bigquery_dataset_access",
		Rivals: []rival{authorizedView},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_network_endpoints"}, Path: "network_endpoint_group",
			Fault:  "leaves out a `google_compute_network_endpoint`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_network_endpoints"),
		},
		Object: "all endpoints of the group", Parent: config.Link{Parent: "google_compute_network_endpoint_group"}, Scope: []string{"project", "zone"},
		Rivals: []rival{{Type: "google_compute_network_endpoint", Link: "network_endpoint_group", List: "network_endpoints.ip_address", Entry: "ip_address"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_project_metadata"}, Path: "project", Fault: "two for one project",
			Effect: lint.Diff, Evidence: googlePageOf("compute_project_metadata"),
		},
		Object: "all metadata of one project", Parent: config.Link{Parent: "google_project"}, Default: providersProject,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_project_metadata"}, Path: "project",
			Fault:  "leaves out the key of a `google_compute_project_metadata_item`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_project_metadata"),
		},
		Object: "all metadata of the project", Parent: config.Link{Parent: "google_project"}, Default: providersProject,
		Rivals: []rival{{Type: "google_compute_project_metadata_item", Link: "project", List: "metadata", Entry: "key"}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_project_usage_export_bucket"}, Path: "project", Fault: "two for one project",
			Effect: lint.Diff, Evidence: googlePageOf("project_usage_export_bucket"),
		},
		Object: "a project's one usage export", Parent: config.Link{Parent: "google_project"}, Default: providersProject, Advice: "keep one",
	},
}

// providersProject stands for the project of the provider's configuration. No project can have this id.
const providersProject = "(provider)"

var authorizedView = rival{Type: "google_bigquery_dataset_access", Link: "dataset_id", When: when.Set("view")}
