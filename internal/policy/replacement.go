package policy

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// NameFollowsParameters reports whether a change to the parameters' names or types also changes
// the policy's name, as a digest of them in it does. Azure then never sees such an update.
func (p *Policy) NameFollowsParameters() bool {
	return p.Field("name").Watch().FollowsEntries(p.Parameters.Argument, "type")
}

// TriggerFollowsParameters reports whether replace_triggered_by fires when the parameters' names or types change.
func (p *Policy) TriggerFollowsParameters() bool {
	return len(p.Triggers()) > 0 && p.TriggerWatch().FollowsEntries(p.Parameters.Argument, "type")
}

// triggerInput is what the resource that a trigger names was given.
type triggerInput struct {
	identity config.Identity
	// fullyKnown is set if the resource changes only with its arguments, and the revision shows all of their values.
	fullyKnown bool
}

// triggerInputs are by the address of the resource.
type triggerInputs map[string]triggerInput

func (p *Policy) triggerInputs() triggerInputs {
	inputs := triggerInputs{}
	for _, trigger := range p.Triggers() {
		kind := trigger.Resource.Type()
		input := triggerInput{fullyKnown: len(trigger.Resource.Triggers()) == 0 && (kind == "terraform_data" || kind == "null_resource" || strings.HasPrefix(kind, "random_"))}
		for _, instance := range trigger.Resource.Instances() {
			if !trigger.Covers(p.Instance, instance) {
				continue
			}
			for _, argument := range instance.Arguments() {
				input.identity = input.identity.With(config.TextIdentity(argument.Name), argument.Identity())
				input.fullyKnown = input.fullyKnown && argument.WhollyKnown() && !argument.FromGivenInput()
			}
		}
		if _, namedTwice := inputs[trigger.Resource.Address()]; namedTwice {
			input.fullyKnown = false
		}
		inputs[trigger.Resource.Address()] = input
	}
	return inputs
}

// MayBeTriggered reports whether replace_triggered_by may replace the policy in the apply that follows
// the baseline. A revision shows that a trigger is new, and so does not fire, or that its input is the same.
func (p *Policy) MayBeTriggered(before []*Deployed) bool {
	return len(p.Triggers()) > 0 && slices.ContainsFunc(before, func(deployed *Deployed) bool {
		if deployed.triggers == nil {
			return true
		}
		now := p.triggerInputs()
		for address, then := range deployed.triggers {
			// A resource that the triggers no longer name may have been moved.
			if !then.fullyKnown || now[address] != then {
				return true
			}
		}
		// A resource that the revision has may fire, although the policy only now names it.
		return slices.ContainsFunc(p.Triggers(), func(trigger config.Mention) bool {
			_, named := deployed.triggers[trigger.Resource.Address()]
			return !named && deployed.module.Resource(trigger.Resource.Declaration.Address) != nil
		})
	})
}
