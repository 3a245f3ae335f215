package fix

import (
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// evidence is what one tree says of the edits.
type evidence struct {
	tree *config.Tree
	// offers has the proposals of each change, by the site or the block that each is for.
	offers map[change]map[target][]offer
	uses   config.Uses
	// neededInPlan is to be called only after uses is set, since that search evaluates all that reads a literal.
	neededInPlan func() map[hcl.Range]bool
}

type target struct {
	site  config.Site
	block *config.Block
}

type offer struct {
	*Proposal
	edit *edit
}

// observe looks for the uses that the edited texts have in one deployment. It returns what the deployment asks of each literal.
func observe(tree *config.Tree, proposals []Proposal, edits []edit) (evidence, map[hcl.Range]config.Rewrite) {
	ev, rewrites := newEvidence(tree, proposals, edits), rewritesOf(edits)
	// A site accepts a literal only if it asks for every change of it. A document in a heredoc may have many.
	for literal, sites := range ev.sites(func([]offer) bool { return true }) {
		rewrite := rewrites[literal]
		for _, site := range sites {
			rewrite.Arguments = append(rewrite.Arguments, site.Argument())
		}
		rewrite.Sites = sites
		rewrites[literal] = rewrite
	}
	ev.uses = tree.Uses(rewrites, partsOf(edits))
	return ev, rewrites
}

func rewritesOf(edits []edit) map[hcl.Range]config.Rewrite {
	rewrites := map[hcl.Range]config.Rewrite{}
	for _, e := range edits {
		if e.kind == respelling {
			earlier := rewrites[e.literal]
			rewrites[e.literal] = config.Rewrite{Reshapes: earlier.Reshapes || e.reshapes, Alters: earlier.Alters || e.alters}
		}
	}
	return rewrites
}

func partsOf(edits []edit) []config.Part {
	var parts []config.Part
	for _, e := range edits {
		parts = append(parts, e.parts...)
	}
	return parts
}

// objection is the verdict that the uses of the edited text leave.
func (ev evidence) objection(e edit) verdict {
	if (e.defers && ev.neededInPlan()[e.literal]) || (e.tolerated && !ev.tree.General() && ev.hasBystander(e)) {
		return refused
	}
	v := unless(ev.uses.Literals[e.literal])
	for _, part := range e.parts {
		v = min(v, unless(ev.uses.Parts[part]))
	}
	return v
}

func newEvidence(tree *config.Tree, proposals []Proposal, wanted []edit) evidence {
	ev := evidence{tree: tree, neededInPlan: sync.OnceValue(tree.NeededInPlan), offers: map[change]map[target][]offer{}}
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
func (g *gate) onAllReleases(offers []offer, counts func(offer) bool) bool {
	var ranges []version.Range
	for _, o := range offers {
		if !o.Fix.unsafe && counts(o) && !slices.Contains(ranges, o.Releases) {
			ranges = append(ranges, o.Releases)
		}
	}
	return ranges != nil && g.Tree.VersionsInQuestion(offers[0].Provider).Judge(ranges...) == version.Inside
}

// unanimous reports whether every block that is made from the edited text asks for the change, on every allowed release.
func (g *gate) unanimous(ev evidence, c change, counts func(offer) bool) bool {
	copies := 0
	for at, offers := range ev.offers[c] {
		if copies = len(at.block.Copies()); !g.onAllReleases(offers, counts) {
			return false
		}
	}
	return copies > 0 && copies == len(ev.offers[c])
}

// hasBystander reports whether the deployment has a block that is made from the edited text, and does not ask for the change.
func (ev evidence) hasBystander(e edit) bool {
	if e.owner == nil {
		return false
	}
	for _, instance := range ev.tree.Root.Resource(e.owner.Instance.Declaration.Address).Instances() {
		for _, block := range instance.AllBlocks(e.owner.DottedPath()) {
			if block.Syntax == e.owner.Syntax && block.Presence == config.Present && ev.offers[e.change][target{e.site, block}] == nil {
				return true
			}
		}
	}
	return false
}
