package when

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// Part leads from an argument to the pieces of it that a row is about, one step after the other.
type Part []Step

// Step takes a value to some of its pieces.
type Step func(config.Field) []config.Field

// Of returns the pieces of a field. A piece that unknown inputs choose among several values comes once for each.
func (p Part) Of(field config.Field) []config.Field {
	fields := field.Candidates()
	for _, step := range p {
		var next []config.Field
		for _, field := range fields {
			for _, piece := range step(field) {
				next = append(next, piece.Candidates()...)
			}
		}
		fields = next
	}
	return fields
}

// Each steps to the elements of a list or set, or to the values of a map.
func Each(field config.Field) []config.Field { return field.Members() }

// Keys steps to the keys of a map.
func Keys(field config.Field) []config.Field {
	var keys []config.Field
	for _, member := range field.Members() {
		if member.Key != nil {
			keys = append(keys, member.KeyField())
		}
	}
	return keys
}

// JSON steps into the document in a string.
func JSON(field config.Field) []config.Field { return []config.Field{field.JSON()} }

// Entry steps to one entry of a map or object, which is null if the map lacks it.
func Entry(key string) Step {
	return func(field config.Field) []config.Field {
		if field.IsNull() {
			return nil
		}
		return []config.Field{field.Member(key)}
	}
}

// Entries is Entry for several keys.
func Entries(keys ...string) Step {
	return func(field config.Field) []config.Field {
		var entries []config.Field
		for _, key := range keys {
			entries = append(entries, Entry(key)(field)...)
		}
		return entries
	}
}

// Where keeps the pieces that pass a test.
func Where(test Test) Step {
	return func(field config.Field) []config.Field {
		if test.Answer(field) != config.Yes {
			return nil
		}
		return []config.Field{field}
	}
}

// At passes a value with a piece that passes a test, such as At(Entry("memory"), IsSet).
func At(step Step, test Test) Test {
	return asking(test, func(test Test, field config.Field) config.Truth {
		answer := config.No
		for _, piece := range step(field) {
			answer = max(answer, test.Answer(piece))
		}
		return answer
	})
}
