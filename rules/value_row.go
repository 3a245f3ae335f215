package rules

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// blocksAt yields the blocks at a path in which a condition holds, with the values that decide it.
// Blocks that the inputs switch off are among them only if there is no condition: what stands
// beside such a block may be different once it is switched on.
func blocksAt(pass *lint.Pass, types []string, path string, condition when.Condition) iter.Seq2[*config.Block, []*config.Value] {
	return func(yield func(*config.Block, []*config.Value) bool) {
		for _, instance := range pass.Instances(types...) {
			blocks := instance.Blocks
			if condition == nil {
				blocks = instance.AllBlocks
			}
			for _, block := range blocks(path) {
				if holds, causes := condition.Holds(block); holds == config.Yes && !yield(block, causes) {
					return
				}
			}
		}
	}
}

// fieldsAt yields the pieces of a pitfall's argument, as blocksAt does blocks. It yields each of
// the values that unknown inputs choose among.
func fieldsAt(pass *lint.Pass, p *lint.Pitfall, part when.Part, condition when.Condition) iter.Seq2[config.Field, []*config.Value] {
	return func(yield func(config.Field, []*config.Value) bool) {
		blocks, name := config.SplitPath(p.Path)
		for block, causes := range blocksAt(pass, p.Types, blocks, condition) {
			for _, field := range part.Of(block.Field(name)) {
				if !yield(field, causes) {
					return
				}
			}
		}
	}
}

// explain builds a message: what is written and what is wrong with it, what will happen, and what to do.
func explain(subject, reason string, effect lint.Effect, instance *config.Instance, advice string) string {
	return fmt.Sprintf("%s %s, so %s; %s", subject, reason, effect.On(instance), advice)
}

// written names a field and its value, where that can be shown.
func written(field config.Field) string {
	switch shown := field.String(); {
	case field.Key == field.Value:
		return cmp.Or(field.Name, "the") + " key " + shown
	case shown == "(computed)" || shown == config.Withheld:
		return field.Label()
	default:
		return field.Label() + " " + shown
	}
}
