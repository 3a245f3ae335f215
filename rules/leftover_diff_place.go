package rules

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// placer finds the line to edit, which may depend on the other causes.
type placer struct {
	plan *plan.Plan
	// dropped counts the copies of each argument that are not read back.
	dropped map[argumentCopies]int
	// readers has, for a data source, the arguments that differ for no other reason than that they come from it.
	readers map[*config.Instance]map[*hclsyntax.Attribute]bool
}

func newPlacer(p *plan.Plan, causes []*leftover.Cause) placer {
	placer := placer{p, map[argumentCopies]int{}, map[*config.Instance]map[*hclsyntax.Attribute]bool{}}
	for _, c := range causes {
		if c.Field == nil || c.Difference == nil {
			continue
		}
		if c.Difference.Adds() {
			placer.dropped[copiesOf(c)]++
		}
		if source := dataSourceOf(c); source != nil {
			if placer.readers[source] == nil {
				placer.readers[source] = map[*hclsyntax.Attribute]bool{}
			}
			placer.readers[source][c.Field.Argument()] = true
		}
	}
	return placer
}

func dataSourceOf(c *leftover.Cause) *config.Instance {
	if reference := c.Ingredient.Reference; c.Kind == leftover.Untold && reference != nil && !reference.Instance.Managed() {
		return reference.Instance
	}
	return nil
}

// isShared reports whether a data source is what a cause has in common with that of another argument.
func (p placer) isShared(c *leftover.Cause) bool { return len(p.readers[dataSourceOf(c)]) > 1 }

func (p placer) placeOf(c *leftover.Cause) lint.Place {
	var place lint.Place
	switch {
	case p.isShared(c):
		place = lint.Block(&dataSourceOf(c).Block)
	case c.Block == nil:
		place = lint.Text(c.Module, c.Text)
	case c.Field == nil:
		place = lint.Block(blockOf(c))
	case c.Secret(p.plan) || c.Kind.OutOfDate() || c.Difference == nil || !c.Reached:
		place = lint.Argument(*c.Field)
	case c.InDocument != nil:
		place = lint.Literal(*c.InDocument)
	case c.Borrowed():
		place = lint.Need(*c.Field)
	case c.Kind == leftover.Respelt || isWrittenOutIn(*c.Field) || (c.Difference.Adds() && p.isOwnLiteral(c)):
		place = lint.Literal(*c.Field)
	default:
		place = lint.Argument(*c.Field)
	}
	if call := c.Ingredient.Call; call.Filename != "" && !call.Overlaps(place.Written()) {
		return place.WithLiteral(call)
	}
	return place
}

// blockOf returns the block that differs. If the blocks of a type differ as a whole, the first stands for them.
func blockOf(c *leftover.Cause) *config.Block {
	if c.Difference != nil && c.Depth < len(c.Difference.Path) {
		if blocks := c.Block.Blocks(c.Difference.Path[c.Depth].Key); len(blocks) > 0 {
			return blocks[0]
		}
	}
	return c.Block
}

// isWrittenOutIn reports whether a field is a part of an argument, and is written in that very argument.
func isWrittenOutIn(field config.Field) bool {
	literal, written := field.Literal()
	return written && !field.Whole() && !field.Impure() && field.Range().Overlaps(literal.Range)
}

// argumentCopies stands for an argument in all instances of its resource and members of its dynamic blocks.
type argumentCopies struct {
	resource *config.Resource
	argument *hclsyntax.Attribute
}

func copiesOf(c *leftover.Cause) argumentCopies {
	return argumentCopies{c.Block.Instance.Resource, c.Field.Argument()}
}

// isOwnLiteral reports whether it is a value that has to go rather than its argument, which also serves other values or other callers.
func (p placer) isOwnLiteral(c *leftover.Cause) bool {
	literal, written := c.Field.Literal()
	if !written || c.Field.Impure() {
		return false
	}
	return !c.Field.Whole() || c.Module.Files[literal.Range.Filename] == nil || p.dropped[copiesOf(c)] < len(c.Block.Copies())
}
