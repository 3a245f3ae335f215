package leftover

import (
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// editCheck tells whether one instance's source has changed since the plan. The plan records the expressions of
// arguments, which settles it for a constant. For a value from a local or a dynamic block there is only the planned value.
type editCheck struct {
	body plan.Body
	// verdicts has the verdict on each argument as a whole, and static each block's position among those that are not dynamic.
	verdicts map[argumentOf]config.Truth
	static   map[argumentOf][]*config.Block
	position map[*config.Block]int
}

type argumentOf struct {
	block *config.Block
	name  string
}

func newEditCheck(body plan.Body) *editCheck {
	return &editCheck{body, map[argumentOf]config.Truth{}, map[argumentOf][]*config.Block{}, map[*config.Block]int{}}
}

// kindOf returns a kind that is OutOfDate, if the source no longer gives what the plan has for a difference.
func (e *editCheck) kindOf(t trace, d *plan.Difference) (Kind, bool) {
	edited := e.verdict(t, d)
	switch {
	case edited == config.No || (edited == config.Maybe && !contradicts(t, d) && !e.contradictsArgument(t)):
		return 0, false
	case edited == config.Yes && givesState(t, d):
		return EditedToState, true
	case edited == config.Yes:
		return Edited, true
	}
	return PossiblyEdited, true
}

// verdict compares the text of the argument, or the number of blocks, with the plan's record.
func (e *editCheck) verdict(t trace, d *plan.Difference) config.Truth {
	if t.Depth == len(d.Path) {
		return config.Maybe
	}
	body, recorded := e.bodyOf(t.Block)
	name := d.Path[t.Depth].Key
	switch blocks := body.Blocks(name); {
	case !recorded:
		return config.Maybe
	case t.Field == nil && len(blocks) > 0 && len(blocks) != len(e.staticBlocks(t.Block, name)):
		return config.Yes
	case t.Field == nil:
		return config.Maybe
	}
	return compareExpression(t.Argument, body)
}

func (e *editCheck) staticBlocks(parent *config.Block, name string) []*config.Block {
	key := argumentOf{parent, name}
	if _, listed := e.static[key]; !listed {
		e.static[key] = slices.DeleteFunc(slices.Clone(parent.AllBlocks(name)), (*config.Block).Dynamic)
		for i, block := range e.static[key] {
			e.position[block] = i
		}
	}
	return e.static[key]
}

// bodyOf returns the plan's record of a block, if it has one and it is certain which.
func (e *editCheck) bodyOf(block *config.Block) (plan.Body, bool) {
	if block.Parent == nil {
		return e.body, true
	}
	parent, recorded := e.bodyOf(block.Parent)
	bodies := parent.Blocks(block.Name)
	if !recorded || block.Dynamic() || len(bodies) != len(e.staticBlocks(block.Parent, block.Name)) {
		return plan.Body{}, false
	}
	return bodies[e.position[block]], true
}

// compareExpression reports whether an argument has been edited.
func compareExpression(argument config.Field, body plan.Body) config.Truth {
	recorded, wasWritten := body.Argument(argument.Name)
	written := argument.Argument()
	switch {
	case written == nil && !wasWritten:
		return config.No
	case written == nil || !wasWritten:
		return config.Yes
	case syntax.IsJSON(written.SrcRange.Filename) && recorded.Constant != nil && recorded.Constant.Any(isTemplate):
		// Terraform records a string of JSON syntax as it is written.
		return config.Maybe
	case recorded.Constant != nil && isConstant(written.Expr):
		if isRecorded(argument, recorded.Constant) {
			return config.No
		}
		return config.Yes
	case recorded.Constant != nil || (isConstant(written.Expr) && recorded.References != nil):
		return config.Yes
	}
	for _, reference := range written.Expr.Variables() {
		if !slices.ContainsFunc(recorded.References, func(name string) bool { return strings.HasPrefix(name, reference.RootName()+".") }) {
			return config.Yes
		}
	}
	return config.Maybe
}

func isTemplate(value *plan.Value) bool {
	return strings.Contains(value.Text, "${") || strings.Contains(value.Text, "%{") || slices.ContainsFunc(value.Members, func(m plan.Member) bool { return strings.Contains(m.Key, "${") })
}

func isConstant(expr hclsyntax.Expression) bool {
	_, diags := expr.Value(nil)
	return !diags.HasErrors() && len(expr.Variables()) == 0
}

// isRecorded reports whether a constant is the one that the plan records.
func isRecorded(field config.Field, recorded *plan.Value) bool {
	if number, isNumber := field.Number(); isNumber && recorded.Kind == plan.Number {
		// The record has been rounded to a float.
		rounded, _ := recorded.Cty().AsBigFloat().Float64()
		return number == rounded
	}
	members := field.Members()
	if !field.IsList() && !field.IsMap() {
		return gives(field, recorded) || (field.IsNull() && recorded.Kind == plan.Null)
	}
	return slices.EqualFunc(members, recorded.Members, func(own config.Field, other plan.Member) bool {
		key := ""
		if own.Key != nil {
			key, _ = own.Key.Text()
		}
		return key == other.Key && isRecorded(own, other.Value)
	})
}

// contradicts reports whether the source is known to give something else than the plan has for the part that differs.
func contradicts(t trace, d *plan.Difference) bool {
	switch {
	case d.After.Kind == plan.Unknown || d.Reordered || (t.Field == nil && t.Reached):
		return false
	case t.Field == nil:
		return (t.lacking && !d.After.Empty()) || (d.Removes() && hasUnplannedBlock(t))
	case t.lacking:
		// An argument that is null gets the provider's default.
		return !t.Field.IsNull() && !d.After.Empty() && !d.Removes() && (d.Last().Element || config.UsuallyMap(t.Field.Name) || givesState(t, d))
	}
	if candidates := t.Field.Candidates(); t.Reached && t.Field.Exhaustive() && d.After.IsPrimitive() {
		return !slices.ContainsFunc(candidates, func(candidate config.Field) bool {
			return !candidate.Known() || candidate.IsNull() || gives(candidate, d.After)
		})
	}
	text, known := t.Field.Text()
	if !t.Reached || !known || gives(*t.Field, d.After) || !t.Field.Certain() {
		return false
	}
	isEmptyToo := d.After.Empty() && (text == "0" || text == "false")
	return !isEmptyToo && (givesState(t, d) || !isPlannedAs(text, d.After.Text))
}

// hasUnplannedBlock reports whether the source has more blocks of a type than the plan, which a set with two equal ones does not explain.
func hasUnplannedBlock(t trace) bool {
	if len(t.blocks) <= len(t.planned.Members) || t.planned.Kind == plan.Object {
		return false
	}
	distinct := map[config.Identity]bool{}
	for _, block := range t.blocks {
		var identity config.Identity
		for _, field := range fieldsIn(block) {
			identity = identity.With(config.TextIdentity(field.Name), field.Identity())
		}
		if block.Certain() && !slices.ContainsFunc(fieldsIn(block), func(field config.Field) bool { return !field.WhollyKnown() }) {
			distinct[identity] = true
		}
	}
	return len(distinct) > len(t.planned.Members)
}

// isPlannedAs reports whether a text is what providers often make of another before they plan: tidied, in lower case, or hashed.
func isPlannedAs(written, planned string) bool {
	relation := plan.Relate(written, planned)
	isLowered := (relation == plan.Similar || relation == plan.SameButForCase) && planned == strings.ToLower(planned)
	hashes := []string{fmt.Sprintf("%x", sha1.Sum([]byte(written))), fmt.Sprintf("%x", sha256.Sum256([]byte(written)))}
	return isLowered || isSameDocument(written, planned) || strings.TrimSpace(written) == strings.TrimSpace(planned) || slices.Contains(hashes, planned)
}

func isSameDocument(a, b string) bool {
	first, firstIsOne := plan.Document(a)
	second, secondIsOne := plan.Document(b)
	if !firstIsOne || !secondIsOne {
		return false
	}
	ofFirst, ofSecond := first.Traits(), second.Traits()
	return ofFirst.Within(ofSecond) && ofSecond.Within(ofFirst)
}

// contradictsArgument reports whether a collection has a member that the plan lacks.
func (e *editCheck) contradictsArgument(t trace) bool {
	if t.Field == nil || (!t.Argument.IsList() && !t.Argument.IsMap()) {
		return false
	}
	key := argumentOf{t.Block, t.Argument.Name}
	if _, judged := e.verdicts[key]; !judged {
		written := plan.Traits{}
		addFieldTraits(written, "", t.Argument)
		instance, path := t.Block.Instance, t.Argument.Path()
		hidden := instance.Ignores(path) || instance.IgnoresInside(path) || t.planned.HoldsUnknown()
		if e.verdicts[key] = config.No; !hidden && !written.Within(t.planned.Traits()) {
			e.verdicts[key] = config.Yes
		}
	}
	return e.verdicts[key] == config.Yes
}

// givesState reports whether the source gives what the state has for the part that differs.
func givesState(t trace, d *plan.Difference) bool {
	switch {
	case d.OfKey:
		return t.lacking && !t.Field.Member(d.Before.Text).IsNull()
	case d.Adds():
		return t.lacking || (t.Field != nil && t.Field.IsNull())
	case t.Field == nil:
		return false
	case !t.Reached && d.Last().Element:
		return slices.ContainsFunc(t.Field.Members(), func(member config.Field) bool { return gives(member, d.Before) })
	}
	return t.Reached && gives(*t.Field, d.Before)
}
