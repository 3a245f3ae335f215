package deployment

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

func (m *module) unitDeployments() []Deployment {
	if m.VarFiles != nil && len(m.VarFiles) == 0 {
		return nil
	}
	var found []Deployment
	for _, u := range m.ownUnits() {
		files, written := m.autoLoadedIn(m.dir, u.dir), u.inputsOf(m.tree())
		if u.passesVariables() {
			files = nil
		}
		// Terragrunt passes its inputs in the environment, so a var file wins over them.
		inputs := func(variable string) *config.Input {
			if value := lastValue(files, variable); value != nil {
				return value
			}
			return written[variable]
		}
		if u.err != nil {
			m.skip(hcl.Range{}, "%s %v", u.fileName(), u.err)
		} else if m.checkReadable(files) && m.checkTypes(inputs) {
			found = append(found, Deployment{config.Deployment{Inputs: inputs, OwnInputs: true, Root: m.asRoot(u.asConfigUnit())}, Unit, u.fileName()})
		}
	}
	return found
}

// inputsOf returns what the unit gives each variable of a module. One that nothing can set is left out, and so has its default.
func (u *unit) inputsOf(tree *config.Tree) map[string]*config.Input {
	if u.err != nil {
		return nil
	}
	var all *config.Input
	if argument := u.body.Attributes["inputs"]; argument != nil {
		all, _ = u.constants.Evaluate(argument.Expr)
	}
	othersSet, mergesDeeply := u.otherSources()
	overruled := u.passesVariables()
	inputs := map[string]*config.Input{}
	for _, variable := range tree.Variables() {
		name := variable.Labels[0]
		var value *config.Input
		if all != nil && !overruled {
			value = u.constants.Entry(all, name)
		}
		switch {
		case value == nil && !othersSet && !overruled:
		case value == nil || (mergesDeeply && !isPrimitive(value)):
			inputs[name] = config.UnknownInput()
		default:
			inputs[name] = tree.FromEnvironment(name, value)
		}
	}
	if u.constants.Exceeded() {
		u.err = errTooComplex
	}
	return inputs
}

func isPrimitive(value *config.Input) bool {
	_, primitive := value.Text()
	return primitive
}

// otherSources reports whether something besides the unit's inputs may set variables, and whether it may add to their lists and maps.
func (u *unit) otherSources() (set, mergeDeeply bool) {
	for _, include := range u.blocks("include") {
		strategy, known := u.textOf(include, "merge_strategy")
		set = set || strategy != "no_merge"
		mergeDeeply = mergeDeeply || strings.HasPrefix(strategy, "deep") || (!known && include.Body.Attributes["merge_strategy"] != nil)
	}
	set = set || u.hasExtraArguments(func(arguments hclsyntax.Attributes) bool { return arguments["env_vars"] != nil })
	for _, generate := range u.blocks("generate") {
		path, known := u.textOf(generate, "path")
		set = set || !known || syntax.IsVarFile(path)
	}
	return set, mergeDeeply
}

// passesVariables reports whether the unit may give Terraform -var or -var-file, which win over all else.
func (u *unit) passesVariables() bool {
	return u.hasExtraArguments(func(arguments hclsyntax.Attributes) bool {
		list := arguments["arguments"]
		return arguments["required_var_files"] != nil || arguments["optional_var_files"] != nil ||
			(list != nil && (syntax.Items(list) == nil || bytes.Contains(list.SrcRange.SliceBytes(u.text), []byte("-var"))))
	})
}

func (u *unit) hasExtraArguments(passes func(hclsyntax.Attributes) bool) bool {
	return slices.ContainsFunc(u.blocks("terraform"), func(terraform *hclsyntax.Block) bool {
		return slices.ContainsFunc(terraform.Body.Blocks, func(block *hclsyntax.Block) bool {
			return block.Type == "extra_arguments" && passes(block.Body.Attributes)
		})
	})
}
