// Package when has the conditions that rows are made of. They answer yes, no or maybe, and only a yes is reported.
//
// A [Condition] asks about a resource and a [Test] about one value. [Is] makes a condition of a test,
// and [All], [Any] and [Not] combine either kind.
//
// A path starts at the resource, and stays inside the blocks that hold the subject: asked about
// one rule.action block, "rule.type" is the type of that very rule.
package when

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Subject is what a question can be about.
type Subject interface {
	*config.Block | config.Field
}

// Question is a Condition or a Test. The answer to a nil one is yes.
//
// Its exported fields show what it is made of, so that tests can check each path against the provider's schema and drop each part.
type Question[S Subject] struct {
	// Paths are the arguments and blocks that it reads, besides those of its Parts.
	Paths []string
	// Parts are the questions that it combines.
	Parts []*Question[S]
	// Test is what it asks of the values that it leads to.
	Test *Question[config.Field]
	// Other is the type of another resource that its Parts are about, and OtherPaths are what it reads there.
	Other      string
	OtherPaths []string

	ask func(q *Question[S], subject S) (config.Truth, []*config.Value)
}

// Condition is a question about the resource around a block.
type Condition = *Question[*config.Block]

// Test is a question about one value.
type Test = *Question[config.Field]

// Holds answers the question. A Condition also returns the values that decide it.
func (q *Question[S]) Holds(subject S) (config.Truth, []*config.Value) {
	if q == nil {
		return config.Yes, nil
	}
	return q.ask(q, subject)
}

// Answer is Holds without the values.
func (q *Question[S]) Answer(subject S) config.Truth {
	answer, _ := q.Holds(subject)
	return answer
}

// Not holds if a question does not. Null fails most tests, and so passes their opposite.
func Not[S Subject](question *Question[S]) *Question[S] {
	return &Question[S]{Parts: []*Question[S]{question}, ask: func(q *Question[S], subject S) (config.Truth, []*config.Value) {
		answer, read := q.Parts[0].Holds(subject)
		return answer.Not(), read
	}}
}

// All holds if every one of the questions does.
func All[S Subject](questions ...*Question[S]) *Question[S] {
	return decidedBy(config.No, slices.DeleteFunc(questions, func(q *Question[S]) bool { return q == nil }))
}

// Any holds if one of the questions does.
func Any[S Subject](questions ...*Question[S]) *Question[S] {
	return decidedBy(config.Yes, questions)
}

// decidedBy combines questions of which the first to give one answer decides them all.
func decidedBy[S Subject](decisive config.Truth, parts []*Question[S]) *Question[S] {
	return &Question[S]{Parts: parts, ask: func(q *Question[S], subject S) (config.Truth, []*config.Value) {
		combined := decisive.Not()
		var read []*config.Value
		for _, part := range q.Parts {
			answer, values := part.Holds(subject)
			if answer == decisive {
				return decisive, values
			}
			if read = append(read, values...); answer == config.Maybe {
				combined = config.Maybe
			}
		}
		return combined, read
	}}
}
