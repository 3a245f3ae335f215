package leftover

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// weight says how likely a difference is to be why a resource changes. Only the heaviest ones of a change count,
// since a provider shows lighter ones as a side effect: in a block of a set that it replaces whole, or in what it computes.
type weight uint8

const (
	// incidental is null for an empty value, or a computed attribute that becomes unknown.
	incidental weight = iota
	// defaulted is a value that the provider plans by itself, or an empty one that is written.
	defaulted
	// shuffled is another order, beside other differences in the same list.
	shuffled
	decisive
)

// suspect is a difference with what the source has for it. One in a module that is not at hand has no Block.
type suspect struct {
	*plan.Difference
	trace
	weight weight
}

// explainDifferences explains an update, or a replacement that an argument forces.
func (e *explainer) explainDifferences(n *node) {
	suspects := e.withoutProviderSettings(n, e.suspectsIn(n))
	if len(suspects) == 0 {
		return
	}
	heaviest := slices.MaxFunc(suspects, func(a, b suspect) int { return int(a.weight) - int(b.weight) }).weight
	if n.causes != nil {
		heaviest = decisive
	}
	suspects = slices.DeleteFunc(suspects, func(s suspect) bool { return s.weight < heaviest })
	body, _ := e.plan.Body(n.Address)
	edits := newEditCheck(body)
	var incidentals []suspect
	for _, s := range withoutCopies(suspects) {
		cause := &Cause{Change: n.Change, Difference: s.Difference, Source: s.Source}
		var outOfDate bool
		if s.Block != nil {
			cause.Kind, outOfDate = edits.kindOf(s.trace, s.Difference)
		}
		if outOfDate && e.instances.hasTofuFiles {
			// Such a file may take the place of the one that was read, so that a new plan would not help.
			cause.Kind, cause.Gap, outOfDate, s.trace = Untold, InTofuFile, false, trace{}
			cause.Field, cause.InDocument = nil, nil
		}
		switch {
		case !outOfDate && heaviest == incidental:
			incidentals = append(incidentals, s)
		case outOfDate || !e.follows(n, s, cause):
			n.causes = append(n.causes, cause)
		}
	}
	if n.causes == nil && incidentals != nil {
		e.explainIncidental(n, incidentals)
	}
}

func (e *explainer) suspectsIn(n *node) []suspect {
	tracer := newTracer(n.source, n.After)
	var suspects []suspect
	for i := range n.differences {
		s := suspect{Difference: &n.differences[i], trace: trace{Source: n.source}}
		// A replacement is planned as a creation, so it also shows what the provider and ignore_changes would otherwise hide.
		if len(s.Path) == 0 || (n.Action == plan.Replace && !s.Replaces) {
			continue
		}
		written := !s.After.Empty() && s.After.Kind != plan.Unknown
		if n.source.Block != nil {
			s.trace = tracer.follow(s.Difference)
			written = s.written()
		}
		if s.After.Kind != plan.Unknown {
			s.weight = weightOf(s, written)
		} else if written && e.isLeftToApply(n, s) {
			s.weight = decisive
		}
		suspects = append(suspects, s)
	}
	return suspects
}

// isLeftToApply reports whether the source makes a value unknown. Otherwise its expression gives null, and the provider computes it.
func (e *explainer) isLeftToApply(n *node, s suspect) bool {
	_, isImpure := impureCall(s.values()...)
	return isImpure || e.changedIngredient(n, s.values()) != nil || (s.Field != nil && !s.Field.WhollyKnown() && s.Field.Ingredients() == nil && e.recordedDependency(n) != nil)
}

func weightOf(s suspect, written bool) weight {
	switch {
	case (s.Trivial() || s.Reordered) && !written:
		return incidental
	case s.lacking && s.Field == nil && s.After.Empty():
		// Many providers plan an empty block beside one of a set that they replace.
		return incidental
	case s.Trivial():
		return defaulted
	case s.Reordered && !s.SameMembers:
		return shuffled
	case written || s.Removes() || s.Drifted || s.lacking && s.Field == nil:
		return decisive
	}
	return defaulted
}

// withoutCopies leaves out an entry of a map that the provider makes of another, as tags_all is made of tags.
func withoutCopies(suspects []suspect) []suspect {
	type entry struct{ key, before, after string }
	entryOf := func(s suspect) (entry, bool) {
		return entry{s.Last().Key, s.Before.Text, s.After.Text}, len(s.Path) == 2 && !s.Last().Element
	}
	originals := map[entry]suspect{}
	for _, s := range suspects {
		key, isEntry := entryOf(s)
		if earlier, seen := originals[key]; isEntry && (!seen || (!earlier.written() && (s.written() || len(s.Path[0].Key) < len(earlier.Path[0].Key)))) {
			originals[key] = s
		}
	}
	return slices.DeleteFunc(suspects, func(s suspect) bool {
		key, isEntry := entryOf(s)
		return isEntry && !s.written() && originals[key].Difference != s.Difference
	})
}

// follows reports whether a difference only follows from another cause, and notes which. Otherwise it gives the cause its kind.
func (e *explainer) follows(n *node, s suspect, cause *Cause) bool {
	var values []*config.Value
	// The members of a collection have causes of their own, so what the others are made of does not count for one that is not written.
	if !s.lacking && (s.Field != nil || !s.Removes()) {
		values = s.values()
	}
	upstream := e.changedIngredient(n, values)
	if call, found := impureCall(values...); found && (s.After.HoldsUnknown() || call.Function == "plantimestamp") {
		cause.Kind, cause.Ingredient = Clock, call
		return false
	}
	if upstream == nil && s.After.Kind == plan.Unknown {
		upstream = e.recordedDependency(n)
	}
	if upstream != nil {
		if n.upstream == nil || s.Replaces {
			n.upstream = upstream
		}
		return true
	}
	cause.Ingredient = origin(values...)
	if e.classify(n, cause); cause.Kind != Owned {
		return false
	}
	// Two resources for one object are one cause, however many arguments they disagree on.
	if cause.Owner.Type == n.Type && slices.ContainsFunc(n.causes, func(c *Cause) bool { return c.Owner == cause.Owner }) {
		return true
	}
	// So are two that undo each other.
	rival := e.ofInstance[cause.OwnerInstance]
	if rival == nil || !slices.ContainsFunc(rival.causes, func(c *Cause) bool { return c.Owner == n.Change }) {
		return false
	}
	n.upstream = &link{node: rival}
	return true
}

// explainIncidental explains a change in which nothing differs that the resource's own block decides.
func (e *explainer) explainIncidental(n *node, suspects []suspect) {
	shown := suspects[0]
	if i := slices.IndexFunc(suspects, func(s suspect) bool { return s.After.Kind == plan.Unknown }); i >= 0 {
		shown = suspects[i]
		if n.upstream = e.recordedDependency(n); n.upstream != nil {
			return
		}
	}
	n.blame(Untold).Difference = shown.Difference
}
