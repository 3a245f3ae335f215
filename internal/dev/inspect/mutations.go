package inspect

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// Mutation drops one part of a row, in place.
type Mutation struct {
	// Part says which, such as "Children[1](aws_route).When".
	Part string
	// Address is the same in all rows that share the part.
	Address Address
	// Inner are the mutations of the part's own parts.
	Inner []Mutation

	target, without reflect.Value
}

// Address is where a part is in memory. A struct starts where its first field does, so the type is needed too.
type Address struct {
	pointer uintptr
	of      reflect.Type
}

func addressOf(v reflect.Value) Address { return Address{v.Addr().Pointer(), v.Type()} }

// Apply drops the part, and returns what puts it back.
func (m Mutation) Apply() (undo func()) {
	saved := reflect.New(m.target.Type()).Elem()
	saved.Set(m.target)
	m.target.Set(m.without)
	return func() { m.target.Set(saved) }
}

// notMutated are the fields that only work out a remedy, and those that only the schema check reads.
var notMutated = []string{"Advise", "Fix", "Writes", "Reads"}

// Mutations returns a mutation for each field of a row or link that is set, apart from prose and from what every pitfall states.
func Mutations[T any](pointer T) []Mutation { return partsOf(reflect.ValueOf(pointer), "") }

func partsOf(v reflect.Value, name string) []Mutation {
	switch part := v.Interface().(type) {
	case when.Condition:
		return partsOfQuestion(part, name)
	case when.Test:
		return partsOfQuestion(part, name)
	case lint.Pitfall:
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		return partsOf(v.Elem(), name)
	case reflect.Struct:
		return fieldsOf(v, name)
	case reflect.Slice:
		return elementsOf(v, name, partsOf)
	}
	return nil
}

func fieldsOf(v reflect.Value, name string) []Mutation {
	var mutations []Mutation
	for field, value := range v.Fields() {
		if field.Anonymous || value.IsZero() || slices.Contains(prose, field.Name) || slices.Contains(notMutated, field.Name) {
			continue
		}
		without := reflect.Zero(field.Type)
		// Without any Value a row means something else, so one that passes everything takes its place.
		if test, isTest := reflect.TypeAssert[when.Test](value); isTest && test != when.Anything && test != when.IsSet {
			without = reflect.ValueOf(when.Anything)
		}
		part := strings.TrimPrefix(name+"."+field.Name, ".")
		mutations = append(mutations, Mutation{part, addressOf(value), partsOf(value, part), value, without})
	}
	return mutations
}

// elementsOf drops each element of a slice that has several. The only one goes with the whole slice.
func elementsOf(list reflect.Value, name string, inner func(element reflect.Value, name string) []Mutation) []Mutation {
	var mutations []Mutation
	for i := range list.Len() {
		element := list.Index(i)
		part := fmt.Sprintf("%s[%d]%s", name, i, label(element))
		if list.Len() == 1 {
			return inner(element, part)
		}
		without := reflect.AppendSlice(list.Slice3(0, i, i), list.Slice(i+1, list.Len()))
		mutations = append(mutations, Mutation{part, addressOf(element), inner(element, part), list, without})
	}
	return mutations
}

func partsOfQuestion[S when.Subject](question *when.Question[S], name string) []Mutation {
	if question == nil {
		return nil
	}
	return append(elementsOf(reflect.ValueOf(&question.Parts).Elem(), name, partsOf), partsOfQuestion(question.Test, name+".Test")...)
}

// label helps to find an element in the source: its text, the paths that it asks about, or the first text in it.
func label(element reflect.Value) string {
	var found reader
	switch part := element.Interface().(type) {
	case string:
		return "(" + part + ")"
	case when.Condition:
		readQuestion(&found, part, []string{""})
	case when.Test:
		readQuestion(&found, part, []string{""})
	}
	if len(found.attributes) > 0 {
		return "(" + found.attributes[0].Type + found.attributes[0].Path + ")"
	}
	if element.Kind() == reflect.Struct {
		for _, field := range element.Fields() {
			if texts, _ := textsOf(field); len(texts) > 0 {
				return "(" + texts[0] + ")"
			}
		}
	}
	return ""
}
