package config

// TemplateFunction is the name that [Value.Function] gives for a string with interpolations. Its arguments are the string's parts.
const TemplateFunction = "template"

// opName names what computed a value: one of the constants below, or a function by its name in Terraform.
type opName string

// The expressions of the language.
const (
	opTemplate    opName = TemplateFunction
	opConditional opName = "?"
	opSplat       opName = "splat"
	opFor         opName = "for"
	// opGroup gives one group of a for expression that ends in "...".
	opGroup opName = "group"
	// opExpand gives one argument of a call that ends in "...".
	opExpand opName = "expand"
	// opIndex is collection[key]. The function index() has the same name: see takesMember.
	opIndex opName = "index"
	// opEnabled gives a block that OpenTofu's lifecycle.enabled, its one argument, may make null.
	opEnabled opName = "enabled"
)

// The operators.
const (
	opOr             opName = "||"
	opAnd            opName = "&&"
	opNot            opName = "!"
	opEqual          opName = "=="
	opNotEqual       opName = "!="
	opGreater        opName = ">"
	opGreaterOrEqual opName = ">="
	opLess           opName = "<"
	opLessOrEqual    opName = "<="
	opAdd            opName = "+"
	opSubtract       opName = "-"
	opMultiply       opName = "*"
	opDivide         opName = "/"
	opModulo         opName = "%"
	opNegate         opName = "negate"
)

// The operations of the model, which have no syntax. Each gives an unknown value.
const (
	// opError gives the result of an expression that fails, or that the model gives up on.
	opError opName = "error"
	// opKey and opElement give the placeholder for the members of a collection. The function element() has the same name.
	opKey     opName = "key"
	opElement opName = "element"
	// opPosition gives the index of an element in a list that is only partly known.
	opPosition opName = "position"
	// opHole gives a string of a JSON document that holds an unknown part of a template.
	opHole opName = "hole"
	// opUndecided gives the subject of a condition that the solver cannot take apart.
	opUndecided opName = "doubt"
	// opSwitchedOn gives a value that would be different if its block were switched on.
	opSwitchedOn opName = "switched on"
)

// Function returns the name and the arguments of the function or operator that gave the value, or "" if none did.
func (v *Value) Function() (string, []*Value) {
	name, args := v.op()
	return string(name), args
}

func (v *Value) op() (opName, []*Value) {
	if v.operation == nil {
		return "", nil
	}
	return v.operation.name, v.operation.args
}
