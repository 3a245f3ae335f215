// Package when has the conditions that rows are made of. They answer yes, no or maybe, and only a yes is reported.
//
// A path starts at the resource, and stays inside the blocks that hold the subject: asked about
// one rule.action block, "rule.type" is the type of that very rule.
package when

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Condition is a question about the resource around a block. The zero Condition holds.
type Condition struct {
	ask   func(subject *config.Block) (config.Truth, []*config.Value)
	paths []string
}

// Holds answers the question, and returns the values that decide it.
func (c Condition) Holds(subject *config.Block) (config.Truth, []*config.Value) {
	if c.ask == nil {
		return config.Yes, nil
	}
	return c.ask(subject)
}

// Always reports whether this is the zero Condition.
func (c Condition) Always() bool { return c.ask == nil }

// Paths returns the arguments and blocks that the condition reads.
func (c Condition) Paths() []string { return c.paths }

// Func makes a condition of plain Go, which reads the given paths.
func Func(ask func(subject *config.Block) (config.Truth, []*config.Value), paths ...string) Condition {
	return Condition{ask, paths}
}

// Nearest returns the innermost block around the subject that a path goes through, and the rest of the path.
func Nearest(subject *config.Block, path string) (*config.Block, string) {
	for ; subject.Parent != nil; subject = subject.Parent {
		if rest, ok := strings.CutPrefix(path, subject.DottedPath()+"."); ok {
			return subject, rest
		}
	}
	return subject, path
}

// Set holds if there is a block, or an argument other than null, at a path.
func Set(path string) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		from, rest := Nearest(subject, path)
		return from.Has(rest)
	}, path)
}

// Absent holds if nothing is written at any of the paths, or only null.
func Absent(paths ...string) Condition {
	var conditions []Condition
	for _, path := range paths {
		conditions = append(conditions, Not(Set(path)))
	}
	return All(conditions...)
}

// Is holds if an argument at a path passes a test. An argument that its block leaves out is null.
func Is(path string, test Test) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		from, rest := Nearest(subject, path)
		answer := config.No
		var read []*config.Value
		for _, field := range from.Fields(rest) {
			answer, read = max(answer, min(whicheverIsChosen(field, test), certainty(field.Block, from))), append(read, field.Value)
		}
		return answer, read
	}, path)
}

// whicheverIsChosen decides a test also for a value that unknown inputs choose, if all that they choose from gives one answer.
func whicheverIsChosen(field config.Field, test Test) config.Truth {
	answer := test(field)
	if answer != config.Maybe || !field.Exhaustive() {
		return answer
	}
	lowest, highest := config.Yes, config.No
	for _, candidate := range field.Candidates() {
		answer = test(candidate)
		lowest, highest = min(lowest, answer), max(highest, answer)
	}
	if lowest != highest {
		return config.Maybe
	}
	return lowest
}

func certainty(block, within *config.Block) config.Truth {
	for ; block != within; block = block.Parent {
		if !block.Certain() {
			return config.Maybe
		}
	}
	return config.Yes
}

// Equals holds if an argument at a path is one of some values, given as text: "gp3", "true", "0".
func Equals(path string, values ...string) Condition { return Is(path, OneOf(values...)) }

// AtLeast holds if there are that many blocks at a path.
func AtLeast(count int, path string) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		from, rest := Nearest(subject, path)
		_, deciders := from.Has(rest)
		answer, certain := config.No, 0
		for _, block := range from.Blocks(rest) {
			if certainty(block, from) == config.Yes {
				certain++
			} else {
				answer = config.Maybe
			}
		}
		return max(answer, config.TruthOf(certain >= count)), deciders
	}, path)
}

// Only holds if the subject has no argument or block but those named. With no names, it is empty.
func Only(names ...string) Condition { return onlyWith(Null, names) }

// Blank holds if the subject has no nested block, and every argument is Zero.
func Blank() Condition { return onlyWith(Zero, nil) }

// onlyWith is Only, where an argument that passes a test does not count.
func onlyWith(absent Test, names []string) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		other := config.No
		var read []*config.Value
		for _, field := range subject.Arguments() {
			name := field.Name
			if subject.Syntax == nil {
				name, _ = field.Key.Text()
			}
			if !slices.Contains(names, name) {
				other, read = max(other, absent(field).Not()), append(read, field.Value)
			}
		}
		for _, child := range subject.Children() {
			if !slices.Contains(names, child.Name) {
				has, deciders := subject.Has(child.Name)
				other, read = max(other, has), append(read, deciders...)
			}
		}
		return other.Not(), read
	})
}

// Not holds if a condition does not.
func Not(condition Condition) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		answer, read := condition.Holds(subject)
		return answer.Not(), read
	}, condition.paths...)
}

// All holds if every one of the conditions does.
func All(conditions ...Condition) Condition {
	var paths []string
	for _, condition := range conditions {
		paths = append(paths, condition.paths...)
	}
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		all := config.Yes
		var read []*config.Value
		for _, condition := range conditions {
			answer, values := condition.Holds(subject)
			if answer == config.No {
				return config.No, values
			}
			all, read = min(all, answer), append(read, values...)
		}
		return all, read
	}, paths...)
}

// Any holds if one of the conditions does.
func Any(conditions ...Condition) Condition {
	opposites := make([]Condition, len(conditions))
	for i, condition := range conditions {
		opposites[i] = Not(condition)
	}
	return Not(All(opposites...))
}

// Unless is Not for the rare exception to a fault. Where the exception cannot be decided it holds as an
// assumption, which makes a notice of the finding. No fix rests on an assumption.
func Unless(exception Condition) Condition {
	return Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		answer, read := exception.Holds(subject)
		if answer == config.Maybe && !subject.Instance.Module.Tree().General() {
			return config.Yes, []*config.Value{config.Assumption()}
		}
		return answer.Not(), read
	}, exception.paths...)
}
