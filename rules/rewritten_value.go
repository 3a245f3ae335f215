package rules

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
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
	// Advise takes the place of Advice where that depends on the value.
	Advise func(field config.Field, stored string) string
	// Fix takes the place of respelling the value as Stored has it.
	Fix func(field config.Field, stored string) fix.Fix
	// Writes are the arguments and attributes that Fix writes although the faulty text does not name them.
	Writes []lint.Attribute
}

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
		finding.Place, finding.Fix = lint.Literal(field), respell(field, stored)
	} else if r.Value == nil || field.IsNull() || r.Value.Answer(field) != config.Yes {
		return
	}
	if r.Advise != nil {
		advice = r.Advise(field, stored)
	}
	if r.Fix != nil {
		finding.Fix = r.Fix(field, stored)
	}
	finding.Message = explain(written(field), reason, r.Effect, field.Block.Instance, advice)
	pass.Report(finding)
}

// respelling returns the reason and the advice for a value that is stored as another text.
func respelling(field config.Field, stored string) (reason, advice string) {
	reason, advice = "is read back in another form", "write it as the state has it"
	if field.MayQuote(stored) {
		reason, advice = "is read back as "+field.Quote(stored), write(field, stored)
	}
	if mayBeTyped(field) {
		advice = "convert it to that text " + atArgument(field)
	}
	return reason, advice
}

// write is the advice to give a field another text.
func write(field config.Field, text string) string {
	if computedBy, _ := field.Function(); computedBy != "" {
		return "make the expression give " + field.Quote(text)
	}
	return "write " + field.Quote(text)
}

// mayBeTyped reports whether the value may pass through a variable of type number or bool, which would refuse another text.
func mayBeTyped(field config.Field) bool {
	_, isNumber := field.Number()
	_, isBool := field.Bool()
	if (!isNumber && !isBool) || field.Key == field.Value || (field.Argument() != nil && len(field.Argument().Expr.Variables()) == 0) {
		return false
	}
	if computedBy, _ := field.Function(); computedBy != "" {
		return !field.IsString()
	}
	source, written := field.Literal()
	if !written || !field.IsString() {
		return true
	}
	_, quoted := syntax.Text(source.Expr)
	return !quoted
}

// respell is fix.Respell for a literal that can hold any text.
func respell(field config.Field, stored string) fix.Fix {
	if mayBeTyped(field) {
		return fix.Fix{}
	}
	return fix.Respell(field, stored)
}

// atArgument names the place of an edit that is not where the finding stands.
func atArgument(field config.Field) string {
	return fmt.Sprintf("at %s:%d", filepath.ToSlash(field.Range().Filename), field.Range().Start.Line)
}

// converting is the Advise of a string argument that is often given a number or a bool.
// The expression has VALUE in the place of what the argument is given now.
func converting(expression string) func(config.Field, string) string {
	return func(field config.Field, stored string) string {
		if !mayBeTyped(field) {
			_, advice := respelling(field, stored)
			return advice
		}
		given := "VALUE"
		if field.Whole() {
			if reference, isReference := field.Argument().Expr.(*hclsyntax.ScopeTraversalExpr); isReference {
				given = field.Block.Text(reference)
			}
		}
		return fmt.Sprintf("convert it %s, as in %s = %s", atArgument(field), field.Name, strings.ReplaceAll(expression, "VALUE", given))
	}
}

// keepWritten is the Fix of a row whose stored form may not be what the user meant.
func keepWritten(config.Field, string) fix.Fix { return fix.Fix{} }
