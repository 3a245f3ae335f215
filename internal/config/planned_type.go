package config

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/funcs"
)

// plannedType returns the type that Terraform knows a primitive or a function's result to have, even if the value is unknown.
// For any other value it is cty.DynamicPseudoType.
func (v *Value) plannedType() cty.Type {
	switch name, args := v.op(); {
	case v.kind.primitive():
		return v.primitive.Type()
	case v.Known() || v.parts != nil:
	case len(v.candidates()) > 0:
		common := v.candidates()[0].value.plannedType()
		if !slices.ContainsFunc(v.candidates()[1:], func(candidate member) bool { return !candidate.value.plannedType().Equals(common) }) {
			return common
		}
	case v.reference != nil && !v.reference.Written:
		// Identifiers are the only attributes that are sure not to be empty.
		if len(v.reference.Path) > 0 && v.nullability == neverEmpty {
			return cty.String
		}
	case name != opIndex:
		return resultType(name)
	case v.takesMember():
		if list := args[0].plannedType(); list.IsListType() {
			return list.ElementType()
		}
	}
	return cty.DynamicPseudoType
}

// takesMember tells list[i] from the function index(), which has the same name in a history but never gives null.
func (v *Value) takesMember() bool { return v.nullability != neverNull }

func resultType(function opName) cty.Type {
	switch function {
	case opTemplate, "jsonencode", "yamlencode", "timestamp", "plantimestamp", "uuid", "bcrypt":
		return cty.String
	case "length", opAdd, opSubtract, opMultiply, opDivide, opModulo, opNegate:
		return cty.Number
	case opEqual, opNotEqual, opLess, opLessOrEqual, opGreater, opGreaterOrEqual, opAnd, opOr, opNot, "can":
		return cty.Bool
	}
	if implementation, known := funcs.Pure[string(function)]; known {
		var parameters []cty.Type
		for _, parameter := range implementation.Params() {
			parameters = append(parameters, parameter.Type)
		}
		if result, err := implementation.ReturnType(parameters); err == nil && (result.IsPrimitiveType() || result.Equals(cty.List(cty.String))) {
			return result
		}
	}
	return cty.DynamicPseudoType
}
