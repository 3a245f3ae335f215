package config

import (
	"slices"
	"strconv"
	"strings"
)

// Repeatable reports whether the value's Identity holds in another tree, such as that of an earlier revision:
// it is known, or computed from nothing unknown but the linted module's variables.
func (v *Value) Repeatable() bool {
	verdicts := map[*Value]bool{}
	var varies func(part *Value) bool
	varies = func(part *Value) bool {
		verdict, known := verdicts[part]
		if known || part.WhollyKnown() {
			return verdict
		}
		function, inputs := part.op()
		inputs = slices.Clone(inputs)
		for _, candidate := range part.candidates() {
			inputs = append(inputs, candidate.value)
		}
		if part.parts != nil {
			for _, m := range part.parts.members {
				inputs = append(inputs, m.value)
			}
		}
		verdict = part.reference != nil || function == opError || isImpure(function) ||
			(len(inputs) == 0 && part.source == nil) || slices.ContainsFunc(inputs, varies)
		verdicts[part] = verdict
		return verdict
	}
	return !varies(v)
}

// FromGivenInput reports whether any part of the value rests on a value that a variable was given from
// outside the module, as in a tfvars file, and not on its default.
func (v *Value) FromGivenInput() bool {
	given := false
	newWalker(possibleHistory, inputMark, func(part *Value, _ readDepth) bool {
		_, written := part.Literal()
		given = given || (part.Known() && part.source != nil && !written && part.source.DataFile == "")
		return !given
	}).walk(v, whole)
	return given
}

// WrittenInTemplate reports whether a string of a JSON document stands as it is in the plain text of the template that gave the document.
func (v *Value) WrittenInTemplate() bool {
	function, parts := textOf(v).op()
	return function == opTemplate && v.IsString() && slices.ContainsFunc(parts, func(part *Value) bool {
		return part.Portable() && strings.Contains(part.string(), strconv.Quote(v.string()))
	})
}

// Portable reports whether all of the value is known and the same in every deployment, and is not the text of a file.
func (v *Value) Portable() bool {
	return v.WhollyKnown() && v.allMarks()&(inputMark|assumedMark|absenceMark|contentMark) == 0
}
