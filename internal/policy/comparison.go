package policy

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Comparison is how much a baseline can tell of the changes to one policy. The zero value tells nothing.
type Comparison struct {
	policy *Policy
	// before is empty for a policy that is new.
	before []*Deployed
}

// Compare compares a policy with the baseline, which may be nil.
func (b *Baseline) Compare(c *Index, p *Policy) (Comparison, error) {
	if b == nil {
		return Comparison{}, nil
	}
	before, err := b.Before(c, p)
	switch {
	case err != nil:
		return Comparison{}, err
	case p.Presence == config.SwitchedOff && !b.IsRevision():
		return Comparison{policy: p}, nil
	case p.Presence == config.SwitchedOff, b.mayBeOtherEnvironment(p), len(before) == 0 && b.mayHoldUnmatched(c, p):
		return Comparison{}, nil
	case b.IsRevision() && (p.Deciders() == Callers || p.Parameters.Root.DataFile() != "") && p.Parameters.Root.FromGivenInput():
		// The revision is evaluated with today's values.
		return Comparison{}, nil
	}
	return Comparison{p, before}, nil
}

// mayHoldUnmatched reports whether the baseline may have a policy although no name matches, because the policy's name is
// not known now or was not known then.
func (b *Baseline) mayHoldUnmatched(c *Index, p *Policy) bool {
	kind, where := p.nameKind(), p.scope()
	return slices.ContainsFunc(b.all, func(deployed *Deployed) bool {
		namesDiffer := kind == deployed.nameKind && kind != unpredictableName
		return !namesDiffer && deployed.name.set == p.IsSet() && where.mayBe(deployed.scope) && c.byName[deployed.name] == nil &&
			(deployed.address == p.Address() || !c.addresses[deployed.address])
	})
}

// TellsIfNew reports whether the baseline shows if a parameter is being added to a deployed policy.
func (c Comparison) TellsIfNew(parameter Parameter) bool {
	return c.policy != nil && !slices.ContainsFunc(c.before, func(deployed *Deployed) bool {
		had := deployed.Has(parameter.Name)
		return had == config.Maybe || had != c.before[0].Has(parameter.Name) || (had == config.No && !parameter.Certain())
	})
}

// TellsOfEveryChange reports whether the names and types of all parameters can be read on both sides.
func (c Comparison) TellsOfEveryChange() bool {
	return c.policy != nil && c.policy.Parameters.Complete &&
		!slices.ContainsFunc(c.policy.Declarations(), func(parameter Parameter) bool { return !Get(parameter.Field, "type").Known() }) &&
		!slices.ContainsFunc(c.before, func(deployed *Deployed) bool { return !deployed.complete })
}

// ChangedMembers returns the built-in members that a set has gained and lost since a revision, of those that
// its parameters come from. It returns none if a trigger may replace the set.
func (c Comparison) ChangedMembers() (added, removed []string) {
	if len(c.before) != 1 || c.policy.MayBeTriggered(c.before) {
		return nil, nil
	}
	now, then := c.policy.builtInMembers(), c.before[0].builtIn
	return now.notIn(then), then.notIn(now)
}
