package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/policy"
)

var policySetTrigger = &lint.Rule{
	Name:    "converge_policy_set_trigger",
	Summary: "An Azure Policy set with computed parameter names, and nothing that replaces it when they change",
	Rows:    []lint.Row{untriggeredPolicySet},
	Check:   checkSetTriggers,
}

var untriggeredPolicySet = &pitfall{
	Types: policy.SetTypes, Path: "parameters", Fault: "callers or members decide the names, and there is no `replace_triggered_by`",
	Effect: lint.MayFail, Evidence: policyAsCodeRepo + "issues/50",
}

func checkSetTriggers(pass *lint.Pass) {
	if pass.Baseline != nil {
		return
	}
	for _, set := range pass.Instances(policy.SetTypes...) {
		if len(set.Triggers()) > 0 || followsContent(set.Field("name").Value) {
			continue
		}
		parameters := set.Field("parameters")
		if deciders := namesDecidedBy(parameters); deciders != "" {
			pass.Report(lint.Finding{
				Pitfall: untriggeredPolicySet, Place: lint.Argument(parameters), Diff: parameters.Path(), Fix: signatureTrigger(parameters),
				Message: fmt.Sprintf("%s decide the parameters of %s, and Azure refuses an update that removes, renames or retypes one; "+
					"set the baseline option to be told of such a change, or add a terraform_data of the names and types to replace_triggered_by",
					deciders, set.Address()),
			})
		}
	}
}

// namesDecidedBy says who decides which parameters there are, or "" if their names are written out.
func namesDecidedBy(parameters config.Field) string {
	document := parameters.JSON()
	if slices.ContainsFunc(document.KeyIngredients(), func(ingredient config.Ingredient) bool {
		return ingredient.Reference != nil && strings.HasPrefix(ingredient.Reference.Instance.Type(), "azurerm_policy_definition")
	}) {
		return "member definitions"
	}
	// An input that goes into a text of JSON fills in values, as far as can be told.
	function, _ := parameters.Function()
	if document.IsMap() && (function == "template" || document.DataFile() != "") {
		return ""
	}
	if document.FromInput() || slices.ContainsFunc(document.Members(), func(m config.Field) bool { return m.Key != nil && m.Key.FromInput() }) {
		return "callers"
	}
	return ""
}

var digestFunctions = []string{"md5", "sha1", "sha256", "sha512", "base64sha256", "base64sha512", "uuidv5", "filemd5", "filesha1", "filesha256"}

// followsContent reports whether a name may change along with the parameters, which replaces the set.
func followsContent(name *config.Value) bool {
	if slices.ContainsFunc(name.Ingredients(false), func(ingredient config.Ingredient) bool {
		return ingredient.Reference != nil && strings.HasPrefix(ingredient.Reference.Instance.Type(), "random_")
	}) {
		return true
	}
	seen := map[*config.Value]bool{name: true}
	for queue := []*config.Value{name}; len(queue) > 0; queue = queue[1:] {
		function, args := queue[0].Function()
		if slices.Contains(digestFunctions, function) {
			return true
		}
		for _, arg := range args {
			if !seen[arg] {
				seen[arg], queue = true, append(queue, arg)
			}
		}
	}
	return false
}

// signatureTrigger replaces the set whenever the names or types of its parameters change.
func signatureTrigger(parameters config.Field) fix.Fix {
	set := parameters.Block.Instance
	label := set.Declaration.Labels[1]
	name := label + "_parameters"
	address := "terraform_data." + name
	taken := set.Module.Resource(address) != nil || slices.ContainsFunc(policy.SetTypes, func(other string) bool {
		return other != set.Type() && set.Module.Resource(other+"."+label) != nil
	})
	if taken || !parameters.Whole() || set.Module.Tree().TerraformHas("1.4.0") == config.No {
		return fix.Fix{}
	}
	body := "input = " + parameterSignature(parameters)
	if repetition := set.Repetition(); repetition != nil {
		body = fmt.Sprintf("%s = %s\n\n%s", repetition.Name, set.Text(repetition.Expr), body)
		address += map[string]string{"count": "[count.index]", "for_each": "[each.key]"}[repetition.Name]
	} else if enabled := set.Multiplier(); enabled != nil {
		body = fmt.Sprintf("%s\n\nlifecycle {\nenabled = %s\n}", body, set.Text(enabled.Expr))
	}
	block := fmt.Sprintf("resource \"terraform_data\" %q {\n%s\n}", name, body)
	// A heredoc, or an expression over several lines, may not parse in its new place.
	if _, diags := hclsyntax.ParseConfig([]byte(block), "", set.Header().Start); diags.HasErrors() {
		return fix.Fix{}
	}
	return fix.All(fix.Trigger(set, address), fix.AddAfter(set, block))
}

// parameterSignature returns HCL for a map from names to types, which is empty if there are no parameters.
func parameterSignature(parameters config.Field) string {
	expr := parameters.Argument().Expr
	object := "jsondecode(" + parameters.Block.Text(expr) + ")"
	if call, ok := expr.(*hclsyntax.FunctionCallExpr); ok && call.Name == "jsonencode" && len(call.Args) == 1 && !call.ExpandFinal {
		object = parameters.Block.Text(call.Args[0])
	}
	return fmt.Sprintf(`try({ for name, parameter in %s : lower(name) => lower(try(parameter.type, "")) }, {})`, object)
}
