package fix

import (
	"maps"
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// Proposal is a fix as a rule offers it for one block in one tree, whether or not the finding is reported.
type Proposal struct {
	Fix Fix
	// Releases are the provider releases on which the fix is right, and Allowed those that the module may run with.
	Releases version.Range
	Allowed  version.Allowed
	// Sure is set when the fault is there wherever its value is, whatever else is unknown.
	Sure bool
	// Always is set when the value is there wherever its block is.
	Always bool
}

// verdict is what the gate says of an edit. The lowest one counts.
type verdict uint8

const (
	// refused would break the configuration, or change something that has no fault.
	refused verdict = iota
	// unsafe is right as far as can be seen, but may not be in another deployment.
	unsafe
	safe
)

func safeIf(proved bool) verdict {
	if proved {
		return safe
	}
	return unsafe
}

// unless is the verdict on an edit that something may stand against.
func unless(obstacle config.Truth) verdict {
	return [...]verdict{config.No: safe, config.Maybe: unsafe, config.Yes: refused}[obstacle]
}

// gate decides whether an edit is safe: whether, in every deployment that it reaches, it either repairs the fault or
// changes nothing that is deployed, and the configuration still validates and plans.
//
// It takes no rule's word for that. It runs the rules again on a tree in which every input is unknown, and an edit
// is safe only if they ask for it there too, at every place that its text reaches and on every allowed release.
type gate struct {
	// linted is the deployment that was checked, and general stands for all.
	linted, general evidence
	createdFirst    func() config.CreatedFirst
	// best is the highest verdict that can be proved of this tree.
	best verdict
}

// evidence is what one tree says of the edits.
type evidence struct {
	tree *config.Tree
	// offers has the proposals of each change, by the site or the block that each is for.
	offers map[change]map[target][]offer
	uses   config.Uses
}

type target struct {
	site  config.Site
	block *config.Block
}

type offer struct {
	*Proposal
	edit *edit
}

func newGate(p Planner, edits []edit) *gate {
	g := &gate{linted: newEvidence(p.Tree, p.Proposals, edits), createdFirst: sync.OnceValue(p.Tree.CreatedFirst)}
	g.best = safeIf(!p.Tree.HasUnreadFiles())
	var parts []config.Part
	linted, general := map[hcl.Range]config.Rewrite{}, map[hcl.Range]config.Rewrite{}
	for _, e := range edits {
		if e.kind == respelling {
			linted[e.literal] = config.Rewrite{Reshapes: linted[e.literal].Reshapes || e.reshapes}
		}
		parts = append(parts, e.parts...)
	}
	tree := p.Tree.Generalize(slices.Collect(maps.Keys(linted)))
	g.general = newEvidence(tree, p.Propose(tree), edits)

	// A site accepts a literal only if it asks for every change of it. A document in a heredoc may have many.
	for literal, sites := range g.linted.sites(func([]offer) bool { return true }) {
		rewrite := linted[literal]
		for _, site := range sites {
			rewrite.Arguments = append(rewrite.Arguments, site.Argument())
		}
		general[literal] = rewrite
		rewrite.Sites = sites
		linted[literal] = rewrite
	}
	for literal, sites := range g.general.sites(func(offers []offer) bool { return onAllReleases(offers, isSure) }) {
		rewrite := general[literal]
		rewrite.Sites = sites
		general[literal] = rewrite
	}
	g.linted.uses, g.general.uses = p.Tree.Uses(linted, parts), tree.Uses(general, parts)
	return g
}

func newEvidence(tree *config.Tree, proposals []Proposal, wanted []edit) evidence {
	ev := evidence{tree: tree, offers: map[change]map[target][]offer{}}
	for _, e := range wanted {
		ev.offers[e.change] = map[target][]offer{}
	}
	for i, proposal := range proposals {
		for j, e := range proposal.Fix.edits {
			if byTarget := ev.offers[e.change]; byTarget != nil {
				at := target{e.site, e.owner}
				byTarget[at] = append(byTarget[at], offer{&proposals[i], &proposal.Fix.edits[j]})
			}
		}
	}
	return ev
}

// sites returns, for each literal, the sites whose offers for all of its changes pass a test.
func (ev evidence) sites(passes func([]offer) bool) map[hcl.Range][]config.Site {
	changes := map[hcl.Range]int{}
	passed := map[hcl.Range]map[config.Site]int{}
	for _, byTarget := range ev.offers {
		var literal hcl.Range
		for at, offers := range byTarget {
			if literal = offers[0].edit.literal; !literal.Empty() && passes(offers) {
				if passed[literal] == nil {
					passed[literal] = map[config.Site]int{}
				}
				passed[literal][at.site]++
			}
		}
		changes[literal]++
	}
	sites := map[hcl.Range][]config.Site{}
	for literal, counts := range passed {
		for site, count := range counts {
			if count == changes[literal] {
				sites[literal] = append(sites[literal], site)
			}
		}
	}
	return sites
}

func anyOffer(offer) bool { return true }
func isSure(o offer) bool { return o.Sure }

// isAlways passes an offer that holds for the whole block. Whatever count is written, an autoscaler owns it.
func isAlways(o offer) bool { return o.Sure && (o.Always || o.edit.grounds == autoscaled) }

// onAllReleases reports whether the safe offers that pass a test cover every allowed release between them.
func onAllReleases(offers []offer, counts func(offer) bool) bool {
	var ranges []version.Range
	for _, o := range offers {
		if !o.Fix.unsafe && counts(o) && !slices.Contains(ranges, o.Releases) {
			ranges = append(ranges, o.Releases)
		}
	}
	return ranges != nil && offers[0].Allowed.Judge(ranges...) == version.Inside
}

// unanimous reports whether every block that is made from the edited text asks for the change, on every allowed release.
func (ev evidence) unanimous(c change, counts func(offer) bool) bool {
	copies := 0
	for at, offers := range ev.offers[c] {
		if copies = len(at.block.Copies()); !onAllReleases(offers, counts) {
			return false
		}
	}
	return copies > 0 && copies == len(ev.offers[c])
}

// judge gives the same verdict for all edits that make one change.
func (g *gate) judge(e edit) verdict { return min(g.best, g.judgeKind(e)) }

func (g *gate) judgeKind(e edit) verdict {
	// Terraform 0.11 takes a reference only in quotes.
	const bareReferences = "0.12.0"
	switch e.kind {
	case respelling:
		return g.judgeLiteral(e)
	case restructuring:
		return min(g.judgeStructure(e), g.needsTerraform(bareReferences))
	case ignoring:
		return min(safeIf(g.hidesNothing(e)), g.needsTerraform(bareReferences))
	case triggering:
		return min(g.judgeTrigger(e), g.needsTerraform(config.TriggersSince))
	case neverSafe:
	}
	return unsafe
}

func (g *gate) needsTerraform(release string) verdict {
	return unless(g.linted.tree.TerraformHas(release).Not())
}

func (g *gate) judgeLiteral(e edit) verdict {
	confirmed := false
	for _, offers := range g.general.offers[e.change] {
		confirmed = confirmed || onAllReleases(offers, isSure)
	}
	return min(safeIf(confirmed), unless(g.linted.uses.Literals[e.literal]), unless(g.general.uses.Literals[e.literal]), judgeShape(e))
}

// judgeShape guards the type that a variable's callers pass.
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
	if e.comes != nil && (instance.Ignores(e.comes) || instance.IgnoresInside(e.comes)) {
		return refused
	}
	// An entry that names a block by its position would come to name the next one.
	shifts := e.goes != nil && instance.IgnoresInside(e.goes) && len(e.owner.Parent.AllBlocks(e.owner.Name)) > 1
	v := safeIf(g.general.unanimous(e.change, isAlways) && !shifts)
	for _, part := range e.parts {
		v = min(v, unless(g.linted.uses.Parts[part]), unless(g.general.uses.Parts[part]))
	}
	return v
}

func (g *gate) judgeTrigger(e edit) verdict {
	// A replacement that is created before the old resource is destroyed collides with it.
	if resource := e.owner.Instance.Resource; resource.LifecycleFlag("prevent_destroy") || g.createdFirst().Of(resource).Truth != config.No {
		return refused
	}
	return safeIf(g.general.unanimous(e.change, isAlways))
}
