package leftover

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// classify gives its kind to a difference that follows from nothing else in the plan.
func (e *explainer) classify(c *Cause) {
	d := c.Difference
	if d.After.Kind == plan.Unknown || d.Trivial() {
		return
	}
	if c.Kind, c.Relation = shapeOf(*d); c.Kind == Respelt && !isEditedByHand(c) || c.Kind == Reordered {
		return
	}
	if e.owners == nil {
		e.owners = newOwners(e.plan, e.instances)
	}
	isWritten := c.Field != nil && c.Reached && !c.Field.IsNull()
	switch c.Owner = e.owners.of(c.Change, d); {
	case c.Owner != nil:
		c.Kind = Owned
		if block := e.instances.find(c.Owner.Address).Block; block != nil {
			c.OwnerInstance = block.Instance
		}
	case d.Drifted:
		c.Kind = ChangedOutside
	case c.Ingredient.Reference != nil && !c.Ingredient.Reference.Instance.Managed():
		// The data source may have had another answer during the apply.
		c.Kind = Untold
	case c.Kind == FilledIn && isWritten && !d.IsDocument && (d.After.Kind == plan.Bool || d.After.Kind == plan.Number):
		// A false or a 0 that is written is a value like any other.
		c.Kind = Untold
	case c.Kind == NotReadBack && c.Field != nil && c.Field.IsNull():
		// It is the provider's default that does not come back.
		c.Kind = Untold
	}
}

// shapeOf returns the kind that the two sides of a difference suggest by themselves.
func shapeOf(d plan.Difference) (Kind, plan.Relation) {
	switch {
	case d.IsDocument:
		return shapeOfDocument(significant(d.Parts))
	case d.Reordered:
		return Reordered, plan.Unrelated
	case d.Adds():
		return NotReadBack, plan.Unrelated
	case d.Removes():
		return FilledIn, plan.Unrelated
	case d.Before.Kind == plan.Number && d.After.Kind == plan.Number, !d.Before.IsPrimitive(), !d.After.IsPrimitive():
		return Untold, plan.Unrelated
	}
	if relation := plan.Relate(d.After.Text, d.Before.Text); relation != plan.Unrelated {
		return Respelt, relation
	}
	return Untold, plan.Unrelated
}

// shapeOfDocument returns the kind that all parts have in common. A document is never respelt as a whole, so the relation proves nothing.
func shapeOfDocument(parts []plan.Difference) (Kind, plan.Relation) {
	var kinds []Kind
	for _, part := range parts {
		kind, _ := shapeOf(part)
		switch {
		case part.Trivial() && part.Before.Kind == plan.Null:
			kind = NotReadBack
		case part.Trivial() && part.After.Kind == plan.Null:
			kind = FilledIn
		case slices.Equal(part.Before.Texts(), part.After.Texts()):
			// One element is given without its list, or a number as a string.
			kind = Respelt
		}
		kinds = append(kinds, kind)
	}
	slices.Sort(kinds)
	switch kinds = slices.Compact(kinds); len(kinds) {
	case 0:
		return Respelt, plan.Similar
	case 1:
		return kinds[0], plan.Similar
	}
	return Untold, plan.Unrelated
}

// isEditedByHand reports whether a difference is in free text, and came about only after the apply. Many providers read
// a resource back no earlier than the next refresh, so elsewhere that is no sign of another hand.
func isEditedByHand(c *Cause) bool {
	d := c.Difference
	isFreeText := slices.ContainsFunc(d.Path, func(step plan.Step) bool {
		return !step.Element && (config.UsuallyMap(step.Key) || slices.Contains(descriptions, step.Key))
	})
	return d.Drifted && isFreeText && !d.IsDocument
}

// descriptions are the arguments that hold text for people.
var descriptions = []string{"description", "comment", "display_name"}
