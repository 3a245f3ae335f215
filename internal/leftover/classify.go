package leftover

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// classify gives its kind to a difference that follows from nothing else in the plan.
func (e *explainer) classify(n *node, c *Cause) {
	d := c.Difference
	if d.After.Kind == plan.Unknown || d.Trivial() || !c.HasAPI() {
		return
	}
	if c.Kind, c.Relation = shapeOf(*d); d.Repeats {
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
	case c.Kind == Reordered, c.Kind == Respelt && !n.mayBeRespeltByHand(c):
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

// mayBeRespeltByHand reports whether a person or a program may have given a value its other spelling, after the apply.
// Many providers read a resource back no earlier than the next refresh, so drift alone is no sign of that.
func (n *node) mayBeRespeltByHand(c *Cause) bool {
	switch stored := c.Difference.Before.Text; {
	case !c.Difference.Drifted || c.Difference.IsDocument:
		return false
	case c.inFreeText() || n.touched:
		return true
	case c.Relation == plan.SameButForCase:
		// An API puts a whole name into one case, whereas a path, an image or an option is corrected by hand.
		return !plainName().MatchString(stored) || (stored != strings.ToLower(stored) && stored != strings.ToUpper(stored))
	}
	return c.Relation == plan.SameNumber
}

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\d][\pL\d_.-]*$`) })

// isAnotherValue reports whether the two sides are strings, numbers or bools that have nothing to do with each other.
func isAnotherValue(d plan.Difference) bool {
	if d.Trivial() || d.IsDocument || !d.Before.IsPrimitive() || !d.After.IsPrimitive() {
		return false
	}
	kind, _ := shapeOf(d)
	return kind == Untold
}

// HasAPI reports whether the provider keeps the resource anywhere but in the state.
func (c *Cause) HasAPI() bool {
	provider, _, _ := strings.Cut(c.Change.Type, "_")
	return !slices.Contains([]string{"terraform", "null", "random", "time", "tls"}, provider)
}
