package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var attachmentDriftsGoogle = []sharedPart{
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_access_level"}, Path: "basic.conditions",
			Fault:  "set by `google_access_context_manager_access_level_condition`",
			Effect: lint.Diff, Evidence: googlePageOf("access_context_manager_access_level_condition"),
		},
		Names: []string{"name"},
		By:    []attachment{{Child: "google_access_context_manager_access_level_condition", Link: "access_level", Listed: listedLevelCondition}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"}, Path: "status.ingress_policies",
			Fault:  "or egress policies, or those of `spec`, set by a standalone policy",
			Effect: lint.Diff, Evidence: googlePageOf("access_context_manager_service_perimeter_ingress_policy"),
		},
		Names: []string{"name"},
		By: []attachment{
			{Child: "google_access_context_manager_service_perimeter_ingress_policy", Link: "perimeter", Listed: listedIngressPolicy},
			{Child: "google_access_context_manager_service_perimeter_egress_policy", Link: "perimeter", Part: "status.egress_policies", Listed: listedEgressPolicy},
			{Child: "google_access_context_manager_service_perimeter_dry_run_ingress_policy", Link: "perimeter", Part: "spec.ingress_policies", Listed: listedIngressPolicy},
			{Child: "google_access_context_manager_service_perimeter_dry_run_egress_policy", Link: "perimeter", Part: "spec.egress_policies", Listed: listedEgressPolicy},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_access_context_manager_service_perimeter"}, Path: "status.resources",
			Fault:  "or those of `spec`, set by a standalone perimeter resource",
			Effect: lint.Diff, Evidence: googlePageOf("access_context_manager_service_perimeter_resource"),
		},
		Names: []string{"name"},
		By: []attachment{
			{Child: "google_access_context_manager_service_perimeter_resource", Link: "perimeter_name", Entry: "resource"},
			{Child: "google_access_context_manager_service_perimeter_dry_run_resource", Link: "perimeter_name", Part: "spec.resources", Entry: "resource"},
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_ces_app"}, Path: "root_agent", Fault: "set by `google_ces_app_root_agent_association`",
			Effect: lint.Diff, Evidence: googlePageOf("ces_app_root_agent_association"),
		},
		Names: []string{"app_id"}, Scope: []string{"project", "location"},
		By: []attachment{{Child: "google_ces_app_root_agent_association", Link: "app_id", Entry: "agent_id", Spell: linkedName}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance"}, Path: "attached_disk", Fault: "set by `google_compute_attached_disk`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_attached_disk"),
		},
		Names: []string{"name"}, Scope: []string{"project", "zone"},
		By: []attachment{{Child: "google_compute_attached_disk", Link: "instance", Listed: listedAttachedDisk}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance"}, Path: "resource_policies",
			Fault:  "set by `google_compute_resource_policy_attachment`",
			Effect: lint.Diff, Evidence: googlePageOf("compute_resource_policy_attachment"),
		},
		Names: []string{"name"}, Scope: []string{"project", "zone"},
		By: []attachment{{Child: "google_compute_resource_policy_attachment", Link: "instance", Entry: "name", Spell: linkedName}},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_project"}, Path: "billing_account", Fault: "set by `google_billing_project_info`",
			Effect: lint.Diff, Evidence: googlePageOf("billing_project_info"),
		},
		Names: []string{"project_id"},
		By:    []attachment{{Child: "google_billing_project_info", Link: "project", Setting: "billing_account"}},
	},
}
