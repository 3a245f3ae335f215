package when

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// Target holds if an argument of the resource points to a resource of another type, in which a condition holds.
// Where the other resource cannot be seen, the answer is maybe.
func Target(argument, parent string, condition Condition) Condition {
	return &Question[*config.Block]{Paths: []string{argument}, Other: parent, Parts: []Condition{condition}, ask: func(q Condition, subject *config.Block) (config.Truth, []*config.Value) {
		field := subject.Instance.Field(argument)
		read := []*config.Value{field.Value}
		lowest, highest := config.Yes, config.No
		for _, target := range field.Targets(parent) {
			holds, deciders := q.Parts[0].Holds(&target.Block)
			// A name may just as well mean a resource that is managed elsewhere, when this one is not there.
			mayBeAbsent := target.Reference == nil && target.Presence != config.Present && !config.Implies(subject.Existence, target.Existence)
			if !target.Field.Certain() || mayBeAbsent {
				holds = config.Maybe
			}
			lowest, highest, read = min(lowest, holds), max(highest, holds), append(read, deciders...)
		}
		if lowest != highest {
			return config.Maybe, read
		}
		return lowest, read
	}}
}
