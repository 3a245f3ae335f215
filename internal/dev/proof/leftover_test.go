//go:build prove

package proof

import (
	"slices"
	"sync/atomic"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// secondPlans counts the plans that follow an apply in the scenarios of static rules, and those for which
// converge_leftover_diff stands on the same lines as the static rules.
var secondPlans struct{ all, agreeing atomic.Int32 }

// showPlan returns the plan that was saved last, as JSON.
func (p *player) showPlan() string { return string(p.terraform("show", "-json", "next")) }

// explain runs converge_leftover_diff on the plan that the last step has saved.
func (p *player) explain() []harness.Issue {
	p.write(p.dir, harness.Files{harness.PlanFile: p.showPlan()})
	return p.lint("", "--only="+LeftoverRule)
}

// isSecondPlan reports whether a step shows what an apply has left over, with no edit in between, and static rules report it next.
func (r Run) isSecondPlan(step int) bool {
	last := step - 1
	for last >= 0 && r.Steps[last].Verb == Cloud {
		last--
	}
	report := r.first(Reports)
	return r.Steps[step].Verb == Plans && report > step && last >= 0 && (r.Steps[last].Verb == Apply || r.Steps[last].Verb == Recreate)
}

// expectAgreement expects the causes of the saved plan on the lines of the static findings, unless the run says why they are elsewhere.
func (p *player) expectAgreement() {
	placesOf := func(issues []harness.Issue) []string {
		var places []string
		for _, issue := range issues {
			places = append(places, issue.Place())
		}
		slices.Sort(places)
		return slices.Compact(places)
	}
	explained := p.explain()
	for _, issue := range explained {
		p.t.Logf("%s: %s: %s", issue.Place(), issue.Severity(), issue.Message)
	}
	static, got := placesOf(p.lint("")), placesOf(explained)
	secondPlans.all.Add(1)
	switch agrees, excused := slices.Equal(got, static), p.run.first(ExplainedElsewhere) >= 0; {
	case got == nil:
		p.t.Errorf("%s leaves the plan unexplained", LeftoverRule)
	case agrees && excused:
		p.t.Errorf("%s stands where the static rules do, so the step %s has to go", LeftoverRule, ExplainedElsewhere)
	case agrees:
		secondPlans.agreeing.Add(1)
	case !excused:
		p.t.Errorf("%s stands on %q, and the static rules on %q", LeftoverRule, got, static)
	}
}
