package policy

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

var remediatingEffects = []string{"deployIfNotExists", "modify"}

// Remediation is a definition whose effect changes resources, for which an assignment needs an identity.
type Remediation struct {
	Definition *Policy
	// Effect is the value that gives the effect, wherever it is written.
	Effect config.Field
}

// Remediation returns a definition that the assignment is certain to run with a remediating effect.
func (c *Index) Remediation(assignment Binding) (Remediation, bool) {
	if assignment.Target == nil {
		return Remediation{}, false
	}
	if !assignment.Target.IsSet() {
		return remediation(assignment)
	}
	for _, member := range c.Members(assignment.Target) {
		if member.Target != nil && member.Certain() && member.Presence != config.SwitchedOff {
			if found, ok := remediation(member, assignment); ok {
				return found, true
			}
		}
	}
	return Remediation{}, false
}

// remediation follows the effect of the first binding's target out through the bindings' values.
func remediation(bindings ...Binding) (Remediation, bool) {
	definition := bindings[0].Target
	effect := Get(definition.Field("policy_rule").JSON(), "then", "effect")
	for _, binding := range bindings {
		name, passed := PassedOn(effect)
		if !passed {
			break
		}
		parameter, declared := binding.Target.Declared(name)
		value, given := binding.Given(name)
		if !declared || given == config.Maybe {
			return Remediation{}, false
		}
		if effect = value; given == config.No {
			effect = parameter.Default()
		}
	}
	text, _ := effect.Text()
	return Remediation{Definition: definition, Effect: effect}, Spelling(remediatingEffects, text) != ""
}
