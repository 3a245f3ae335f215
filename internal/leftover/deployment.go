package leftover

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Deployment returns how the module was run when the plan was made. A plan does not say where its inputs are written,
// so that is taken from the one of some known deployments that agrees with it best, as far as it gives the same values.
func Deployment(p *plan.Plan, tree *config.Tree, known []config.Deployment) config.Deployment {
	planned, variables := map[string]*config.Input{}, tree.Variables()
	for name, value := range p.Variables {
		planned[name] = config.InputOf(value.Cty())
	}
	// agreeing returns the inputs that a deployment gives as the plan has them, and how well it agrees in all.
	agreeing := func(d config.Deployment) (map[string]*config.Input, int) {
		inputs, score := map[string]*config.Input{}, 0
		for _, variable := range variables {
			name := variable.Labels[0]
			switch given := d.Inputs(name); {
			case given == nil || planned[name] == nil:
			case !tree.GiveTheSame(variable, given, planned[name]):
				score--
			case p.UsesDefault(name):
				inputs[name] = given
			default:
				inputs[name] = given
				score++
			}
		}
		return inputs, score
	}
	best, inputs, bestScore := config.Deployment{}, map[string]*config.Input{}, 0
	for i, d := range known {
		if own, score := agreeing(d); i == 0 || score > bestScore {
			best, inputs, bestScore = d, own, score
		}
	}
	for _, variable := range variables {
		switch name := variable.Labels[0]; {
		case syntax.IsTrue(variable.Body.Attributes["ephemeral"]):
			// Not every release writes such a value into the plan.
			inputs[name] = config.UnknownInput()
		case inputs[name] == nil && (!p.UsesDefault(name) || variable.Body.Attributes["default"] == nil):
			inputs[name] = planned[name]
		}
	}
	keys := instanceKeys(p)
	return config.Deployment{
		Inputs: func(name string) *config.Input { return inputs[name] }, OwnInputs: true, Root: best.Root,
		Keys: func(address string) []string { return keys[address] },
	}
}

// instanceKeys lists the keys of each repeated block, apart from those of instances that the plan removes.
func instanceKeys(p *plan.Plan) map[string][]string {
	keys, seen := map[string][]string{}, map[string]bool{}
	for _, change := range p.Changes {
		if change.Action == plan.Delete || change.Action == plan.Forget {
			continue
		}
		prefix := ""
		for _, name := range change.Address {
			address := prefix + name.Block
			if name.Key != nil {
				instance := config.Keyed(address, name.Key.Text)
				if !seen[instance] {
					seen[instance], keys[address] = true, append(keys[address], name.Key.Text)
				}
				address = instance
			}
			prefix = address + "."
		}
	}
	return keys
}
