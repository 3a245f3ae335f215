package policy

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// ParameterTypes are the types that Azure has, as it spells them.
var ParameterTypes = []string{"String", "Array", "Object", "Boolean", "Integer", "Float", "DateTime"}

// Spelling returns the one of some words that differs from a text only in case, or "".
func Spelling(words []string, text string) string {
	if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, text) }); i >= 0 {
		return words[i]
	}
	return ""
}

// Parameter is the declaration of a parameter.
type Parameter struct{ Entry }

// Type returns one of ParameterTypes, or "" if the type is not known or is none of them.
func (p Parameter) Type() string {
	written, _ := Get(p.Field, "type").Text()
	return Spelling(ParameterTypes, written)
}

// Default returns the defaultValue, which is null if there is none.
func (p Parameter) Default() config.Field { return Get(p.Field, "defaultValue") }

// AllowedValues returns the allowedValues, which are null if there are none.
func (p Parameter) AllowedValues() config.Field { return Get(p.Field, "allowedValues") }

// Required reports whether it is certain that there is no default. The provider does not send a null one.
func (p Parameter) Required() bool { return p.IsMap() && p.Default().IsNull() }

// Deprecated reports whether the metadata marks a parameter that is kept only because it cannot be removed.
func (p Parameter) Deprecated() bool { return !Get(p.Field, "metadata", "deprecated").IsNull() }

// Takes reports whether Azure takes a value for the parameter's type. It is not established
// what Azure converts, so the only certain No is for an Array.
func (p Parameter) Takes(value config.Field) config.Truth {
	if !value.Known() || value.IsNull() || isExpression(value) {
		return config.Yes
	}
	fits := true
	switch p.Type() {
	case "Array":
		return config.TruthOf(value.IsList())
	case "Object":
		fits = value.IsMap()
	case "String", "DateTime":
		fits = value.IsString()
	case "Boolean":
		fits = value.IsBool()
	case "Integer", "Float":
		fits = value.IsNumber()
	}
	return max(config.Maybe, config.TruthOf(fits))
}

// Refusal is a value, or an element of an array, that allowedValues lacks.
type Refusal struct {
	Value config.Field
	// OtherCase is the allowed value that differs only in case, or nil.
	OtherCase *config.Value
}

// Refuses returns what allowedValues lacks of a value. An empty list allows everything.
func (p Parameter) Refuses(value config.Field) (Refusal, bool) {
	list := p.AllowedValues()
	if length, _ := list.Len(); length == 0 || !list.IsList() || p.Takes(value) != config.Yes {
		return Refusal{}, false
	}
	allowed, elements := list.Members(), []config.Field{value}
	if slices.ContainsFunc(allowed, func(one config.Field) bool { _, primitive := one.Text(); return !primitive }) {
		return Refusal{}, false
	}
	if value.IsList() {
		elements = value.Members()
	}
	for _, element := range elements {
		if _, primitive := element.Text(); !primitive || isExpression(element) {
			continue
		}
		if !slices.ContainsFunc(allowed, func(one config.Field) bool { return one.Identity() == element.Identity() }) {
			return Refusal{Value: element, OtherCase: inOtherCase(allowed, element)}, true
		}
	}
	return Refusal{}, false
}

func inOtherCase(allowed []config.Field, value config.Field) *config.Value {
	text, _ := value.Text()
	for _, one := range allowed {
		if other, _ := one.Text(); strings.EqualFold(other, text) {
			return one.Value
		}
	}
	return nil
}
