package leftover

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// trace is how far the source follows the path of a difference.
type trace struct {
	Source
	// blocks are those of the type that the path names in the Block, if it gets no further.
	blocks []*config.Block
	// lacking is set if the source is known not to have the part that differs.
	lacking bool
	// planned is what the plan has for the Argument, or for the blocks.
	planned *plan.Value
}

// tracer follows the differences of one instance. It pairs the elements of each list once.
type tracer struct {
	start    Source
	after    *plan.Value
	partners map[*plan.Value][]int
	members  map[config.Site][]config.Field
}

func newTracer(start Source, after *plan.Value) *tracer {
	return &tracer{start, after, map[*plan.Value][]int{}, map[config.Site][]config.Field{}}
}

func (r *tracer) follow(d *plan.Difference) trace {
	t, planned := trace{Source: r.start}, r.after
	for t.Depth < len(d.Path) {
		name, rest := d.Path[t.Depth].Key, d.Path[t.Depth+1:]
		planned = planned.Entry(name)
		if !hasBlocks(t.Block, name, planned) {
			r.followArgument(&t, t.Block.Field(name), planned, rest)
			r.finishArgument(&t, d)
			return t
		}
		blocks := t.Block.Blocks(name)
		switch {
		case len(rest) > 0 && rest[0].Element && rest[0].After != plan.Absent:
			if block := r.blockFor(blocks, planned, rest[0].After); block != nil {
				t.Block, t.Depth, planned = block, t.Depth+2, planned.Members[rest[0].After].Value
				continue
			}
			t.lacking = true
		case planned.Kind == plan.Object && len(blocks) == 1 && (blocks[0].Dynamic() || blocks[0].Syntax.Labels == nil):
			// The provider nests this type as one object.
			t.Block, t.Depth = blocks[0], t.Depth+1
			continue
		}
		t.blocks, t.planned = blocks, planned
		return t
	}
	t.Reached = true
	return t
}

// hasBlocks reports whether a name is written as blocks. In JSON syntax an object reads as an argument too, and the plan's value decides.
func hasBlocks(block *config.Block, name string, planned *plan.Value) bool {
	if block.Field(name).Argument() != nil && planned.Kind != plan.List {
		return false
	}
	if children := block.AllBlocks(name); len(children) > 0 {
		return children[0].Syntax != nil
	}
	// A dynamic block may have no members.
	return slices.ContainsFunc(block.Body().Blocks, func(written *hclsyntax.Block) bool { return syntax.BlockType(written) == name })
}

// blockFor returns the block that an element of a planned list is made from, or nil.
func (r *tracer) blockFor(blocks []*config.Block, list *plan.Value, position int) *config.Block {
	if len(blocks) == 1 && len(list.Members) == 1 {
		return blocks[0]
	}
	partner := r.partnerOf(list, position, len(blocks), func(traits plan.Traits, i int) { addBlockTraits(traits, "", blocks[i]) })
	if partner == plan.Absent {
		// A dynamic block whose for_each is not known stands for any number of them.
		partner = slices.IndexFunc(blocks, func(block *config.Block) bool { return block.Dynamic() && !block.Certain() })
	}
	if partner < 0 {
		return nil
	}
	return blocks[partner]
}

func (r *tracer) partnerOf(list *plan.Value, position, written int, addTraits func(traits plan.Traits, i int)) int {
	if r.partners[list] == nil {
		traits := make([]plan.Traits, written)
		for i := range traits {
			traits[i] = plan.Traits{}
			addTraits(traits[i], i)
		}
		r.partners[list] = plan.Pair(traits, list.ElementTraits())
	}
	return r.partners[list][position]
}

func addBlockTraits(traits plan.Traits, path string, block *config.Block) {
	for _, field := range block.Arguments() {
		addFieldTraits(traits, path+"."+field.Name, field)
	}
	for _, child := range block.Children() {
		if child.Presence != config.SwitchedOff && child.Certain() {
			addBlockTraits(traits, path+"."+child.Name, child)
		}
	}
}

// addFieldTraits adds what is certain of a field.
func addFieldTraits(traits plan.Traits, path string, field config.Field) {
	if text, known := field.Text(); known {
		traits.Add(path, text)
		return
	}
	for _, member := range field.Members() {
		switch {
		case member.Certain() != field.Certain():
		case member.Key == nil:
			addFieldTraits(traits, path, member)
		case member.Key.Known():
			key, _ := member.Key.Text()
			addFieldTraits(traits, path+"."+key, member)
		}
	}
}

