package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var dependents = []dependent{
	{
		pitfall: pitfall{
			Types: []string{"aws_api_gateway_deployment"}, Path: "rest_api_id", Fault: "nothing redeploys when the API changes",
			Effect: lint.Hazard, Evidence: awsPageAt("01606926a0c0", "api_gateway_deployment"),
		},
		Parents: []string{"aws_api_gateway_rest_api"}, Loss: staleSnapshot, NoHelp: []string{"rest_api_id"},
		When: when.Unset("triggers", "variables", "stage_description"), Advice: "put a hash of the API's definition in triggers",
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_appautoscaling_policy"}, Path: "resource_id", Fault: "goes with its scaling target",
			Effect: lint.Hazard, Evidence: awsRepo + "issues/240",
		},
		Parents: []string{"aws_appautoscaling_target"}, Names: []string{"resource_id"}, Scope: []string{"scalable_dimension"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_appautoscaling_target"}, Path: "resource_id", Fault: "goes with its ECS service",
			Effect: lint.Hazard, Evidence: awsRepo + "issues/14254",
		},
		Parents: []string{"aws_ecs_service"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_db_proxy_default_target_group", "aws_db_proxy_target"}, Path: "db_proxy_name", Fault: "goes with its proxy",
			Effect: lint.Hazard, Evidence: awsRepo + "pull/45793",
		},
		Parents: []string{"aws_db_proxy"}, Names: []string{"name"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_ecs_cluster_capacity_providers"}, Path: "capacity_providers",
			Fault:  "keeps its capacity provider from being replaced",
			Effect: lint.Hazard, Evidence: awsPageAt("18538e2d1d1f", "ecs_cluster_capacity_providers"),
		},
		Parents: []string{"aws_ecs_capacity_provider"}, Loss: blockedDeletion, NoHelp: []string{"capacity_providers"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_imagebuilder_image_pipeline"}, Path: "image_recipe_arn", Fault: "keeps its recipe from being replaced",
			Effect: lint.Hazard, Introduced: "5.74.0", Evidence: awsRepo + "issues/40057",
		},
		Parents: []string{"aws_imagebuilder_image_recipe"}, Loss: blockedDeletion, NoHelp: []string{"image_recipe_arn"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_alias"}, Path: "function_name", Fault: "goes with its function",
			Effect: lint.Hazard, Evidence: "https://github.com/hashicorp/terraform/issues/37184",
		},
		Parents: []string{"aws_lambda_function"}, Names: []string{"function_name"}, NoHelp: []string{"function_version", "description"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_permission"}, Path: "function_name", Fault: "goes with its function",
			Effect: lint.Hazard, Evidence: awsRepo + "issues/46632",
		},
		Parents: []string{"aws_lambda_function"}, Names: []string{"function_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_lambda_permission"}, Path: "qualifier", Fault: "goes with its alias",
			Effect: lint.Hazard, Evidence: awsRepo + "issues/12917",
		},
		Parents: []string{"aws_lambda_alias"}, Names: []string{"name"}, Scope: []string{"function_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_eventhub", "azurerm_eventhub_namespace_authorization_rule"}, Path: "namespace_name",
			Fault:  "goes with its namespace",
			Effect: lint.Hazard, Evidence: azurermRepo + "issues/4869",
		},
		Parents: []string{"azurerm_eventhub_namespace"}, Names: []string{"name"}, Scope: []string{"resource_group_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_eventhub_authorization_rule", "azurerm_eventhub_consumer_group"}, Path: "eventhub_name",
			Fault:  "goes with its event hub",
			Effect: lint.Hazard, Evidence: azurermRepo + "issues/5296",
		},
		Parents: []string{"azurerm_eventhub"}, Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"azurerm_linux_function_app", "azurerm_linux_web_app", "azurerm_windows_function_app",
				"azurerm_windows_web_app",
			}, Path: "service_plan_id",
			Fault:  "keeps its plan from being replaced",
			Effect: lint.Hazard, Evidence: azurermRepo + "issues/18315",
		},
		Parents: []string{"azurerm_service_plan"}, Loss: blockedDeletion, NoHelp: []string{"service_plan_id"},
		Advice: "give the plan create_before_destroy, and a new name when it is replaced",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_servicebus_queue_authorization_rule"}, Path: "queue_name", Fault: "goes with its queue",
			Effect: lint.Hazard, Fixed: "3.0.0", Evidence: azurermRepo + "issues/5606",
		},
		Parents: []string{"azurerm_servicebus_queue"}, Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_servicebus_subscription"}, Path: "topic_name", Fault: "goes with its topic",
			Effect: lint.Hazard, Fixed: "3.0.0", Evidence: azurermRepo + "issues/4710",
		},
		Parents: []string{"azurerm_servicebus_topic"}, Names: []string{"name"}, Scope: []string{"namespace_name", "resource_group_name"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"google_cloudfunctions_function_iam_binding", "google_cloudfunctions_function_iam_member", "google_cloudfunctions_function_iam_policy",
			}, Path: "cloud_function",
			Fault:  "goes with its function",
			Effect: lint.Hazard, Evidence: googleRepo + "issues/11650",
		},
		Parents: []string{"google_cloudfunctions_function"}, Names: []string{"name"}, Scope: []string{"project", "region"},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance_group"}, Path: "instances", Fault: "loses an instance that is replaced",
			Effect: lint.Hazard, Evidence: googleRepo + "issues/4705",
		},
		Parents: []string{"google_compute_instance"}, Loss: droppedMember, NoHelp: []string{"instances"},
		Advice: "use google_compute_instance_group_membership with replace_triggered_by",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance_group_membership", "google_compute_network_endpoint"}, Path: "instance",
			Fault:  "goes with its instance",
			Effect: lint.Hazard, Evidence: googlePageOf("compute_instance_group_membership"),
		},
		Parents: []string{"google_compute_instance"}, Names: []string{"name"}, Scope: []string{"project", "zone"},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_network_endpoints"}, Path: "network_endpoints.instance",
			Fault:  "loses an instance that is replaced",
			Effect: lint.Hazard, Evidence: googlePageOf("compute_network_endpoints"),
		},
		Parents: []string{"google_compute_instance"}, Loss: droppedMember,
	},
	{
		pitfall: pitfall{
			Types: []string{
				"google_iap_tunnel_instance_iam_binding", "google_iap_tunnel_instance_iam_member", "google_iap_tunnel_instance_iam_policy",
			}, Path: "instance",
			Fault:  "goes with its instance",
			Effect: lint.Hazard, Evidence: googleRepo + "issues/5727",
		},
		Parents: []string{"google_compute_instance"}, Names: []string{"name"}, Scope: []string{"project", "zone"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"google_compute_instance_iam_binding", "google_compute_instance_iam_member", "google_notebooks_instance_iam_binding",
				"google_notebooks_instance_iam_member",
			}, Path: "instance_name",
			Fault:  "goes with its instance",
			Effect: lint.Hazard, Evidence: googleRepo + "issues/7235",
		},
		Parents: []string{"google_compute_instance", "google_notebooks_instance"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"google_pubsub_subscription_iam_binding", "google_pubsub_subscription_iam_member", "google_pubsub_subscription_iam_policy",
			}, Path: "subscription",
			Fault:  "goes with its subscription",
			Effect: lint.Hazard, Evidence: googleRepo + "issues/2301",
		},
		Parents: []string{"google_pubsub_subscription"}, Names: []string{"name"}, Scope: []string{"project"},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_pubsub_topic_iam_binding", "google_pubsub_topic_iam_member", "google_pubsub_topic_iam_policy"}, Path: "topic",
			Fault:  "goes with its topic",
			Effect: lint.Hazard, Evidence: "https://github.com/gke-labs/kube-agents/issues/1059",
		},
		Parents: []string{"google_pubsub_topic"}, Names: []string{"name"}, Scope: []string{"project"},
	},
	{
		pitfall: pitfall{
			Types: []string{
				"google_storage_bucket_iam_binding", "google_storage_bucket_iam_member", "google_storage_bucket_iam_policy",
			}, Path: "bucket",
			Fault:  "goes with its bucket",
			Effect: lint.Hazard, Evidence: "https://github.com/terraform-google-modules/terraform-google-cloud-storage/issues/430",
		},
		Parents: []string{"google_storage_bucket"}, Names: []string{"name"},
	},
}
