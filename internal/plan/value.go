package plan

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unique"

	"github.com/zclconf/go-cty/cty"
)

// Kind is what a value is in JSON, or Unknown if the plan leaves it to the apply.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Unknown
	String
	Number
	Bool
	List
	Object
)

// Value is a part of a state or of a planned state.
type Value struct {
	Kind Kind
	// Sensitive is set if the plan marks the value, or one that holds it.
	Sensitive bool
	// Text is a string, a number or a bool as a string argument would receive it.
	Text string
	// Members are the elements of a list, which have no key, or the entries of an object by key.
	Members []Member
}

// Member is an element or an entry.
type Member struct {
	Key string
	*Value
}

var null = &Value{}

// blanks are shared, since most of what a provider stores is one of them.
var blanks = [...]*Value{String: {Kind: String}, Number: {Kind: Number, Text: "0"}, Bool: {Kind: Bool, Text: "false"}, List: {Kind: List}, Object: {Kind: Object}}

// valueOf joins a decoded value with the two trees of marks that a plan has beside it.
func valueOf(decoded, unknown, sensitive any) *Value {
	if decoded == nil && unknown != true {
		return null
	}
	v := Value{Sensitive: sensitive == true}
	inner := func(marks any) any {
		if v.Sensitive {
			return true
		}
		return marks
	}
	switch decoded := decoded.(type) {
	case string:
		v.Kind, v.Text = String, decoded
	case json.Number:
		v.Kind, v.Text = Number, decoded.String()
	case float64:
		v.Kind, v.Text = Number, strconv.FormatFloat(decoded, 'f', -1, 64)
	case bool:
		v.Kind, v.Text = Bool, strconv.FormatBool(decoded)
	case []any:
		v.Kind, v.Members = List, make([]Member, len(decoded))
		for i, element := range decoded {
			v.Members[i].Value = valueOf(element, marksAt(unknown, i), inner(marksAt(sensitive, i)))
		}
	case map[string]any:
		v.Kind, v.Members = Object, make([]Member, 0, len(decoded))
		unknowns, _ := unknown.(map[string]any)
		sensitives, _ := sensitive.(map[string]any)
		for key, entry := range decoded {
			v.Members = append(v.Members, Member{unique.Make(key).Value(), valueOf(entry, unknowns[key], inner(sensitives[key]))})
		}
		for key, mark := range unknowns {
			if _, listed := decoded[key]; mark == true && !listed {
				v.Members = append(v.Members, Member{key, valueOf(nil, true, inner(sensitives[key]))})
			}
		}
		slices.SortFunc(v.Members, func(a, b Member) int { return strings.Compare(a.Key, b.Key) })
	}
	switch blank := blanks[v.Kind]; {
	case unknown == true:
		return &Value{Kind: Unknown, Sensitive: v.Sensitive}
	case blank != nil && !v.Sensitive && v.Text == blank.Text && len(v.Members) == 0:
		return blank
	}
	return new(v)
}

func marksAt(marks any, position int) any {
	if list, _ := marks.([]any); position < len(list) {
		return list[position]
	}
	return nil
}

// primitive returns a string or a number.
func primitive(value cty.Value) *Value {
	if value.Type() == cty.Number {
		return &Value{Kind: Number, Text: value.AsBigFloat().Text('f', -1)}
	}
	return &Value{Kind: String, Text: value.AsString()}
}

// Document returns the JSON object or array that a text holds.
func Document(text string) (*Value, bool) {
	if text = strings.TrimSpace(text); !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") {
		return nil, false
	}
	var decoded any
	if err := decodeJSON([]byte(text), &decoded); err != nil {
		return nil, false
	}
	return valueOf(decoded, nil, nil), true
}

// Cty returns the value with the types that JSON implies.
func (v *Value) Cty() cty.Value {
	switch v.Kind {
	case String:
		return cty.StringVal(v.Text)
	case Number:
		if number, err := cty.ParseNumberVal(v.Text); err == nil {
			return number
		}
	case Bool:
		return cty.BoolVal(v.Text == "true")
	case List:
		elements := make([]cty.Value, len(v.Members))
		for i, element := range v.Members {
			elements[i] = element.Cty()
		}
		return cty.TupleVal(elements)
	case Object:
		entries := make(map[string]cty.Value, len(v.Members))
		for _, entry := range v.Members {
			entries[entry.Key] = entry.Cty()
		}
		return cty.ObjectVal(entries)
	case Null:
		return cty.NullVal(cty.DynamicPseudoType)
	}
	return cty.DynamicVal
}

// IsPrimitive reports whether the value is a string, a number or a bool.
func (v *Value) IsPrimitive() bool { return v.Kind == String || v.Kind == Number || v.Kind == Bool }

// Entry returns what an object has under a key. It is null if there is nothing.
func (v *Value) Entry(key string) *Value {
	i, found := slices.BinarySearchFunc(v.Members, key, func(m Member, key string) int { return strings.Compare(m.Key, key) })
	if !found || v.Kind != Object {
		return null
	}
	return v.Members[i].Value
}

// Empty reports whether the value is null, or what many providers store in the place of null.
func (v *Value) Empty() bool {
	switch v.Kind {
	case Unknown:
		return false
	case Number:
		return v.Text == "0"
	case Bool:
		return v.Text == "false"
	case List:
		return len(v.Members) == 0
	}
	return v.Text == "" && !slices.ContainsFunc(v.Members, func(m Member) bool { return !m.Empty() })
}

// Equal reports whether two values are known and the same.
func (v *Value) Equal(other *Value) bool {
	if v.Kind == Number && other.Kind == Number && v.Text != other.Text {
		return Relate(v.Text, other.Text) == SameNumber
	}
	return v.Kind == other.Kind && v.Kind != Unknown && v.Text == other.Text &&
		slices.EqualFunc(v.Members, other.Members, func(a, b Member) bool { return a.Key == b.Key && a.Equal(b.Value) })
}

// Any reports whether the value, or any part of it, passes a test.
func (v *Value) Any(test func(*Value) bool) bool {
	return test(v) || slices.ContainsFunc(v.Members, func(m Member) bool { return m.Any(test) })
}

// HoldsUnknown reports whether the plan leaves the value, or any part of it, to the apply.
func (v *Value) HoldsUnknown() bool {
	return v.Any(func(part *Value) bool { return part.Kind == Unknown })
}

// Texts returns the strings, numbers and bools in the value that are not Empty.
func (v *Value) Texts() []string {
	var texts []string
	v.Any(func(part *Value) bool {
		if part.IsPrimitive() && !part.Empty() {
			texts = append(texts, part.Text)
		}
		return false
	})
	return texts
}

func isSensitive(v *Value) bool { return v.Sensitive }
