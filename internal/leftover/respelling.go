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

// Arrivals returns the fields of another deployment at which the cause's literal arrives in the same argument of the same resource.
//
// The plan shows what the API does in one deployment. Elsewhere an equal amount in another spelling can at worst be updated in place.
// But whether case counts, or whether a replacement follows, may depend on another argument, such as a database's engine.
// So in the tree that stands for every deployment, such a field is left out if an input can change what kind of resource it is in.
func (c *Cause) Arrivals(resources []*config.Resource) []config.Field {
	literal, _ := c.Field.Literal()
	dependsOnResource := c.Relation == plan.SameButForCase || c.Replaces() || c.Field.Name == "value"
	var found []config.Field
	var search func(field config.Field)
	search = func(field config.Field) {
		for _, candidate := range field.Candidates() {
			if source, written := candidate.Literal(); written && source.Range == literal.Range {
				found = append(found, candidate)
			}
		}
		for _, member := range field.Members() {
			if search(member); member.Key != nil {
				search(member.KeyField())
			}
		}
	}
	for _, resource := range resources {
		for _, instance := range resource.Instances() {
			for _, block := range instance.AllBlocks(c.Block.DottedPath()) {
				if !dependsOnResource || !resource.Module.Tree().General() || !inputsDecideKind(block, c.Field.Name) {
					search(block.Field(c.Field.Name))
				}
			}
		}
	}
	return found
}

// inputsDecideKind reports whether an input can change another argument of the resource than those that name or describe it.
func inputsDecideKind(block *config.Block, argument string) bool {
	return slices.ContainsFunc(fieldsIn(&block.Instance.Block), func(field config.Field) bool {
		isAtTop := field.Block.Parent == nil || field.Block.Name == "metadata"
		names := field.Name == "name" || field.Name == "namespace" || strings.HasSuffix(field.Name, "_name") && !strings.Contains(field.Name, "sku")
		describes := slices.Contains(descriptions, field.Name) || slices.Contains([]string{"tags", "labels", "annotations"}, field.Name)
		isOwn := field.Block == block && field.Name == argument
		return !isOwn && !(isAtTop && (names || describes)) && field.HoldsInput()
	})
}
