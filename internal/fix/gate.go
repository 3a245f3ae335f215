package fix

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// Proposal is a fix as a rule offers it for one block in one tree, whether or not the finding is reported.
type Proposal struct {
	Fix Fix
	// Releases are those of Provider on which the fix is right.
	Provider string
	Releases version.Range
	// Sure is set if the value has the fault wherever it arrives, whatever else is unknown.
	Sure bool
	// Always is set if the block has this value whenever the block exists.
	Always bool
}

// verdict is what the gate says of an edit. The lowest one counts.
type verdict uint8

const (
	// refused is an edit that would break the configuration, or change something that has no fault.
	refused verdict = iota
	// unsafe is an edit that is right as far as can be seen, but may be wrong in another deployment.
	unsafe
	safe
)

func safeIf(proved bool) verdict {
	if proved {
		return safe
	}
	return unsafe
}

// verdictGiven returns the verdict on an edit, given whether there is an obstacle to it.
func verdictGiven(obstacle config.Truth) verdict {
	return [...]verdict{config.No: safe, config.Maybe: unsafe, config.Yes: refused}[obstacle]
}

// gate decides whether an edit is safe: whether, in every deployment that it reaches, it either repairs the fault or
// changes nothing that is deployed, and the configuration still validates and plans.
//
// It takes no rule's word for that. It runs the rules again on a tree in which every input is unknown, and an edit
// is safe only if they ask for it there too, at every place that its text reaches and on every allowed release.
type gate struct {
	Planner
	// observed has the deployments in which the edits were proposed. general is the tree that stands for every deployment.
	observed map[*config.Tree]observation
	general  observation
	// maxVerdict is the highest verdict that can be proved of this tree.
	maxVerdict   verdict
	verdicts     map[change]verdict
	createdFirst map[*config.Tree]config.CreatedFirst
}

func newGate(p Planner, requests []*Request) *gate {
	g := &gate{
		Planner: p, observed: map[*config.Tree]observation{}, maxVerdict: safeIf(!p.Tree.HasUnreadFiles()),
		verdicts: map[change]verdict{}, createdFirst: map[*config.Tree]config.CreatedFirst{},
	}
	edits, byTree := editsOf(requests), map[*config.Tree][]edit{}
	for _, r := range requests {
		if r.Fix.Exists() {
			byTree[r.Tree] = append(byTree[r.Tree], r.Fix.edits...)
		}
	}
	rewrites := rewritesOf(edits)
	for tree, own := range byTree {
		var asked map[hcl.Range]config.Rewrite
		g.observed[tree], asked = observe(tree, p.Proposals[tree], own)
		for literal, there := range asked {
			rewrite := rewrites[literal]
			rewrite.Arguments = append(rewrite.Arguments, there.Arguments...)
			rewrites[literal] = rewrite
		}
	}
	tree := p.Tree.Generalize(slices.Collect(maps.Keys(rewrites)))
	g.general = newObservation(tree, p.Propose(tree), edits)
	for literal, sites := range g.general.sites(func(proposed []proposedEdit) bool { return g.onAllReleases(proposed, isSure) }) {
		rewrite := rewrites[literal]
		rewrite.Sites = sites
		rewrites[literal] = rewrite
	}
	g.general.uses = tree.Uses(rewrites, partsOf(edits))
	return g
}

// judge returns the verdict on an edit that was proposed in a tree. All edits that make the same change get the same verdict.
func (g *gate) judge(tree *config.Tree, e edit) verdict {
	if _, judged := g.verdicts[e.change]; !judged {
		g.verdicts[e.change] = min(g.maxVerdict, safeIf(!g.Shared[e.place.Filename]), g.judgeKind(g.observed[tree], e))
	}
	return g.verdicts[e.change]
}

func (g *gate) judgeKind(observed observation, e edit) verdict {
	switch e.kind {
	case respelling:
		return min(g.judgeLiteral(e), observed.verdictOfUses(e), g.general.verdictOfUses(e))
	case restructuring:
		return min(g.judgeStructure(e), observed.verdictOfUses(e), g.general.verdictOfUses(e), g.needsTerraform(ExpressionsSince))
	case ignoring:
		return min(safeIf(g.hidesNothing(observed, e)), g.needsTerraform(ExpressionsSince))
	case triggering:
		return min(g.judgeTrigger(e), g.needsTerraform(config.TriggersSince))
	case neverSafe:
	}
	return unsafe
}

func (g *gate) needsTerraform(release string) verdict {
	return verdictGiven(g.Tree.TerraformHas(release).Not())
}

func (g *gate) judgeLiteral(e edit) verdict {
	confirmed := false
	for _, proposed := range g.general.proposed[e.change] {
		confirmed = confirmed || g.onAllReleases(proposed, isSure)
	}
	return min(safeIf(confirmed), judgeShape(e))
}

// judgeShape refuses to change the type of a variable's default, and calls a change of type in a call's argument unsafe.
func judgeShape(e edit) verdict {
	switch {
	case e.retyped == nil:
		return safe
	case e.retyped.InDefault():
		return refused
	}
	return safeIf(e.retyped.Block.Instance.Module.Call == nil)
}

func (g *gate) judgeStructure(e edit) verdict {
	instance := e.owner.Instance
	if e.addedPath != nil && (instance.Ignores(e.addedPath) || instance.IgnoresInside(e.addedPath)) {
		return refused
	}
	// An entry that names a block by its position would come to name the next one.
	shifts := e.removedPath != nil && instance.IgnoresInside(e.removedPath) && len(e.owner.Parent.AllBlocks(e.owner.Name)) > 1
	return safeIf(g.allCopiesAsk(g.general, e.change, isAlways) && !shifts)
}

func (g *gate) judgeTrigger(e edit) verdict {
	resource := e.owner.Instance.Resource
	tree := resource.Module.Tree()
	if g.createdFirst[tree] == nil {
		g.createdFirst[tree] = tree.CreatedFirst()
	}
	// A replacement that is created before the old resource is destroyed collides with it.
	if resource.LifecycleFlag("prevent_destroy") || g.createdFirst[tree].Of(resource).Truth != config.No {
		return refused
	}
	return min(safeIf(g.allCopiesAsk(g.general, e.change, isAlways)), verdictGiven(g.Tree.CreatedFirstInCallers(resource.Declaration.Address)))
}

// withdrawHarmful takes back the unsafe fixes that would change something without the fault in a known deployment.
// A safe one needs no such look: it is proved for any deployment.
func (g *gate) withdrawHarmful(requests []*Request) {
	isUnproved := func(r *Request, e edit) bool {
		return e.action != addToLifecycle && (r.Fix.unsafe || g.judge(r.Tree, e) < safe)
	}
	var edits []edit
	for _, r := range requests {
		edits = append(edits, slices.DeleteFunc(slices.Clone(r.Fix.edits), func(e edit) bool { return !isUnproved(r, e) })...)
	}
	if len(edits) == 0 || g.Deployments == nil {
		return
	}
	for _, d := range g.Deployments() {
		tree := g.Tree.As(d)
		there, _ := observe(tree, g.Propose(tree), edits)
		withdraw(requests, func(r *Request, e edit) bool {
			return isUnproved(r, e) && (there.verdictOfUses(e) == refused || there.hasCopyWithoutFault(e))
		})
	}
}