func (r *tracer) followArgument(t *trace, argument config.Field, planned *plan.Value, path []plan.Step) {
	t.Argument, t.planned = argument, planned
	field, reached, lacking := r.followMembers(argument, planned, path)
	t.Field, t.Reached, t.lacking = &field, reached, lacking
}

// followMembers returns the innermost part of a value that the source has on a path.
func (r *tracer) followMembers(field config.Field, planned *plan.Value, path []plan.Step) (part config.Field, reached, lacking bool) {
	for _, step := range path {
		if !step.Element {
			member := field.Member(step.Key)
			if field.IsNull() || member.IsNull() || (!field.Known() && len(r.membersOf(field)) == 0) {
				return field, false, field.IsNull() || field.IsMap()
			}
			field, planned = member, planned.Entry(step.Key)
			continue
		}
		members, partner := r.membersOf(field), plan.Absent
		if step.After != plan.Absent {
			partner = r.partnerOf(planned, step.After, len(members), func(traits plan.Traits, i int) { addFieldTraits(traits, "", members[i]) })
		}
		if partner == plan.Absent {
			return field, false, field.IsNull() || (field.IsList() && field.WhollyKnown())
		}
		field, planned = members[partner], planned.Members[step.After].Value
	}
	// Of the values that something unknown chooses among, the plan shows which one it was.
	chosen := slices.DeleteFunc(field.Candidates(), func(candidate config.Field) bool { return !gives(candidate, planned) })
	if len(chosen) == 1 {
		field = chosen[0]
	}
	return field, true, false
}

func (r *tracer) membersOf(field config.Field) []config.Field {
	if _, listed := r.members[field.Site()]; !listed {
		r.members[field.Site()] = field.Members()
	}
	return r.members[field.Site()]
}

// finishArgument goes on from a value to its key, or into the document that it holds.
func (r *tracer) finishArgument(t *trace, d *plan.Difference) {
	switch parts := significant(d.Parts); {
	case !t.Reached:
	case d.OfKey:
		t.Field = new(t.Field.KeyField())
	case len(parts) == 1:
		document, _ := plan.Document(d.After.Text)
		part, reached, _ := r.followMembers(t.Field.JSON(), document, parts[0].Path)
		if _, written := part.Literal(); reached && written {
			t.InDocument = &part
		}
	}
}

// significant leaves out the differences between two documents that providers mostly disregard.
func significant(parts []plan.Difference) []plan.Difference {
	return slices.DeleteFunc(slices.Clone(parts), func(part plan.Difference) bool { return part.Reordered })
}

// gives reports whether a field is a string, number or bool that Terraform would plan as some value.
func gives(field config.Field, planned *plan.Value) bool {
	text, known := field.Text()
	switch truth, isBool := field.Bool(); {
	case !known || !planned.IsPrimitive():
		return false
	case planned.Kind == plan.Number:
		return plan.Relate(text, planned.Text) == plan.SameNumber || text == planned.Text
	case planned.Kind == plan.Bool:
		return isBool && truth != planned.Empty()
	}
	// A heredoc has the line ends of the checkout.
	return strings.ReplaceAll(text, "\r\n", "\n") == strings.ReplaceAll(planned.Text, "\r\n", "\n")
}

// values returns what the source gives for the part that differs, and what decides whether it is there.
func (t trace) values() []*config.Value {
	switch {
	case t.Field != nil:
		return []*config.Value{t.Field.Value}
	case t.Reached:
		return valuesIn(t.Block)
	}
	return valuesIn(t.blocks...)
}

func valuesIn(blocks ...*config.Block) []*config.Value {
	var values []*config.Value
	for _, field := range fieldsIn(blocks...) {
		values = append(values, field.Value)
	}
	for _, block := range blocks {
		values = append(values, block.Deciders()...)
	}
	return values
}

// fieldsIn returns the arguments of some blocks and of the blocks in them.
func fieldsIn(blocks ...*config.Block) []config.Field {
	var fields []config.Field
	for _, block := range blocks {
		if block.Presence != config.SwitchedOff {
			fields = append(append(fields, block.Arguments()...), fieldsIn(block.Children()...)...)
		}
	}
	return fields
}

// written reports whether the source sets the part that differs, or something that holds it.
func (t trace) written() bool {
	if t.Field != nil {
		return !t.Field.IsNull()
	}
	return t.Reached || len(t.blocks) > 0
}
