package fix

import (
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// observation is what one tree shows about the edits: where the rules propose them, and what else uses the edited text.
type observation struct {
	tree *config.Tree
	// proposed has the proposals of each change, by the site or the block that each is for.
	proposed map[change]map[target][]proposedEdit
	uses     config.Uses
	// neededInPlan is to be called only after uses is set, since that search evaluates all that reads a literal.
	neededInPlan func() map[hcl.Range]bool
}

type target struct {
	site  config.Site
	block *config.Block
}

type proposedEdit struct {
	*Proposal
	edit *edit
}

// observe looks for the uses that the edited texts have in one deployment. It returns what the deployment asks of each literal.
func observe(tree *config.Tree, proposals []Proposal, edits []edit) (observation, map[hcl.Range]config.Rewrite) {
	seen, rewrites := newObservation(tree, proposals, edits), rewritesOf(edits)
	// A site accepts a literal only if it asks for every change of it. A document in a heredoc may have many.
	for literal, sites := range seen.sites(func([]proposedEdit) bool { return true }) {
		rewrite := rewrites[literal]
		for _, site := range sites {
			rewrite.Arguments = append(rewrite.Arguments, site.Argument())
		}
		rewrite.Sites = sites
		rewrites[literal] = rewrite
	}
	seen.uses = tree.Uses(rewrites, partsOf(edits))
	return seen, rewrites
}

func rewritesOf(edits []edit) map[hcl.Range]config.Rewrite {
	rewrites := map[hcl.Range]config.Rewrite{}
	for _, e := range edits {
		if e.kind == respelling {
			earlier := rewrites[e.literal]
			rewrites[e.literal] = config.Rewrite{Reshapes: earlier.Reshapes || e.reshapes, Alters: earlier.Alters || e.changesMeaning}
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

// verdictOfUses returns the highest verdict that the other uses of the edited text allow.
func (seen observation) verdictOfUses(e edit) verdict {
	if (e.unknownUntilApply && seen.neededInPlan()[e.literal]) || (e.tolerated && !seen.tree.General() && seen.hasCopyWithoutFault(e)) {
		return refused
	}
	v := verdictGiven(seen.uses.Literals[e.literal])
	for _, part := range e.parts {
		v = min(v, verdictGiven(seen.uses.Parts[part]))
	}
	return v
}

func newObservation(tree *config.Tree, proposals []Proposal, wanted []edit) observation {
	seen := observation{tree: tree, neededInPlan: sync.OnceValue(tree.NeededInPlan), proposed: map[change]map[target][]proposedEdit{}}
	for _, e := range wanted {
		seen.proposed[e.change] = map[target][]proposedEdit{}
	}
	for i, proposal := range proposals {
		for j, e := range proposal.Fix.edits {
			if byTarget := seen.proposed[e.change]; byTarget != nil {
				at := target{e.site, e.owner}
				byTarget[at] = append(byTarget[at], proposedEdit{&proposals[i], &proposal.Fix.edits[j]})
			}
		}
	}
	return seen
}

// sites returns, for each literal, the sites whose proposals for all of its changes pass a test.
func (seen observation) sites(passes func([]proposedEdit) bool) map[hcl.Range][]config.Site {
	changes := map[hcl.Range]int{}
	passed := map[hcl.Range]map[config.Site]int{}
	for _, byTarget := range seen.proposed {
		var literal hcl.Range
		for at, proposed := range byTarget {
			if literal = proposed[0].edit.literal; !literal.Empty() && passes(proposed) {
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

func anyProposal(proposedEdit) bool { return true }
func isSure(o proposedEdit) bool    { return o.Sure }

// isAlways reports whether a proposal holds wherever its block exists. For an autoscaled count it does, whatever value is written.
func isAlways(o proposedEdit) bool { return o.Sure && (o.Always || o.edit.ignoreReason == autoscaled) }

// onAllReleases reports whether the proposals that pass a test, and are not marked unsafe, together cover every allowed release.
func (g *gate) onAllReleases(proposed []proposedEdit, counts func(proposedEdit) bool) bool {
	var ranges []version.Range
	for _, o := range proposed {
		if !o.Fix.unsafe && counts(o) && !slices.Contains(ranges, o.Releases) {
			ranges = append(ranges, o.Releases)
		}
	}
	return ranges != nil && g.Tree.VersionsInQuestion(proposed[0].Provider).Judge(ranges...) == version.Inside
}

// allCopiesAsk reports whether every block that is made from the edited text asks for the change, on every allowed release.
func (g *gate) allCopiesAsk(seen observation, c change, counts func(proposedEdit) bool) bool {
	copies := 0
	for at, proposed := range seen.proposed[c] {
		if copies = len(at.block.Copies()); !g.onAllReleases(proposed, counts) {
			return false
		}
	}
	return copies > 0 && copies == len(seen.proposed[c])
}

// hasCopyWithoutFault reports whether the deployment has a block that is made from the edited text, and does not ask for the change.
func (seen observation) hasCopyWithoutFault(e edit) bool {
	if e.owner == nil {
		return false
	}
	for _, instance := range seen.tree.Root.Resource(e.owner.Instance.Declaration.Address).Instances() {
		for _, block := range instance.AllBlocks(e.owner.DottedPath()) {
			if block.Syntax == e.owner.Syntax && block.Presence == config.Present && seen.proposed[e.change][target{e.site, block}] == nil {
				return true
			}
		}
	}
	return false
}
