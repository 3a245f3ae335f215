package leftover

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// Secret reports whether the plan or the source marks what differs as sensitive.
func (c *Cause) Secret(p *plan.Plan) bool {
	d := c.Difference
	return (c.Field != nil && c.Field.Sensitive()) || (d != nil && (d.Sensitive || p.IsSecret(d.Before.Text) || p.IsSecret(d.After.Text)))
}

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
	if c.Kind != Respelt || !c.Relation.Same() || c.Field == nil || !c.Reached || c.Secret(p) || c.Borrowed() || !gives(*c.Field, c.Difference.After) {
		return "", false
	}
	// The plan of a value without a type may differ in nothing but the type.
	if c.Difference.Before.Kind != plan.String || c.Difference.Before.Text == c.Difference.After.Text {
		return "", false
	}
	// Release 1.10 is not release 1.1, and in a file's mode a leading zero changes the base.
	return c.Difference.Before.Text, c.Relation != plan.SameNumber || !c.isNamed("version", "release", "mode", "permission")
}

func (c *Cause) isNamed(words ...string) bool {
	name := strings.ToLower(c.Field.Name + " " + c.Difference.Last().Key)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

var monthsOrMinutes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.]+m$`) })

// MayMeanMonths reports whether the text is a long time such as "6m", which the API has read as minutes.
// Adopting the API's reading would change nothing, but would hide the mistake.
func (c *Cause) MayMeanMonths() bool {
	return c.Relation == plan.SameDuration && monthsOrMinutes().MatchString(c.Difference.After.Text) &&
		c.isNamed("retention", "retain", "lifetime", "rotation", "expir", "valid", "_than", "max_age", "delete")
}
