package rules

import (
	"cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenValue = &lint.Rule{
	Name:    "converge_rewritten_value",
	Summary: "A value that is read back in another form",
	Rows:    lint.Rows(rewrittenValues),
	Check:   checkRewrites(rewrittenValues),
}

// rewrite is a value that is read back in another form. A row has either Stored or Value.
type rewrite struct {
	pitfall
	// Part narrows the row to pieces of the argument.
	Part when.Part
	When when.Condition
	// Stored returns the text as it is read back. Text that it leaves as it is, is fine.
	Stored func(written string) string
	// Value picks out bad values whose stored form is no plain function of their text.
	Value when.Test
	// Reason follows the value in the message, and Advice ends it. Stored gives both a default.
	Reason, Advice string
	// Fix takes the place of respelling the value as Stored has it.
	Fix func(field config.Field, stored string) fix.Fix
}

func (r *rewrite) Attributes() []lint.Attribute { return attributesOf(&r.pitfall, r.When) }

func checkRewrites(rows []rewrite) func(*lint.Pass) {
	return func(pass *lint.Pass) {
		for i := range rows {
			row := &rows[i]
			for field, causes := range fieldsAt(pass, &row.pitfall, row.Part, row.When) {
				row.check(pass, field, causes)
			}
		}
	}
}

func (r *rewrite) check(pass *lint.Pass, field config.Field, causes []*config.Value) {
	finding := lint.Finding{Pitfall: &r.pitfall, Place: lint.Argument(field), Causes: causes}
	reason, advice, stored := r.Reason, r.Advice, ""
	if text, known := field.Text(); known && r.Stored != nil {
		if stored = r.Stored(text); stored == text {
			return
		}
		readBack, write := respelling(field, stored)
		reason, advice = cmp.Or(reason, readBack), cmp.Or(advice, write)
		finding.Place, finding.Fix = lint.Literal(field), fix.Respell(field, stored)
	} else if r.Value == nil || field.IsNull() || r.Value(field) != config.Yes {
		return
	}
	if r.Fix != nil {
		finding.Fix = r.Fix(field, stored)
	}
	finding.Message = explain(written(field), reason, r.Effect, field.Block.Instance, advice)
	pass.Report(finding)
}

// respelling returns the reason and the advice for a value that is stored as another text.
func respelling(field config.Field, stored string) (reason, advice string) {
	quoted := field.Quote(stored)
	switch computedBy, _ := field.Function(); {
	case !field.MayQuote(stored):
		return "is read back in another form", "write it as the state has it"
	case computedBy != "":
		return "is read back as " + quoted, "make the expression give " + quoted
	}
	return "is read back as " + quoted, "write " + quoted
}

// keepWritten is the Fix of a row whose stored form may not be what the user meant.
func keepWritten(config.Field, string) fix.Fix { return fix.Fix{} }
