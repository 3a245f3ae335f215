package lint

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// DefaultPlan is the file that is read if the option plan is not set.
const DefaultPlan = "plan.json"

// Leftovers is what the plan after an apply has left to do, and why.
type Leftovers struct {
	Plan *plan.Plan
	// Tree is the deployment that the plan was made of.
	Tree   *config.Tree
	Causes []*leftover.Cause
}

// checkPlan runs the rules that need the plan, on the one deployment that it was made of.
func (r *run) checkPlan(tree *config.Tree, search *deployment.Search) ([]*Issue, error) {
	rules := slices.DeleteFunc(slices.Clone(r.rules), func(rule *Rule) bool { return !rule.NeedsPlan() })
	if len(rules) == 0 {
		return nil, nil
	}
	r.running = "the reading of the plan"
	name := cmp.Or(r.options.Plan, DefaultPlan)
	saved, err := leftover.Load(tree, name)
	if errors.Is(err, leftover.ErrNoFile) && search != nil && search.HasCallerWith(name) {
		r.debug("the plan of a root module that calls this one covers it")
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var known []config.Deployment
	if search != nil {
		known = search.WithInputs()
	}
	planned := deployment.Deployment{Deployment: leftover.Deployment(saved, tree, known)}
	p := r.newPass(tree.As(planned.Deployment))
	r.Leftovers = Leftovers{Plan: saved, Tree: p.Tree, Causes: leftover.Causes(saved, p.Tree)}
	r.debug("the plan has %d causes of changes", len(r.Leftovers.Causes))
	for _, p.rule = range rules {
		r.running = p.rule.Name
		p.rule.Check(p)
	}
	for _, issue := range p.issues {
		var found occurrences
		found.add(planned, newPassIssue(issue))
		issue.Message, issue.locationNote = found.best.message, found.files(found.seen)
	}
	return p.issues, nil
}

// ReportPlanned records the cause of a planned change. The plan shows that the fault is there, so unlike Report it asks for
// neither a pitfall nor a release. It needs a Severity and a Brief.
func (p *Pass) ReportPlanned(f Finding) {
	if p.acceptedInModule(f) {
		p.debug("%s skips a cause in %s: its module has a tflint-ignore comment", p.rule.Name, f.Place.written.Filename)
		return
	}
	var hit Hit
	if f.Place.block != nil {
		hit.Instance = f.Place.block.Instance
	}
	p.Tolerate(f.Fix)
	p.record(shownFinding{location: p.locatePlanned(f), severity: f.Severity, message: f.Message, brief: f.Brief, fix: f.Fix, hit: hit})
}

// locatePlanned is locate for a finding that no run in a called module can report, since only the root module has a plan.
// It stands in a local module's own file if nothing in the linted module goes into it.
func (p *Pass) locatePlanned(f Finding) location {
	found := location{values: slices.Concat(f.Place.causes, f.Causes)}
	isEditable := func(at hcl.Range) bool { return p.IsOwnFile(at.Filename) }
	if isEditable(f.Place.literal) {
		found.shown = f.Place.literal
		return found
	}
	if shown, ok := p.locateInLinted(f); ok {
		return shown
	}
	for _, found.shown = range []hcl.Range{f.Place.origin(), f.Place.written} {
		if isEditable(found.shown) {
			return found
		}
	}
	// The nearest call that the user can edit stands for an installed module.
	found.inModule = f.Place.origin()
	for call := f.Place.module().Call; call != nil && !isEditable(found.shown); call = call.Module.Call {
		found.shown = call.Source()
	}
	return found
}
