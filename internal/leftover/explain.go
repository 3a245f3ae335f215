package leftover

import (
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// Causes returns the causes of all changes of a plan. The tree is the module in the plan's Deployment.
// Each pending change is a cause's own, or among the followers of one.
func Causes(p *plan.Plan, tree *config.Tree) []*Cause {
	e := &explainer{
		plan: p, instances: instances{tree.Root, tree.HasUnreadFiles(), map[*config.Resource]map[string]int{}},
		ofInstance: map[*config.Instance]*node{}, ofResource: map[*config.Resource]*node{}, under: map[string][]*node{},
	}
	for _, change := range p.Changes {
		if change.Pending() {
			e.add(change)
		}
	}
	for _, n := range e.nodes {
		e.explain(n)
	}
	return e.causesWithFollowers()
}

type explainer struct {
	plan      *plan.Plan
	instances instances
	nodes     []*node
	// ofInstance, ofResource and under have the changes that others can follow from: by instance, the first of each
	// block, and by each beginning of their address without keys.
	ofInstance map[*config.Instance]*node
	ofResource map[*config.Resource]*node
	under      map[string][]*node
	owners     *owners
}

// node is a pending change in the graph of what follows from what.
type node struct {
	*plan.Change
	source      Source
	differences []plan.Difference
	// changed has the arguments and attributes that get another value.
	changed map[string]bool
	// touched is set if the refresh found a value changed to another, such as a revision or the time of the last update.
	touched bool

	causes []*Cause
	// upstream is the change that this one follows from, at least in part, or nil.
	upstream *link
}

// link leads to a change, and to the attribute that is read if there is one.
type link struct {
	*node
	attribute string
}

func (e *explainer) add(change *plan.Change) {
	n := &node{Change: change, source: e.instances.find(change.Address), changed: map[string]bool{}}
	e.nodes = append(e.nodes, n)
	if change.Action == plan.Update || change.Action == plan.Replace {
		n.compare()
	}
	if change.Mode == plan.Output || change.Action == plan.NoOp || change.Deposed {
		return
	}
	for _, d := range n.differences {
		if len(d.Path) > 0 && !d.Trivial() {
			n.changed[d.Path[0].Key] = true
		}
	}
	if change.Type == "kubernetes_manifest" && n.changed["object"] {
		// The argument manifest is saved as it is written. What is read back and compared is its copy in the attribute object.
		change.Rename("object", "manifest")
		n.compare()
	}
	if block := n.source.Block; block != nil {
		if e.ofInstance[block.Instance] = n; e.ofResource[block.Instance.Resource] == nil {
			e.ofResource[block.Instance.Resource] = n
		}
	}
	for length := range len(change.Address) + 1 {
		prefix := change.Address[:length].WithoutKeys()
		e.under[prefix] = append(e.under[prefix], n)
	}
}

func (n *node) compare() {
	planned, refreshed := n.Differences()
	n.differences, n.touched = planned, slices.ContainsFunc(refreshed, isAnotherValue)
}

func (n *node) blame(kind Kind) *Cause {
	cause := &Cause{Kind: kind, Change: n.Change, Source: n.source}
	n.causes = append(n.causes, cause)
	return cause
}

func (e *explainer) explain(n *node) {
	switch {
	case n.Deposed:
		n.blame(Deposed)
	case (n.Action == plan.Delete || (n.Action == plan.Create && !n.isLost())) && e.explainKeys(n):
	case n.Action == plan.Delete || n.Action == plan.Forget:
		if n.source.Block != nil && n.source.Block.Presence == config.Present && n.Action == plan.Delete {
			n.blame(Edited)
		} else {
			n.blame(Removed)
		}
	case n.Mode == plan.Output:
		e.explainOutput(n)
	case n.source.Block == nil && n.source.Gap == NoGap:
		n.blame(Edited)
	case n.Imported:
		n.blame(Imported)
	case n.Action == plan.NoOp:
		n.blame(Moved)
	case n.Action == plan.Create:
		e.explainCreation(n)
	case n.Action == plan.Read:
		e.explainRead(n)
	case n.Reason == tfjson.ActionReasonReplaceBecauseTainted:
		n.blame(Tainted)
	case n.Reason == tfjson.ActionReasonReplaceByRequest:
		n.blame(Requested)
	case n.Reason == tfjson.ActionReasonReplaceByTriggers:
		n.upstream = e.trigger(n)
	default:
		e.explainDifferences(n)
	}
	if n.causes == nil && n.upstream == nil {
		n.blame(Untold)
	}
}

// explainKeys reports whether an instance comes or goes because a count or a for_each gives other keys in each run.
func (e *explainer) explainKeys(n *node) bool {
	for _, repeated := range n.source.repeated {
		over := repeated.RepeatedOver()
		if call, found := impureCall(over); found {
			cause := n.blame(Clock)
			cause.Ingredient, cause.Source = call, Source{Module: repeated.Module, Text: repeated.Multiplier().SrcRange}
			return true
		}
	}
	return false
}

func (n *node) isLost() bool {
	return n.Action == plan.Create && n.Drift != nil && n.Drift.Action == plan.Delete
}

func (e *explainer) explainCreation(n *node) {
	switch n.upstream = e.missingParent(n); {
	case n.upstream != nil:
	case !n.isLost():
		n.blame(NeverCreated)
	case n.Type == "time_rotating":
		// Its provider drops it from the state when its time is up.
		n.blame(Clock)
	default:
		n.blame(Lost)
	}
}

func (e *explainer) explainRead(n *node) {
	if block := n.source.Block; block != nil {
		for _, field := range fieldsIn(block) {
			if call, found := impureCall(field.Value); found && call.Function != "plantimestamp" {
				cause := n.blame(Clock)
				cause.Ingredient, cause.Block, cause.Field, cause.Argument = call, field.Block, &field, field
				return
			}
		}
		if n.upstream = e.changedIngredient(n, valuesIn(block)); n.upstream == nil {
			n.upstream = e.dependency(n)
		}
	}
	if n.upstream == nil && n.Reason != tfjson.ActionReasonReadBecauseConfigUnknown {
		n.upstream = e.nearest(n)
	}
}

func (e *explainer) explainOutput(n *node) {
	name := n.Address.Last().Block
	if n.source.Module.ByAddress[name] == nil && n.source.Gap == NoGap {
		n.blame(Edited)
		return
	}
	value := n.source.Module.Output(name)
	if call, found := impureCall(value); found {
		n.blame(Clock).Ingredient = call
		return
	}
	if n.upstream = e.changedIngredient(n, []*config.Value{value}); n.upstream == nil && n.After.HoldsUnknown() {
		n.upstream = e.nearest(n)
	}
	if n.upstream == nil {
		n.blame(Untold).Ingredient = origin(value)
	}
}

// impureCall returns a call in a value that gives a new result in every run, and that no resource has passed on.
func impureCall(values ...*config.Value) (config.Ingredient, bool) {
	for _, value := range values {
		if !value.Impure() {
			continue
		}
		ingredients := value.Ingredients()
		if i := slices.IndexFunc(ingredients, func(in config.Ingredient) bool { return in.Function != "" && !in.OnlyPresence }); i >= 0 {
			return ingredients[i], true
		}
	}
	return config.Ingredient{}, false
}

// origin returns an attribute that goes into some values and that the source does not decide. It prefers a data source's.
func origin(values ...*config.Value) config.Ingredient {
	var found config.Ingredient
	for _, value := range values {
		for _, in := range value.Ingredients() {
			switch {
			case in.Reference == nil || in.Reference.Written:
			case !in.Reference.Instance.Managed():
				return in
			case found.Reference == nil:
				found = in
			}
		}
	}
	return found
}
