package rules

import (
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/rhythm"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// startRepair finds the remedies for one row's past starts. After a fix, a new schedule has the runs of
// the old one, and one that exists plans no change.
type startRepair struct {
	*row.PastStart
	pass     *lint.Pass
	surveyed map[*config.Resource]startsOfResource
}

// startsOfResource is what holds of the starts of all instances that share one argument.
type startsOfResource struct {
	allPast, allInUTC, mayBeNull bool
	// allByCron and allDaily leave out the instances that have no start.
	allByCron, allDaily bool
}

// remedy returns the advice for a past start, and its fix.
func (r startRepair) remedy(start config.Field) (string, fix.Fix) {
	const anyFutureTime = "write a future time"
	schedule, end := r.Rhythm(start.Block), start.Block.Field(r.End)
	switch {
	case schedule.Kind == rhythm.Once:
		return "delete it if it has run, or " + anyFutureTime, fix.Fix{}
	case isBefore(end, r.pass.Now):
		return "delete it, or move " + r.End + " too", fix.Fix{}
	case schedule.Kind == rhythm.ByCron:
		return "leave it out", r.leaveOut(start)
	case schedule.Kind != rhythm.FromStart:
		return anyFutureTime, fix.Fix{}
	}
	old, _ := timeOf(start)
	// Whoever follows the advice needs some time to apply it.
	next, found := schedule.StartAfter(old, r.pass.Now.Add(time.Hour))
	if found && isBefore(end, next) {
		return anyFutureTime + " before " + r.End, fix.Fix{}
	}
	// A caller cannot add to a module's ignore_changes.
	mayIgnore := start.Block.Instance.Module.Call == nil || start.Block.Instance.Ignores(start.Path())
	if expression, since := rhythm.NextStart(schedule, old); expression != "" && mayIgnore && schedule.KeepsOffset(old, r.pass.Now) && r.terraformHas(since) {
		return "use a date from timestamp() with ignore_changes", r.ignoring(start, r.move(start, expression))
	}
	if text := next.Format(time.RFC3339); found && start.MayQuote(text) {
		return "write " + start.Quote(text) + " to keep its rhythm", fix.Fix{}
	}
	return anyFutureTime, fix.Fix{}
}

// move makes the start follow the clock. The expression does so for this instance alone.
func (r startRepair) move(start config.Field, expression string) fix.Fix {
	if _, isString := syntax.Text(start.Argument().Expr); isString {
		return fix.Replace(start, expression)
	}
	if given, ok := repeatable(start); ok && r.survey(start).allDaily {
		return r.replaceForAll(start, given, rhythm.LaterStart(given))
	}
	return fix.Compute(start, expression)
}

// leaveOut takes the start from a schedule whose runs do not depend on it.
func (r startRepair) leaveOut(start config.Field) fix.Fix {
	edit := fix.Remove(start)
	if !edit.Exists() {
		starts, hasTimecmp := r.survey(start), r.terraformHas(rhythm.TimecmpSince)
		if given, ok := repeatable(start); ok && starts.allByCron && (hasTimecmp || (starts.allInUTC && r.terraformHas(rhythm.ExpressionsSince))) {
			return r.ignoring(start, r.replaceForAll(start, given, rhythm.StartUnlessPast(given, hasTimecmp)))
		}
		edit = fix.Unset(start)
	}
	if r.Computed {
		return edit
	}
	return r.ignoring(start, edit)
}

// ignoring keeps an edit of the start from reaching a schedule that exists.
func (r startRepair) ignoring(start config.Field, edit fix.Fix) fix.Fix {
	if schedule := start.Block.Instance; !schedule.Ignores(start.Path()) {
		return fix.All(edit, fix.Ignore(schedule, start.Path()))
	}
	return edit
}

// replaceForAll writes an expression that suits any start that is given.
func (r startRepair) replaceForAll(start config.Field, given, expression string) fix.Fix {
	starts := r.survey(start)
	if starts.mayBeNull {
		if strings.HasSuffix(expression, ": null") {
			expression = "(" + expression + ")"
		}
		expression = given + " == null ? null : " + expression
	}
	if starts.allPast {
		return fix.Replace(start, expression)
	}
	return fix.ReplaceIfTolerated(start, expression)
}

// tolerate lets a start that is null or lies ahead take the expression that a past one of the same argument needs.
func (r startRepair) tolerate(start config.Field) {
	if start.Argument() == nil {
		return
	}
	given, ok := repeatable(start)
	if !ok {
		return
	}
	// Without a start, the rhythm does not matter.
	starts := r.survey(start)
	if starts.allDaily {
		r.pass.Tolerate(r.replaceForAll(start, given, rhythm.LaterStart(given)))
	}
	if starts.allByCron {
		r.pass.Tolerate(r.replaceForAll(start, given, rhythm.StartUnlessPast(given, r.terraformHas(rhythm.TimecmpSince))))
	}
}

func (r startRepair) survey(start config.Field) startsOfResource {
	resource := start.Block.Instance.Resource
	starts, done := r.surveyed[resource]
	if done {
		return starts
	}
	starts = startsOfResource{allPast: true, allInUTC: true, allByCron: true, allDaily: true}
	for _, block := range start.Block.Copies() {
		field := block.Field(r.Path)
		starts.allPast = starts.allPast && isBefore(field, r.pass.Now)
		starts.mayBeNull = starts.mayBeNull || field.FromInput() || !field.IsString()
		if field.IsNull() {
			continue
		}
		schedule := r.Rhythm(block)
		text, _ := field.Text()
		date, known := timeOf(field)
		if !known {
			date = r.pass.Now
		}
		starts.allInUTC = starts.allInUTC && strings.HasSuffix(text, "Z")
		starts.allByCron = starts.allByCron && schedule.Kind == rhythm.ByCron
		starts.allDaily = starts.allDaily && schedule.RepeatsEvery(rhythm.Day) && schedule.KeepsOffset(date, r.pass.Now)
	}
	r.surveyed[resource] = starts
	return starts
}

func (r startRepair) terraformHas(release string) bool {
	return r.pass.TerraformHas(release) == config.Yes
}

// repeatable returns the text of a start's expression, if an edit of the linted module can use that as an operand several times over.
// One that has the date written in it is better edited there.
func repeatable(start config.Field) (string, bool) {
	const longest = 60
	argument := start.Argument()
	if literal, written := start.Literal(); start.Block.Instance.Module.Call != nil || syntax.IsJSON(argument.SrcRange.Filename) ||
		(written && argument.SrcRange.Overlaps(literal.Range)) {
		return "", false
	}
	switch expr := syntax.Unwrap(argument.Expr).(type) {
	case *hclsyntax.ScopeTraversalExpr, *hclsyntax.RelativeTraversalExpr, *hclsyntax.IndexExpr, *hclsyntax.FunctionCallExpr, *hclsyntax.TemplateExpr:
		text := start.Block.Text(expr)
		return text, len(text) <= longest && !strings.Contains(text, "\n")
	}
	return "", false
}
