package config

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Field is an argument of a block, or a part of one, with its value.
type Field struct {
	*Value
	Block *Block
	// Name is the argument's name.
	Name string
	// Key is set for a member of a map or object.
	Key *Value

	site Site
	// steps lead from the argument to this part of it, as far as ignore_changes can follow.
	steps []Step
	// opaque is set inside a JSON string, where ignore_changes cannot follow.
	opaque bool
	when   *Condition
	// choices is the number of candidates at the site, if the field is one of them and nothing else makes it uncertain.
	choices int
}

// Site identifies a place at which a value arrives: an argument of one block, or a part of that argument.
type Site struct {
	block    *Block
	argument *hclsyntax.Attribute
	part     string
}

// Argument returns the argument that the site is, or is a part of.
func (s Site) Argument() *hclsyntax.Attribute { return s.argument }

// Overlaps reports whether one of two sites is a part of the other, or the same.
func (s Site) Overlaps(other Site) bool {
	holds := func(outer, inner string) bool {
		rest, isInside := strings.CutPrefix(inner, outer)
		return isInside && (rest == "" || rest[0] < '0' || rest[0] > '9')
	}
	return s.block == other.block && s.argument == other.argument && (holds(s.part, other.part) || holds(other.part, s.part))
}

// documentPart cannot occur in a quoted key.
const documentPart = "\njson"

// Site returns the place of the field.
func (f Field) Site() Site { return f.site }

// Argument returns the argument as it is written, or nil.
func (f Field) Argument() *hclsyntax.Attribute { return f.site.argument }

// Whole reports whether the field is all of an argument that is written, not a part of one.
func (f Field) Whole() bool { return f.site.argument != nil && f.site.part == "" }

// Range returns the argument, or the block's header if the argument is not written.
func (f Field) Range() hcl.Range {
	if f.site.argument == nil {
		return f.Block.Header()
	}
	return f.site.argument.SrcRange
}

// Existence says under which conditions the field has this value.
func (f Field) Existence() Existence {
	if f.when == nil {
		return f.Block.Existence
	}
	return f.Block.And(Existence{Presence: Uncertain, when: f.when})
}

// Certain reports whether the field has this value whenever its block is there.
func (f Field) Certain() bool { return f.when == nil }

// Choices returns how many values the field's site may have, if the field is one of them
// and would otherwise be Certain. It returns 0 for any other field.
func (f Field) Choices() int { return f.choices }

// WhenSet returns the field as it is under the inputs that do not make it null.
func (f Field) WhenSet() Field {
	if f.IsSet() == Maybe {
		f.when, f.choices = and(f.when, not(equals(f.Value, null()))), 0
	}
	return f
}

func (f Field) part(m member, position int) Field {
	part := f
	if m.when != nil {
		part.choices = 0
	}
	part.Value, part.Key, part.when = m.value, m.key, and(f.when, m.when)
	if m.key != nil && m.key.Sensitive() {
		// The key shows in the part's path and label.
		part.Value = part.marked(sensitiveMark)
	}
	step := Step{Index: unknownPosition, kind: elementStep}
	if m.key != nil && m.key.kind == stringKind {
		step = Step{Name: m.key.string(), kind: keyStep, key: m.key}
		part.site.part += "/" + strconv.Quote(step.Name)
	} else {
		part.site.part += "/" + strconv.Itoa(position)
	}
	if !f.opaque {
		part.steps = append(slices.Clip(f.steps), step)
	}
	return part
}

// Members returns the entries of a map, or the elements of a list or set, as far as they can be seen.
// One that is there only under inputs that are not known is not Certain.
func (f Field) Members() []Field {
	var fields []Field
	for _, candidate := range f.candidateFields() {
		if candidate.parts == nil {
			continue
		}
		for i, m := range candidate.parts.members {
			m.value = m.value.via(route{within: candidate.Value})
			if candidate.parts.kind.mapping() {
				m.key = m.key.via(route{within: candidate.Value})
			} else {
				m.key = nil
			}
			fields = append(fields, candidate.part(m, i))
		}
	}
	return fields
}

