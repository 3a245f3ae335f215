package when

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Test is a question about one value.
type Test func(config.Field) config.Truth

// Text asks about a string, number or bool as text. Null fails.
func Text(passes func(string) bool) Test {
	return func(field config.Field) config.Truth {
		if !field.Known() {
			return config.Maybe
		}
		text, ok := field.Text()
		return config.TruthOf(ok && passes(text))
	}
}

// OneOf passes the given values.
func OneOf(values ...string) Test {
	return Text(func(text string) bool { return slices.Contains(values, text) })
}

// OneOfFold is OneOf without regard to case.
func OneOfFold(values ...string) Test {
	return Text(func(text string) bool {
		return slices.ContainsFunc(values, func(value string) bool { return strings.EqualFold(value, text) })
	})
}

// Matches passes text in which a regular expression finds a match.
func Matches(pattern string) Test {
	// Most runs never need it, and every run pays for what start-up compiles.
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return Text(func(text string) bool { return compiled().MatchString(text) })
}

// Number asks about a number. Null fails.
func Number(passes func(float64) bool) Test {
	return func(field config.Field) config.Truth {
		if !field.Known() {
			return config.Maybe
		}
		number, ok := field.Number()
		return config.TruthOf(ok && passes(number))
	}
}

// NotNull passes any value but null.
func NotNull(field config.Field) config.Truth { return field.IsSet() }

// Null passes null, and so an argument that is left out.
func Null(field config.Field) config.Truth { return field.IsSet().Not() }

// Empty passes "", [] and {}, but not null.
func Empty(field config.Field) config.Truth {
	if !field.Known() {
		return config.Maybe
	}
	length, sized := field.Len()
	text, _ := field.Text()
	return config.TruthOf((sized && length == 0) || (field.IsString() && text == ""))
}

// Zero passes what a provider cannot tell from an argument that is left out: null, false, 0, "", [] and {}.
func Zero(field config.Field) config.Truth {
	return max(Null(field), Empty(field), OneOf("false", "0")(field))
}

// Contains passes a collection with an element, or a map with a value, that passes a test.
func Contains(test Test) Test {
	return func(field config.Field) config.Truth {
		answer := config.No
		if !field.Known() {
			answer = config.Maybe
		}
		for _, member := range field.Members() {
			if member.Certain() {
				answer = max(answer, test(member))
			}
		}
		return answer
	}
}

// Key asks about one entry of a map or object, which is null if it is not there.
func Key(key string, test Test) Test {
	return func(field config.Field) config.Truth { return test(field.Member(key)) }
}

// InJSON asks about the document in a string.
func InJSON(test Test) Test {
	return func(field config.Field) config.Truth { return test(field.JSON()) }
}

// RefersTo passes an attribute of a resource or data source of one type: any attribute, unless some are named.
func RefersTo(resourceType string, attributes ...string) Test {
	return func(field config.Field) config.Truth {
		for reference := field.Reference(); reference != nil; reference = reference.Earlier {
			if reference.Instance.Type() == resourceType && (attributes == nil || slices.Contains(attributes, reference.Attribute())) {
				return config.Yes
			}
		}
		if field.Known() {
			return config.No
		}
		return config.Maybe
	}
}

// AfterApply passes a value that goes back to an id, arn or self_link of a managed resource, and so is not known in the first plan.
func AfterApply(field config.Field) config.Truth {
	if field.WhollyKnown() {
		return config.No
	}
	for _, ingredient := range field.IngredientsThroughResources() {
		reference := ingredient.Reference
		if ingredient.Certain && reference != nil && !reference.Written && reference.Instance.Managed() &&
			slices.Contains([]string{"id", "arn", "self_link"}, reference.Attribute()) {
			return config.Yes
		}
	}
	return config.Maybe
}

// And passes what passes both tests.
func (t Test) And(other Test) Test {
	return func(field config.Field) config.Truth { return min(t(field), other(field)) }
}

// Either passes what passes one of the tests.
func Either(tests ...Test) Test {
	return func(field config.Field) config.Truth {
		answer := config.No
		for _, test := range tests {
			answer = max(answer, test(field))
		}
		return answer
	}
}

// Fails passes what a test does not. Null fails most tests, and so passes this one.
func Fails(test Test) Test {
	return func(field config.Field) config.Truth { return test(field).Not() }
}
