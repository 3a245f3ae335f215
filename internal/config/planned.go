package config

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// KeyIngredients returns the ingredients that Terraform has to know to expand a count or for_each of this value.
func (v *Value) KeyIngredients() []Ingredient {
	if v.allMarks()&(resourceMark|impureMark) == 0 {
		return nil
	}
	p := &planKnowledge{verdicts: map[valueRead]bool{}, needApply: map[valueRead]bool{}, knownBounds: map[boundsKey]bounds{}}
	if !v.plannedType().IsPrimitiveType() {
		// for_each takes no collection that is unknown itself, though its alternatives have the same keys.
		p.verdicts[valueRead{v, outline}] = p.mayCompute(v, outline)
	}
	var read []*Value
	if v.collectionKind() == setKind {
		read = append(read, v)
	}
	newWalker(certainHistory, resourceMark, func(part *Value, d readDepth) bool {
		if p.mayKnow(part, d) {
			return false
		}
		if name, args := part.op(); name == opEqual || name == opNotEqual {
			read = append(read, slices.DeleteFunc(slices.Clone(args), func(arg *Value) bool {
				return !mayTurnOutNull(arg) || p.mayKnow(arg, nullness)
			})...)
		}
		return true
	}).walk(v, outline)
	return append(v.ingredients(followReferences, outline, p.mayKnow), tupleOf(read).ingredients(followReferences, whole, p.mayKnow)...)
}

// mayTurnOutNull reports whether a value is an attribute that Terraform cannot compare with null
// while it is unknown. Unlike terraform_data, providers do not promise that one will not be null.
func mayTurnOutNull(v *Value) bool {
	return v.reference != nil && v.reference.Instance.ProviderType() != "terraform"
}

// planKnowledge estimates what Terraform knows of a value during the plan, while the IDs that go into it are unknown.
// Terraform keeps track of a value's type, a string's prefix, the bounds of a number and of a length, and what cannot be
// null.
type planKnowledge struct {
	verdicts, needApply map[valueRead]bool
	knownBounds         map[boundsKey]bounds
}

type valueRead struct {
	value *Value
	depth readDepth
}

// mayKnow reports whether Terraform may know as much as is read of a value before it knows all that goes into it.
func (p *planKnowledge) mayKnow(v *Value, read readDepth) bool {
	verdict, known := p.verdicts[valueRead{v, read}]
	if !known {
		verdict = p.sameForEveryChoice(v, read) || p.mayCompute(v, read)
		p.verdicts[valueRead{v, read}] = verdict
	}
	return verdict
}

// branchesOrCandidates returns what a conditional or a look-up chooses among, even if the model can tell which it will be.
func branchesOrCandidates(v *Value) []*Value {
	if v.choice != nil {
		return []*Value{v.choice.ifTrue, v.choice.ifFalse}
	}
	var values []*Value
	for _, candidate := range v.candidates() {
		values = append(values, candidate.value)
	}
	return values
}

// sameForEveryChoice reports whether what is read of a value is the same whichever alternative is chosen.
func (p *planKnowledge) sameForEveryChoice(v *Value, read readDepth) bool {
	values := branchesOrCandidates(v)
	switch {
	case len(values) < 2:
		return false
	case read == nullness:
		return !slices.ContainsFunc(values, func(other *Value) bool {
			return other.IsNull() != values[0].IsNull() || (!other.Known() && mayTurnOutNull(other))
		})
	case p.bounds(v, ofValue).exact():
		return true
	case read == whole:
		return false
	}
	// A size that only Terraform knows may be the same as the other, though hardly if that is none.
	return p.bounds(v, ofLength).exact() || (slices.ContainsFunc(values, p.mayHaveKnownParts) && !slices.ContainsFunc(values, isEmpty))
}

func (p *planKnowledge) mayCompute(v *Value, read readDepth) bool {
	name, args := v.op()
	if read == nullness && name != "" && v.IsSet() == Yes {
		return true
	}
	switch name {
	case opError, opSwitchedOn, "matchkeys":
		return true
	case "formatlist", "chunklist", "regex":
		return read < whole
	case "zipmap":
		return read < whole && !p.needsApply(args[0], whole)
	case opIndex, "slice":
		return len(args) > 0 && (p.mayHaveKnownParts(args[0]) || (name == opIndex && !v.takesMember() && p.mayEndEarly(args)))
	case "startswith":
		return slices.ContainsFunc(args, func(arg *Value) bool { return p.hasKnownPrefix(arg) || isEmpty(arg) })
	case opAnd, opOr:
		return slices.ContainsFunc(slices.Concat(args, branchesOrCandidates(v)), p.mayDecide)
	case opNot:
		return p.mayDecide(args[0])
	case "anytrue", "alltrue":
		return len(args) == 1 && p.someElement(args[0], func(element *Value) bool {
			holds, known := element.Bool()
			return p.mayDecide(element) || (known && holds == (name == "anytrue") && !p.needsApply(element, whole))
		})
	case "contains":
		return len(args) > 0 && p.mayEndEarly(args)
	case opEqual, opNotEqual, opLess, opLessOrEqual, opGreater, opGreaterOrEqual:
		return p.mayCompare(name, args[0], args[1])
	}
	return false
}

