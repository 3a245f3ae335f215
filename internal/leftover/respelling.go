package leftover

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// Borrowed reports whether the value is another resource's argument. Its literal is right where it stands, and is not what has to change.
func (c *Cause) Borrowed() bool {
	return c.Field.Reference() != nil || c.Argument.Reference() != nil || slices.ContainsFunc(c.Field.Ingredients(), func(in config.Ingredient) bool {
		if in.Reference == nil || !in.Reference.Written {
			return false
		}
		lent := in.Reference.Instance.Field(in.Reference.Attribute())
		return lent.IsMap() || lent.IsList()
	})
}

// Adoptable returns the text that the state has, if it provably means what the source's literal does.
func (c *Cause) Adoptable(p *plan.Plan) (string, bool) {
	if c.Kind != Respelt || !c.Relation.Same() || c.Field == nil || !c.Reached || c.Borrowed() {
		return "", false
	}
	switch d := c.Difference; {
	case c.Secret(p) || c.NamedLikeSecret() || !c.Field.Quotable() || !gives(*c.Field, d.After):
		return "", false
	case d.Before.Kind != plan.String || d.Before.Text == d.After.Text:
		// A value without a schema may differ in nothing but its type.
		return "", false
	case c.Relation == plan.SameNumber && c.isNamed("version", "release", "mode", "permission", "mask"):
		// Release 1.10 is not release 1.1, and in a file's mode a leading zero changes the base.
		return "", false
	}
	return c.Difference.Before.Text, true
}

// Doubtful reports whether adopting a value may undo an edit or hide a mistake.
func (c *Cause) Doubtful() bool {
	// In free text, an edit that has not been applied is as likely as a respelling.
	if c.inFreeText() && !c.Difference.OfKey {
		return true
	}
	// The API has made minutes of a long time such as "6m".
	return c.Relation == plan.SameDuration && monthsOrMinutes().MatchString(c.Difference.After.Text) &&
		c.isNamed("retention", "retain", "lifetime", "rotation", "expir", "valid", "_than", "max_age", "delete")
}

var monthsOrMinutes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.]+m$`) })

func (c *Cause) isNamed(words ...string) bool {
	name := strings.ToLower(c.Field.Name + " " + c.Difference.Last().Key)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}
