package config

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

var operatorNames = map[*hclsyntax.Operation]opName{
	hclsyntax.OpLogicalOr: opOr, hclsyntax.OpLogicalAnd: opAnd, hclsyntax.OpLogicalNot: opNot,
	hclsyntax.OpEqual: opEqual, hclsyntax.OpNotEqual: opNotEqual,
	hclsyntax.OpGreaterThan: opGreater, hclsyntax.OpGreaterThanOrEqual: opGreaterOrEqual,
	hclsyntax.OpLessThan: opLess, hclsyntax.OpLessThanOrEqual: opLessOrEqual,
	hclsyntax.OpAdd: opAdd, hclsyntax.OpSubtract: opSubtract, hclsyntax.OpMultiply: opMultiply,
	hclsyntax.OpDivide: opDivide, hclsyntax.OpModulo: opModulo, hclsyntax.OpNegate: opNegate,
}

func (s scope) evalBinary(expr *hclsyntax.BinaryOpExpr) *Value {
	name := operatorNames[expr.Op]
	if name == opAnd || name == opOr {
		return s.evalLogical(expr, name)
	}
	left, right := s.eval(expr.LHS), s.eval(expr.RHS)
	switch name {
	case opEqual, opNotEqual:
		return s.compare(name, asEmptinessTest(left, right), right)
	case opGreater:
		left = asEmptinessTest(left, right)
	}
	return s.operate(expr.Op, left, right)
}

// evalLogical lets either operand decide, whatever the other is.
func (s scope) evalLogical(expr *hclsyntax.BinaryOpExpr, name opName) *Value {
	left, leftOutcome := s.catchFailures(func() *Value { return s.eval(expr.LHS) })
	right, rightOutcome := s.catchFailures(func() *Value { return s.eval(expr.RHS) })
	decisive := name == opOr
	for _, pair := range [][2]*Value{{left, right}, {right, left}} {
		if value, known := pair[0].Bool(); known && value == decisive {
			result := boolean(decisive).from(name, whole, pair[0]).via(route{compared: pair[1]})
			// The other operand still counts when a condition is judged under other inputs.
			result.choice = &choice{condition: pair[0], ifTrue: pair[1], ifFalse: boolean(false)}
			if decisive {
				result.choice = &choice{condition: pair[0], ifTrue: boolean(true), ifFalse: pair[1]}
			}
			return result
		}
	}
	if leftOutcome == No || (rightOutcome == No && left.Known()) {
		return s.fail(left, right)
	}
	if min(leftOutcome, rightOutcome) != Yes {
		s.possibleFailures++
	}
	return s.operate(expr.Op, left, right)
}

func (t *Tree) compare(name opName, left, right *Value) *Value {
	answer := func(equal bool) *Value { return boolean(equal == (name == opEqual)) }
	for _, pair := range [][2]*Value{{left, right}, {right, left}} {
		subject, other := pair[0], pair[1]
		switch {
		case other.kind == nullKind && (subject.Known() || subject.nullability >= neverNull):
			return answer(subject.kind == nullKind).from(name, nullness, left, right)
		case other.kind == nullKind:
			return (&Value{nullability: neverNull}).from(name, nullness, left, right)
		case other.kind == stringKind && other.string() == "" && subject.nullability == neverEmpty:
			return answer(false).from(name, whole, left, right)
		case other.kind == stringKind && other.string() == "" && subject.kind == stringKind && subject.allMarks()&resourceMark == 0:
			// No respelling makes a string empty, so this is no use of its text.
			return answer(subject.string() == "").from(name, nullness, left, right)
		case other.kind == stringKind && other.string() == "" && len(subject.candidates()) > 0 && subject.allMarks()&(resourceMark|impureMark) == 0:
			return (&Value{nullability: neverNull}).from(name, nullness, left, right)
		}
	}
	if !left.WhollyKnown() || !right.WhollyKnown() || !t.budget.spend((left.size()+right.size())/nodeSize) {
		return (&Value{nullability: neverNull}).from(name, whole, left, right)
	}
	equal := left.Cty().Equals(right.Cty())
	if !equal.IsKnown() {
		return t.giveUp(left, right)
	}
	return answer(equal.True()).from(name, whole, left, right)
}

func (t *Tree) operate(op *hclsyntax.Operation, operands ...*Value) *Value {
	args := make([]cty.Value, len(operands))
	for i, operand := range operands {
		if operand.kind == unknownKind {
			return (&Value{nullability: neverNull}).from(operatorNames[op], whole, operands...)
		}
		if _, writable := operand.Text(); !writable {
			return t.fail(operands...)
		}
		args[i] = t.convert(operand, op.Impl.Params()[i].Type).Cty()
	}
	result, err := op.Impl.Call(args)
	if err != nil {
		return t.fail(operands...)
	}
	return fromPrimitive(result).from(operatorNames[op], whole, operands...)
}
