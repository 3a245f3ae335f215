package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// outcome is what one cause does to the plan. Its clause follows the words for the cause.
type outcome struct {
	severity lint.Severity
	clause   string
}

// outcomeOf sums up the instances that have one cause, and the changes that follow from them.
func outcomeOf(p *plan.Plan, group []explanation) outcome {
	switch group[0].Kind {
	case leftover.Edited, leftover.EditedToState:
		return outcome{severity: lint.Notice}
	case leftover.PossiblyEdited:
		return outcome{severity: lint.Warning}
	}
	// The words for the first instance may have its address or its values, and so not hold of those that are only alike.
	var updated, replaced, alike, followers []*plan.Change
	replaces := false
	seen := map[*plan.Change]bool{}
	for _, e := range group {
		switch replaces = replaces || e.Replaces(); {
		case seen[e.Change]:
		case e.what != group[0].what:
			alike = append(alike, e.Change)
		case e.Replaces():
			replaced = append(replaced, e.Change)
		default:
			updated = append(updated, e.Change)
		}
		seen[e.Change] = true
	}
	for _, e := range group {
		for _, follower := range e.Followers {
			if !seen[follower] {
				seen[follower], followers = true, append(followers, follower)
			}
		}
	}
	o := outcome{lint.Warning, ", so " + ownOutcome(p, group[0].Cause, updated, replaced)}
	isReplaced := func(change *plan.Change) bool { return change.Action == plan.Replace }
	if replaces || slices.ContainsFunc(followers, isReplaced) {
		o.severity = lint.Error
	}
	if alike != nil {
		o.clause += ", and likewise " + listChanges(p, alike)
	}
	if followers != nil {
		o.clause += ", and " + counted(len(followers), "1 more change follows", "%d more changes follow") + ": " + listFollowers(p, followers)
	}
	return o
}

func ownOutcome(p *plan.Plan, first *leftover.Cause, updated, replaced []*plan.Change) string {
	if first.Kind == leftover.Lost {
		return "the plan creates it again"
	}
	// The words for a cause that is about a whole instance name that instance.
	if first.Difference == nil && (first.Kind != leftover.Clock || first.Ingredient.Function == "") {
		return map[plan.Action]string{
			plan.NoOp: "the plan is not empty", plan.Create: "the plan creates it", plan.Read: "it is read during apply", plan.Update: "the plan updates it",
			plan.Replace: "the plan replaces it", plan.Delete: "the plan removes it", plan.Forget: "the plan forgets it",
		}[first.Change.Action]
	}
	var clauses []string
	if replaced != nil {
		clauses = append(clauses, listChanges(p, replaced)+counted(len(replaced), " is replaced", " are replaced"))
	}
	if updated != nil {
		clauses = append(clauses, listChanges(p, updated)+counted(len(updated), " changes", " change"))
	}
	clause := strings.Join(clauses, " and ")
	if first.Kind == leftover.ChangedOutside || first.Kind == leftover.Untold || first.Kind == leftover.Owned {
		return clause + " in the next apply"
	}
	return clause + " on every plan"
}

// counted returns the words for one thing, or those for more, in which %d stands for how many.
func counted(count int, one, more string) string {
	if count == 1 {
		return one
	}
	return strings.ReplaceAll(more, "%d", fmt.Sprint(count))
}

// mostNamed is how many changes a message names in one list.
const mostNamed = 3

func listChanges(p *plan.Plan, changes []*plan.Change) string {
	return listed(changes, func(change *plan.Change) string { return addressOf(p, change) })
}

// listFollowers names those first that are replaced.
func listFollowers(p *plan.Plan, changes []*plan.Change) string {
	isKept := func(change *plan.Change) bool { return change.Action != plan.Replace }
	changes = slices.Concat(slices.DeleteFunc(slices.Clone(changes), isKept), slices.DeleteFunc(slices.Clone(changes), func(c *plan.Change) bool { return !isKept(c) }))
	return listed(changes, func(change *plan.Change) string {
		return addressOf(p, change) + map[plan.Action]string{plan.Replace: " (replaced)", plan.Read: " (read during apply)", plan.Create: " (created)"}[change.Action]
	})
}

func listed(changes []*plan.Change, name func(*plan.Change) string) string {
	var names []string
	for _, change := range changes[:min(len(changes), mostNamed)] {
		names = append(names, name(change))
	}
	if len(changes) > mostNamed {
		names = append(names, fmt.Sprintf("%d more", len(changes)-mostNamed))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}