// mayDecide reports whether an operand that the model does not know is one that Terraform may, so that it can settle a test alone.
func (p *planKnowledge) mayDecide(operand *Value) bool {
	return !operand.Known() && !p.needsApply(operand, whole)
}

// needsApply reports whether what is read of a value is plainly computed from something that exists only after apply.
func (p *planKnowledge) needsApply(v *Value, read readDepth) bool {
	if v.allMarks()&(resourceMark|impureMark) == 0 || p.mayKnow(v, read) {
		return false
	}
	if v.reference != nil && !v.reference.Written {
		return v.reference.Instance.Managed() && (read > nullness || mayTurnOutNull(v))
	}
	blocked, known := p.needApply[valueRead{v, read}]
	if !known {
		if op := v.operation; op != nil {
			blocked = isImpure(op.name) || slices.ContainsFunc(op.args, func(arg *Value) bool { return p.needsApply(arg, op.depth) })
		}
		if v.choice != nil {
			blocked = blocked || p.needsApply(v.choice.condition, whole)
		}
		if v.parts != nil && read == whole {
			blocked = blocked || slices.ContainsFunc(v.parts.members, func(m member) bool { return p.needsApply(m.value, whole) })
		}
		p.needApply[valueRead{v, read}] = blocked
	}
	return blocked
}

// mayHaveKnownParts reports whether a value that is computed from resources, and unknown to the model, may have known parts in the plan.
func (p *planKnowledge) mayHaveKnownParts(v *Value) bool {
	return !v.Known() && v.reference == nil && v.allMarks()&resourceMark != 0 && !p.needsApply(v, outline)
}

func (p *planKnowledge) someElement(list *Value, passes func(*Value) bool) bool {
	return p.mayHaveKnownParts(list) || (list.parts != nil && slices.ContainsFunc(list.parts.members, func(m member) bool { return passes(m.value) }))
}

// mayEndEarly reports whether the search of a list for a value may end before the unknown elements matter.
func (p *planKnowledge) mayEndEarly(args []*Value) bool {
	list, sought := args[0], args[len(args)-1]
	return len(args) == 2 && p.someElement(list, func(element *Value) bool {
		return (element.Known() && sought.Known()) || p.hasKnownPrefix(element) || differInType(element, sought)
	})
}

func (p *planKnowledge) mayCompare(operator opName, a, b *Value) bool {
	if differInType(a, b) || slices.ContainsFunc([]*Value{a, b}, func(v *Value) bool { return v.parts != nil || p.hasKnownPrefix(v) }) {
		return true
	}
	left, right := p.bounds(a, ofValue), p.bounds(b, ofValue)
	switch operator {
	case opEqual, opNotEqual:
		return left.most < right.least || right.most < left.least
	case opGreater, opLessOrEqual:
		left, right = right, left
	}
	return left.most < right.least || left.least >= right.most
}

func differInType(a, b *Value) bool {
	first, second := a.plannedType(), b.plannedType()
	return first != cty.DynamicPseudoType && second != cty.DynamicPseudoType && !first.Equals(second)
}

func isEmpty(v *Value) bool {
	length, sized := v.Len()
	n, isNumber := v.Number()
	return (sized && length == 0) || (isNumber && n == 0) || (v.IsString() && v.string() == "")
}

func (p *planKnowledge) hasKnownPrefix(v *Value) bool {
	name, args := v.op()
	switch {
	case len(args) == 0 || (v.Known() && !slices.ContainsFunc(args, func(arg *Value) bool { return p.needsApply(arg, whole) })):
		return false
	case name == opTemplate:
		return args[0].Known() || p.hasKnownPrefix(args[0])
	case name == "format":
		return !strings.HasPrefix(args[0].string(), "%")
	}
	return name == "jsonencode"
}
