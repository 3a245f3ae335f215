package rules

import (
	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
)

var leftoverDiff = &lint.Rule{
	Name:    "converge_leftover_diff",
	Summary: "The cause of each change in the plan that follows an apply, for any provider",
	Stage:   lint.AfterApply,
	Check:   checkLeftoverDiffs,
}

// explanation is a cause with the finding that it gives, and the row that knows it, if one does.
type explanation struct {
	*leftover.Cause
	finding lint.Finding
	known   *lint.Known
	// what says what is wrong, and advice what to do about it. subject tells the cause from others at its place.
	what, advice, subject string
}

func checkLeftoverDiffs(pass *lint.Pass) {
	left := pass.Leftovers
	if pass.Tree != left.Tree {
		// The gate asks which fixes suit another deployment.
		for _, adoption := range leftover.Elsewhere(left.Plan, left.Causes, pass.Tree) {
			pass.Tolerate(remedy.Respell(adoption.Field, adoption.Stored))
		}
		return
	}
	if len(left.Causes) == 0 {
		return
	}
	knowledge := newKnownFaults(pass)
	// One text is one cause, however many instances are made of it.
	type sameCause struct {
		at      hcl.Range
		kind    leftover.Kind
		subject string
	}
	var order []sameCause
	groups := map[sameCause][]explanation{}
	placer := newPlacer(left.Plan, left.Causes)
	for _, cause := range left.Causes {
		for _, e := range explanationsOf(left.Plan, cause, placer.placeOf(cause), knowledge) {
			key := sameCause{e.finding.Place.Text(), e.Kind, e.subject}
			if placer.isShared(cause) {
				key.subject = ""
			}
			if groups[key] == nil {
				order = append(order, key)
			}
			groups[key] = append(groups[key], e)
		}
	}
	for _, key := range order {
		group := groups[key]
		outcome := outcomeOf(left.Plan, group)
		for _, e := range group {
			e.finding.Severity, e.finding.Brief = outcome.severity, group[0].what+outcome.clause
			e.finding.Message = e.finding.Brief + "; " + group[0].advice
			pass.ReportPlanned(e.finding)
		}
	}
}

// explanationsOf returns one explanation, or one for each row that knows a fault in the part that differs.
func explanationsOf(p *plan.Plan, cause *leftover.Cause, place lint.Place, knowledge knownFaults) []explanation {
	own := explanation{Cause: cause, finding: lint.Finding{Place: place}}
	if stored, adoptable := cause.Adoptable(p); adoptable {
		own.finding.Fix = remedy.Respell(*cause.Field, stored).UnsafeIf(cause.Doubtful())
	}
	var all []explanation
	for _, known := range knowledge.about(cause) {
		e := own
		// A row knows better what has to be edited, and whether the provider takes what the state has.
		e.known, e.finding.Fix = known, own.finding.Fix.IfAlsoIn(known.Fix)
		if known.Rule != impureFunction && !cause.Secret(p) {
			e.finding.Place, e.finding.With, e.finding.Causes = known.Place, known.With, known.Causes
		}
		all = append(all, e)
	}
	if all == nil {
		all = []explanation{own}
	}
	for i := range all {
		w := wording{p, cause, all[i].known}
		all[i].what, all[i].advice = w.describe()
		all[i].subject = w.subject()
	}
	return all
}
