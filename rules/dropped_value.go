package rules

import (
	"cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedValue = &lint.Rule{
	Name:    "converge_dropped_value",
	Summary: "A value or block that is not read back, or that its neighbours rule out",
	Rows:    lint.Rows(droppedValues),
	Check:   checkDrops,
}

// drop is an argument, a piece of one, or a block that is not read back.
type drop struct {
	pitfall
	// Value picks out the bad values of an argument. Without it, the path is a block, and the subject of When.
	Value when.Test
	Part  when.Part
	When  when.Condition
	// Reason follows the value in the message, and Advice ends it. Both have a default.
	Reason, Advice string
	// Remove says whether deleting the argument or block is a fix.
	Remove safety
	// Sensitive is set where the provider marks the argument as sensitive, so that no message shows its value.
	Sensitive bool
}

// safety says whether an edit keeps the meaning.
type safety int

const (
	noFix safety = iota
	unsafeFix
	safeFix
)

func (s safety) of(f fix.Fix) fix.Fix {
	if s == noFix {
		return fix.Fix{}
	}
	return f.UnsafeIf(s == unsafeFix)
}

func checkDrops(pass *lint.Pass) {
	for i := range droppedValues {
		row := &droppedValues[i]
		if row.Value == nil {
			row.checkBlocks(pass)
		} else {
			row.checkArguments(pass)
		}
	}
}

func (d *drop) message(subject string, instance *config.Instance) string {
	return explain(subject, cmp.Or(d.Reason, "is not read back"), d.Effect, instance, cmp.Or(d.Advice, "leave it out"))
}

func (d *drop) checkArguments(pass *lint.Pass) {
	for field, causes := range fieldsAt(pass, &d.pitfall, d.Part, d.When) {
		if field.IsNull() || d.Value.Answer(field) != config.Yes {
			continue
		}
		subject := field.Name
		if !d.Sensitive {
			subject = written(field)
		}
		finding := lint.Finding{
			Pitfall: &d.pitfall, Place: lint.Argument(field), Causes: causes,
			Message: d.message(subject, field.Block.Instance), Fix: d.Remove.of(fix.Remove(field)),
		}
		if d.Part != nil {
			finding.Place = lint.Literal(field)
		}
		pass.Report(finding)
	}
}

func (d *drop) checkBlocks(pass *lint.Pass) {
	for block, causes := range blocksAt(pass, d.Types, d.Path, d.When) {
		pass.Report(lint.Finding{
			Pitfall: &d.pitfall, Place: lint.Block(block), Causes: causes,
			Message: d.message("this "+block.Name+" block", block.Instance), Fix: d.Remove.of(fix.RemoveBlock(block)),
		})
	}
}