// Member returns one entry of a map or object. It is null if there is no such key, and unknown if there may be.
func (f Field) Member(key string) Field {
	name := text(key)
	if f.kind.mapping() {
		if m, found := f.find(key); found {
			return f.part(member{key: m.key.via(route{within: f.Value}), value: m.value.via(route{within: f.Value})}, 0)
		}
	}
	t := f.Block.scope.Tree
	value := t.separately(f.Block.scope.module, f.Range(), func() *Value { return t.indexOrNull(f.Value, name) })
	return f.part(member{key: name, value: value}, 0)
}

// InDefault reports whether the field's value is written in the declaration of one of the linted module's variables.
func (f Field) InDefault() bool {
	literal, written := f.Literal()
	return written && f.Block.scope.Root.variablePlaces().around(literal.Range)
}

// KeyField returns the key of a map's entry as a field of its own, to report or to respell.
func (f Field) KeyField() Field {
	f.Value = f.Key
	f.site.part += " key"
	return f
}

func (f Field) candidateFields() []Field {
	if len(f.candidates()) == 0 {
		return []Field{f}
	}
	fields := make([]Field, len(f.candidates()))
	for i, candidate := range f.candidates() {
		fields[i] = f
		if fields[i].choices = 0; f.Certain() && len(fields) > 1 {
			fields[i].choices = len(fields)
		}
		fields[i].Value, fields[i].when = candidate.value.via(route{within: f.Value}), and(f.when, candidate.when)
	}
	return fields
}

// Exhaustive reports whether the field has several Candidates and is sure to be one of them. The candidates of a lookup
// in a partly known collection, for instance, are only those that can be seen.
func (f Field) Exhaustive() bool {
	if f.choice == nil || len(f.candidates()) == 0 {
		return false
	}
	plain := func(branch *Value) bool { return len(branch.candidates()) == 0 || (Field{Value: branch}).Exhaustive() }
	return plain(f.choice.ifTrue) && plain(f.choice.ifFalse)
}

// Candidates returns the field itself, or one field for each value that inputs which are not known choose among.
func (f Field) Candidates() []Field {
	return slices.DeleteFunc(f.candidateFields(), func(candidate Field) bool {
		return candidate.when != nil && satisfiable(candidate.Existence().when) == No
	})
}

// JSON returns the document in a string: decoded, or as it was given to jsonencode.
// It is unknown if the string is, and null if the string is null, empty or not JSON.
func (f Field) JSON() Field {
	t := f.Block.scope.Tree
	document := f
	document.opaque, document.Key = true, nil
	document.site.part += documentPart
	document.Value = t.separately(f.Block.scope.module, f.Range(), func() *Value { return t.documentIn(f.Value) })
	return document
}

func (t *Tree) documentIn(v *Value) *Value {
	switch {
	case v.operation != nil && v.operation.document != nil:
		// The shell has the string's route and no operation, so that taking a part is no use of the whole.
		shell := &Value{marks: v.marks & (sensitiveMark | callArgumentMark), route: v.route, reference: v.reference}
		return v.operation.document.via(route{within: shell})
	case len(v.candidates()) > 0:
		return t.mapCandidates(v, t.documentIn)
	}
	document, valid := t.document(v, withRanges)
	if !valid {
		document = null()
	}
	return document.via(route{by: v, decoded: true})
}

// asBlocks returns the elements of an argument that stands for blocks.
func (f Field) asBlocks() []Field {
	if f.collectionKind().mapping() {
		return []Field{f}
	}
	var elements []Field
	for _, candidate := range f.candidateFields() {
		if candidate.kind == unknownKind && candidate.parts == nil {
			elements = append(elements, candidate.part(f.Block.scope.placeholder(candidate.Value), 0))
		}
		elements = append(elements, candidate.Members()...)
	}
	for i := range elements {
		elements[i].steps = nil
	}
	return elements
}

// Path returns where the field is in its resource.
func (f Field) Path() Path { return append(f.Block.Path().Then(f.Name), f.steps...) }

// Label names the field in a message: the argument, and the keys that lead into it.
func (f Field) Label() string {
	var label strings.Builder
	label.WriteString(f.Name)
	for _, step := range f.steps {
		if step.kind == keyStep && !f.Sensitive() && step.key.Quotable() {
			label.WriteString("[" + strconv.Quote(step.Name) + "]")
		}
	}
	return label.String()
}
