package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Change is what Azure refuses of an update. The texts are ready for a message.
type Change struct {
	Removed, Retyped, Required []string
	// Shrinks is set when the number of parameters falls, on which newer providers replace the policy.
	Shrinks bool
	// Assumed is set when what the policy was before is only one possibility.
	Assumed bool
}

// Breaks reports whether Azure refuses the update.
func (c Change) Breaks() bool { return len(c.Removed)+len(c.Retyped)+len(c.Required) > 0 }

// ChangeFrom compares a policy with what it may have been. The change breaks only if it does for all of them.
func (p *Policy) ChangeFrom(before []*Deployed) Change {
	var change Change
	for _, deployed := range before {
		if change = p.changeFrom(deployed); !change.Breaks() {
			break
		}
	}
	return change
}

func (p *Policy) changeFrom(deployed *Deployed) Change {
	change := Change{Shrinks: p.Parameters.Complete && len(p.Parameters.Entries) < len(deployed.parameters), Assumed: deployed.assumed}
	for _, name := range slices.Sorted(maps.Keys(deployed.parameters)) {
		if p.Parameters.Lacks(name) {
			change.Removed = append(change.Removed, deployed.parameters[name].quoted)
		}
	}
	for _, parameter := range p.Declarations() {
		old, existed := deployed.parameters[strings.ToLower(parameter.Name)]
		switch kind := parameter.Type(); {
		case !parameter.Certain():
		case !existed && deployed.complete && parameter.Required():
			change.Required = append(change.Required, parameter.Quoted())
		case old.kind != "" && kind != "" && old.kind != kind:
			change.Retyped = append(change.Retyped, fmt.Sprintf("%s from %s to %s", parameter.Quoted(), old.kind, kind))
		}
	}
	return change
}

// asDeployed returns what an apply of the policy leaves behind.
func (p *Policy) asDeployed() *Deployed {
	deployed := &Deployed{name: p.azureName(), nameKind: p.nameKind(), scope: p.scope(), address: p.Address(), parameters: map[string]deployedParameter{}}
	if p.Ignores(p.Parameters.Argument.Path()) {
		return deployed
	}
	deployed.complete, deployed.assumed = p.Parameters.Complete, p.Parameters.Root.Assumed()
	deployed.builtIn, deployed.triggers, deployed.module = p.builtInMembers(), p.triggerInputs(), p.Module
	for _, parameter := range p.Declarations() {
		if parameter.Certain() {
			deployed.parameters[strings.ToLower(parameter.Name)] = deployedParameter{parameter.Quoted(), parameter.Type()}
		}
	}
	return deployed
}
