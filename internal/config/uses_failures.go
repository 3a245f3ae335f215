package config

import (
	"slices"
	"strings"
)

// newFailureWalker returns a walker for values that nothing deploys, such as outputs. Such a value may change with a
// literal's spelling, also by way of a resource's attribute, but a function or a lookup in it may refuse the new text.
func (u *useSearch) newFailureWalker() *walker {
	mayBeRefused := throughReferences(func(v *Value, read readDepth) { u.readLiteral(v, read, Maybe) })
	w := newWalker(examinedHistory, 0, func(v *Value, _ readDepth) bool {
		if v.operation != nil && !v.takesAnyText() {
			for _, argument := range v.operation.args {
				mayBeRefused.walk(argument, v.operation.depth)
			}
		}
		return true
	})
	w.visitStep = func(step *route) {
		if step.within != nil || step.decoded {
			mayBeRefused.walk(step.by, outline)
		}
	}
	return w
}

// takesAnyText reports whether the operation that gave a value succeeds whatever the texts in its arguments are.
func (v *Value) takesAnyText() bool {
	switch name := v.operation.name; name {
	case opIndex:
		// The function index() fails if the list lacks the value.
		return v.takesMember() && !v.IsNumber()
	case opTemplate, opConditional, opSplat, opFor, opGroup, opExpand, opEnabled, opEqual, opNotEqual,
		opError, opKey, opElement, opPosition, opHole, opUndecided, opSwitchedOn:
		return true
	default:
		_, isBuiltin := builtins[string(name)]
		parses := strings.HasSuffix(string(name), "decode") || strings.Contains(string(name), "file")
		return (isBuiltin && !parses) || slices.Contains(textFunctions, name)
	}
}

// textFunctions are those of the other functions that take any text, and that outputs often use.
var textFunctions = []opName{"try", "can", "contains", "lower", "upper", "title", "trimprefix", "trimspace", "trimsuffix", "yamlencode"}
