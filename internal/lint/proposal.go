package lint

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// propose keeps a finding's fix for the planner, together with how far the finding holds.
func (p *Pass) propose(f Finding) {
	if !f.Fix.Exists() {
		return
	}
	proposal := fix.Proposal{
		Fix: f.Fix, Always: f.Place.certain(),
		Releases: f.Pitfall.FixVersions(f.Place.block.Instance.Type()), Allowed: p.VersionsInQuestion(f.provider()),
	}
	proposal.Sure = p.General() && f.Severity != Notice && !f.Possible && !slices.ContainsFunc(f.With, func(other Place) bool {
		return !config.Implies(f.Place.block.Existence, other.existence)
	})
	p.offer(proposal)
}

// Tolerate says that a fix, though not needed, does no harm on any release, so that its literal may change for another place's sake.
func (p *Pass) Tolerate(f fix.Fix) {
	if f.Exists() {
		p.offer(fix.Proposal{Fix: f, Sure: true})
	}
}

func (p *Pass) offer(proposal fix.Proposal) {
	p.proposals = append(p.proposals, proposal)
	if !slices.Contains(p.proposers, p.rule) {
		p.proposers = append(p.proposers, p.rule)
	}
}

// proposalsFor runs the rules that have proposed a fix on another tree.
func (p *Pass) proposalsFor(tree *config.Tree) []fix.Proposal {
	again := newPass(tree, Options{Now: p.Now, Baseline: p.Baseline})
	for _, again.rule = range p.proposers {
		again.rule.Check(again)
	}
	return again.proposals
}

// planFixes decides which issues are fixable, and returns the fixed files if they are asked for.
func (p *Pass) planFixes() map[string][]byte {
	requests := make([]*fix.Request, len(p.issues))
	for i, issue := range p.issues {
		requests[i] = &fix.Request{File: issue.Range.Filename, Fix: fix.All(issue.fixes...)}
		if requests[i].Fix.Exists() && p.options.MayEdit != nil && !p.options.MayEdit(issue) {
			requests[i].Fix = fix.Fix{}
		}
	}
	planner := fix.Planner{Tree: p.Tree, AllowUnsafe: p.options.UnsafeFixes, Proposals: p.proposals, Propose: p.proposalsFor}
	planner.Plan(requests)
	var fixed map[string][]byte
	if p.options.Fix {
		fixed = planner.Apply(requests)
	}
	for i, issue := range p.issues {
		issue.request = *requests[i]
	}
	return fixed
}
