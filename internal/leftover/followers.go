package leftover

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// referred returns the changes of the resources and data sources that go into some values.
func (e *explainer) referred(from *node, values []*config.Value) []link {
	var links []link
	for _, value := range values {
		for _, in := range value.Ingredients() {
			if in.Reference == nil {
				continue
			}
			n := e.ofInstance[in.Reference.Instance]
			if n == nil && (!in.Reference.Exact() || in.Reference.Instance.Symbolic()) {
				n = e.ofResource[in.Reference.Instance.Resource]
			}
			if n != nil && n != from {
				links = append(links, link{n, in.Reference.Attribute()})
			}
		}
	}
	return links
}

func first(links []link, wanted func(link) bool) *link {
	if i := slices.IndexFunc(links, wanted); i >= 0 {
		return &links[i]
	}
	return nil
}

// changedIngredient returns a change that gives another value to something that goes into some values, or nil.
func (e *explainer) changedIngredient(from *node, values []*config.Value) *link {
	return first(e.referred(from, values), func(l link) bool {
		return l.attribute == "" || l.changed[l.attribute] || l.Action == plan.Read || (l.Action == plan.Create && l.After.Entry(l.attribute).HoldsUnknown())
	})
}

// missingParent returns a resource that one which is to be created refers to, and was lost with or has been waiting for, or nil.
func (e *explainer) missingParent(n *node) *link {
	if n.source.Block == nil {
		return nil
	}
	return first(e.referred(n, valuesIn(n.source.Block)), func(l link) bool { return l.Action == plan.Create && (l.isLost() || !n.isLost()) })
}

// trigger returns the change that sets off a replace_triggered_by, or nil.
func (e *explainer) trigger(n *node) *link {
	if n.source.Block == nil {
		return e.recordedDependency(n)
	}
	instance := n.source.Block.Instance
	var links []link
	for _, trigger := range instance.Triggers() {
		changed := e.ofResource[trigger.Resource]
		if trigger.Index != nil {
			key, _ := instance.Evaluate(trigger.Index).Text()
			if position, found := e.instances.positionIn(trigger.Resource, &plan.Value{Text: key}); found {
				changed = e.ofInstance[trigger.Resource.Instances()[position]]
			}
		}
		if changed != nil {
			links = append(links, link{changed, trigger.Attribute})
		}
	}
	return first(links, func(l link) bool { return l.attribute == "" || l.changed[l.attribute] || l.Action == plan.Create })
}

// dependency returns a change that Terraform orders before a data source, or before a module call around it, or nil.
func (e *explainer) dependency(n *node) *link {
	for resource := n.source.Block.Instance.Resource; ; resource = resource.Module.Call.Resource {
		for _, address := range resource.Dependencies() {
			other := resource.Module.Resource(address)
			switch {
			case other == nil:
			case e.ofResource[other] != nil:
				return &link{node: e.ofResource[other]}
			case other.Declaration.Type == "module" && e.under[other.Address()] != nil:
				return &link{node: e.under[other.Address()][0]}
			}
		}
		if resource.Module.Call == nil {
			return nil
		}
	}
}

// recordedDependency returns a change of something that the state orders before a resource, or nil.
// It serves where the source does not show what an unknown value comes from.
func (e *explainer) recordedDependency(n *node) *link {
	for _, address := range n.DependsOn {
		if changes := e.under[address]; changes != nil {
			return &link{node: changes[0]}
		}
	}
	return nil
}

// nearest returns a change of a resource in the nearest module that has one, or nil.
// It serves for what is sure to wait for some change, where nothing shows which.
func (e *explainer) nearest(n *node) *link {
	const mostTried = 100
	for length := len(n.Address) - 1; length >= 0; length-- {
		changes := e.under[n.Address[:length].WithoutKeys()]
		for _, other := range changes[:min(len(changes), mostTried)] {
			if other.Mode == plan.Managed && !other.onlyUnknown() {
				return &link{node: other}
			}
		}
	}
	return nil
}

// onlyUnknown reports whether all that a change alters is left to the apply, as it is in one that follows from another.
func (n *node) onlyUnknown() bool {
	return n.differences != nil && !slices.ContainsFunc(n.differences, plan.Difference.Definite)
}

// causesWithFollowers counts each change that follows from others for one cause.
func (e *explainer) causesWithFollowers() []*Cause {
	roots := map[*node]*Cause{}
	var rootOf func(l link) *Cause
	rootOf = func(l link) *Cause {
		if cause := l.ownCause(); cause != nil {
			return cause
		}
		if root, visited := roots[l.node]; visited {
			return root
		}
		// What the state records may be out of date, and so lead in a circle.
		roots[l.node] = nil
		if roots[l.node] = rootOf(*l.upstream); roots[l.node] == nil {
			roots[l.node], l.upstream = l.blame(Untold), nil
		}
		return roots[l.node]
	}
	var causes []*Cause
	for _, n := range e.nodes {
		if n.upstream == nil {
			continue
		}
		if root := rootOf(*n.upstream); n.upstream != nil && root != nil && root.Change != n.Change {
			root.Followers = append(root.Followers, n.Change)
		}
	}
	for _, n := range e.nodes {
		causes = append(causes, n.causes...)
	}
	return causes
}

// ownCause returns the cause in a change that a link to it follows from, or nil if the change only passes on another.
func (l link) ownCause() *Cause {
	for _, wanted := range []func(*Cause) bool{
		func(c *Cause) bool {
			return c.Difference != nil && len(c.Difference.Path) > 0 && c.Difference.Path[0].Key == l.attribute
		},
		(*Cause).Replaces,
		func(*Cause) bool { return l.upstream == nil || l.Action != plan.Replace },
	} {
		if i := slices.IndexFunc(l.causes, wanted); i >= 0 {
			return l.causes[i]
		}
	}
	return nil
}
