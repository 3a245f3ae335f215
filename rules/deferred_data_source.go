package rules

import (
	"fmt"
	"iter"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

var deferredDataSource = &lint.Rule{
	Name:    "converge_deferred_data_source",
	Summary: "`depends_on` defers a data source that feeds an argument which forces replacement",
	Rows:    lint.Rows(replacingArguments),
	Check:   checkDeferredDataSources,
}

const (
	moduleDependsOnReport = terraformRepo + "issues/26383"
	dataDependsOnReport   = "https://github.com/claranet/terraform-azurerm-aks/issues/1"
)

var replacingArguments = []pitfall{
	replacing("vpc_id", moduleDependsOnReport, "aws_security_group", "aws_subnet", "aws_route_table", "aws_lb_target_group", "aws_vpc_endpoint"),
	replacing("cidr_blocks", moduleDependsOnReport, "aws_security_group_rule"),
	replacing("availability_zone", moduleDependsOnReport, "aws_subnet", "aws_ebs_volume"),
	replacing("ami", moduleDependsOnReport, "aws_instance"),
	replacing("subnet_id", moduleDependsOnReport, "aws_instance", "aws_nat_gateway"),
	replacing("policy_arn", moduleDependsOnReport, "aws_iam_role_policy_attachment"),
	replacing("zone_id", moduleDependsOnReport, "aws_route53_record"),
	replacing("scope", dataDependsOnReport, "azurerm_role_assignment"),
	replacing("principal_id", dataDependsOnReport, "azurerm_role_assignment"),
	replacing("key_vault_id", dataDependsOnReport, "azurerm_key_vault_secret", "azurerm_key_vault_key", "azurerm_key_vault_access_policy"),
	replacing("object_id", dataDependsOnReport, "azurerm_key_vault_access_policy"),
	replacing("subnet_id", dataDependsOnReport, "azurerm_private_endpoint"),
	replacing("location", dataDependsOnReport, "azurerm_storage_account", "azurerm_virtual_network", "azurerm_key_vault", "azurerm_kubernetes_cluster",
		"azurerm_network_security_group", "azurerm_public_ip", "azurerm_network_interface", "azurerm_linux_virtual_machine",
		"azurerm_windows_virtual_machine", "azurerm_private_endpoint", "azurerm_log_analytics_workspace"),
	replacing("member", terraformRepo+"issues/20484",
		"google_project_iam_member", "google_storage_bucket_iam_member", "google_service_account_iam_member", "google_kms_crypto_key_iam_member"),
	replacing("boot_disk.initialize_params.image", terraformRepo+"issues/20484", "google_compute_instance"),
}

func replacing(path, evidence string, types ...string) pitfall {
	return pitfall{Types: types, Path: path, Fault: "from a data source under `depends_on`", Effect: lint.Hazard, Evidence: evidence}
}

// deferredSources yields the data sources that a value comes from and that may be read only during apply.
// One that is given an attribute of such a data source has to wait too, and comes with the first one's deferral.
func deferredSources(value *config.Value) iter.Seq2[*config.Instance, config.Deferral] {
	return func(yield func(*config.Instance, config.Deferral) bool) {
		for _, ingredient := range lookupsIn(value) {
			source := ingredient.Reference.Instance
			deferral, deferred := firstDeferral(source)
			if !ingredient.Certain {
				deferral.Assumptions = append(slices.Clip(deferral.Assumptions), config.Assumption())
			}
			if deferred && !yield(source, deferral) {
				return
			}
		}
	}
}

// lookupsIn returns the attributes of data sources that go into a value.
func lookupsIn(value *config.Value) []config.Ingredient {
	return slices.DeleteFunc(value.Ingredients(), func(ingredient config.Ingredient) bool {
		// Terraform knows a data source's own arguments before it reads it.
		reference := ingredient.Reference
		return reference == nil || reference.Written || ingredient.OnlyPresence || reference.Instance.Declaration.Type != "data"
	})
}

// firstDeferral returns the nearest depends_on among a data source and those that it is given values of, or else its own deferral.
func firstDeferral(source *config.Instance) (config.Deferral, bool) {
	const mostSources = 20
	queue := []*config.Instance{source}
	var enqueue func(*config.Block)
	enqueue = func(block *config.Block) {
		for _, field := range block.Arguments() {
			for _, ingredient := range lookupsIn(field.Value) {
				if earlier := ingredient.Reference.Instance; len(queue) < mostSources && !slices.Contains(queue, earlier) {
					queue = append(queue, earlier)
				}
			}
		}
		for _, child := range block.Children() {
			enqueue(child)
		}
	}
	for i := 0; i < len(queue); i++ {
		if deferral, _ := queue[i].Deferral(); deferral.Cause == config.DependsOn {
			return deferral, true
		}
		enqueue(&queue[i].Block)
	}
	return source.Deferral()
}

func checkDeferredDataSources(pass *lint.Pass) {
	if !pass.Declares(func(d *syntax.Declaration) bool {
		return d.Type != "resource" && d.Body.Attributes["depends_on"] != nil
	}) {
		return
	}
	for i := range replacingArguments {
		row := &replacingArguments[i]
		for _, instance := range pass.Instances(row.Types...) {
			for _, field := range instance.Fields(row.Path) {
				checkReplacingArgument(pass, row, field)
			}
		}
	}
}

func checkReplacingArgument(pass *lint.Pass, row *pitfall, field config.Field) {
	instance := field.Block.Instance
	for source, deferral := range deferredSources(field.Value) {
		if deferral.Cause != config.DependsOn || config.Together(instance.Existence, source.Existence) == config.No || instance.Ignores(field.Path()) {
			continue
		}
		pass.Report(lint.Finding{
			Pitfall: row, Place: lint.Range(instance, deferral.Range), With: []lint.Place{lint.Need(field)}, Causes: deferral.Assumptions,
			Message: fmt.Sprintf("depends_on of %s puts off reading %s until apply whenever %s has a change, and then %s is unknown and %s is replaced; "+
				"drop the depends_on, or pass in the value that is looked up", deferral.Owner.Address(), source.Address(), deferral.On, field.Name, instance.Address()),
		})
	}
}
