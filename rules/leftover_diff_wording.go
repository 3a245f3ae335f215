package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// wording puts a cause into words. Whatever comes from the plan has to go through quote or mayShow, since a plan holds secrets in clear.
type wording struct {
	plan *plan.Plan
	*leftover.Cause
	known *lint.Known
}

const (
	applyAgain = "apply, and save a new plan"
	newPlan    = "save a new plan"
)

// subject is equal for causes of one kind at one place that the same edit repairs.
func (w wording) subject() string {
	switch {
	case w.Difference == nil || w.Kind == leftover.Clock:
		return ""
	case w.Kind == leftover.Respelt:
		return w.label() + " " + w.quote(w.Difference.After)
	}
	return w.label()
}

// describe says what is wrong and what to do about it.
func (w wording) describe() (what, advice string) {
	if w.Difference == nil && w.Kind != leftover.Clock {
		what, advice = w.describeChange()
	} else {
		what, advice = w.describeDifference()
	}
	switch {
	case w.known != nil:
		advice = w.knownAdvice(advice)
	case w.Gap == leftover.InTofuFile:
		advice += ". Its block may be in a .tofu file, which TFLint does not load"
	case w.Gap == leftover.NotInstalled:
		advice += ". The module is not installed; after `terraform get` the finding stands on the line to edit"
	case w.Block != nil && w.Difference != nil && !w.Kind.OutOfDate() && !w.Replaces() && w.Block.Instance.Ignores(w.Path()):
		advice = "ignore_changes names it, which has no effect unless it was added after the plan; " + advice
	}
	return what, advice
}

func (w wording) describeChange() (what, advice string) {
	address := addressOf(w.plan, w.Change)
	switch w.Kind {
	case leftover.Lost:
		if rival := w.rival(); rival != "" {
			return address + " was lost after the apply, since " + rival + " owns what it sets", "set it in only one of the two"
		}
		return address + " was lost after the apply",
			"find what deletes it, such as the update or replacement of a parent, or a resource that sets the whole of what it is a part of"
	case leftover.NeverCreated:
		return address + " is not in the state", "the apply did not create it or has lost it, or a count or for_each gave other instances then; " + applyAgain
	case leftover.Tainted:
		return address + " is tainted", "resolve the error of the apply that created it; then " + applyAgain
	case leftover.Requested:
		return "the plan was made with -replace for " + address, "save a plan without it"
	case leftover.Deposed:
		return "an apply has not destroyed the old object of " + address, "resolve the error of that apply; then " + applyAgain
	case leftover.Removed:
		return address + " is in the state, but no longer in the configuration", "the apply did not remove it, or a count or for_each gave other instances then; " + applyAgain
	case leftover.Moved:
		return "the move to " + address + " has not been applied", applyAgain
	case leftover.Imported:
		return "the import of " + address + " has not been applied", applyAgain
	case leftover.Edited:
		return "the source of " + address + " has changed since the plan was made, so the plan says nothing about it", newPlan
	}
	switch {
	case w.Change.Mode == plan.Output:
		return address + " is not as the apply saved it" + w.origin(), "if a second apply does not settle it, find what gives it a new value"
	case w.Change.Mode == plan.Data:
		return address + " waits for something that cannot be told from the plan", "see what its arguments and depends_on refer to"
	case w.Change.Action == plan.Replace:
		return "the plan does not show why " + address + " is replaced", "see its replace_triggered_by, and what `terraform plan` prints"
	}
	return "no value of " + address + " differs", "a value may have become sensitive or ceased to be; " + applyAgain
}

func (w wording) describeDifference() (what, advice string) {
	if w.Kind == leftover.Clock {
		return w.describeClock()
	}
	d, label := w.Difference, w.label()
	subject, stored := label, w.quote(d.Before)
	if shown := w.quote(d.After); shown != "" && !d.OfKey {
		subject += " " + shown
	}
	switch w.Kind {
	case leftover.Edited:
		return label + " has been edited since the plan was made, so the plan says nothing about it", newPlan
	case leftover.EditedToState:
		return label + " has been edited since the plan was made, and is now written as it is deployed", "save a new plan to confirm that it is settled"
	case leftover.PossiblyEdited:
		return label + " of " + addressOf(w.plan, w.Change) + " does not have the value that the plan was made with", "if it has been edited since, save a new plan; " +
			"otherwise the provider rewrites it before it compares, and `terraform plan` shows the two values"
	}
	if rival := w.rival(); rival != "" {
		return label + " is owned by " + rival + " too", "set it in only one of the two, or " + w.ignore()
	}
	switch w.Kind {
	case leftover.Respelt:
		return subject + " is read back in another spelling" + prefixed(", as ", stored), w.respell(stored)
	case leftover.Reordered:
		return label + " is read back in another order", "write its elements in the order that the state has"
	case leftover.NotReadBack:
		if d.IsDocument {
			return "a part of " + label + " is not read back", "leave out what `terraform plan` shows as added"
		}
		if d.Repeats {
			return subject + " is not read back, since another element is stored in the same spelling", "leave it out"
		}
		return subject + " is not read back", "leave it out, or " + w.ignore()
	case leftover.FilledIn:
		return w.describeFilledIn(label, stored)
	case leftover.ChangedOutside:
		return w.describeChangedOutside(label, subject, stored)
	}
	switch {
	case d.After.Kind == plan.Unknown:
		return label + " is not known until apply, for a reason that the plan does not show", "see what `terraform plan` prints, and the provider's documentation"
	case d.Trivial():
		return fmt.Sprintf("%s is %s in the state and %s in the plan", label, emptiness(d.Before), emptiness(d.After)), "write it as the state has it"
	}
	what = label + " differs between the state and the plan"
	switch planned := w.quote(d.After); {
	case stored != "" && planned != "":
		what = fmt.Sprintf("%s is %s in the state and %s in the plan", label, stored, planned)
	case d.Adds():
		what = subject + " is in the plan but not in the state"
	case d.Removes():
		what = label + prefixed(" ", stored) + " is in the state but not in the plan"
	}
	const untold = "the cause cannot be told: if a second apply does not settle it, "
	if origin := w.origin(); origin != "" || !w.HasAPI() {
		return what + origin, untold + "find what gives it a new value, or " + w.ignore()
	}
	return what, untold + "the API keeps a value of its own, so write that or " + w.ignore()
}

func (w wording) describeClock() (what, advice string) {
	function := w.Ingredient.Function
	if function == "" {
		return addressOf(w.plan, w.Change) + " is made by the clock, and its time is up", applyAgain
	}
	instead := map[string]string{"uuid": "a random_uuid resource", "bcrypt": "the bcrypt_hash of a random_password"}[function]
	advice = "use " + cmp.Or(instead, "a time_static resource")
	// The call may serve several arguments.
	if what = "the value of " + function + "() is made by the clock"; instead != "" {
		what = "the value of " + function + "() is new in every run"
	}
	if w.Change.Mode == plan.Managed && w.Difference != nil {
		advice += ", or " + w.ignore()
	}
	return what, advice
}

func (w wording) describeFilledIn(label, stored string) (what, advice string) {
	switch d := w.Difference; {
	case d.IsDocument:
		return "a part of " + label + " is filled in by the API", "add what `terraform plan` shows as removed"
	case d.Last().Element:
		return label + " is filled in by the API with " + w.element(d.Before), "add it as the state has it, or " + w.ignore()
	}
	return label + " is filled in by the API" + prefixed(" with ", stored), "write it as the state has it, or " + w.ignore()
}

func (w wording) describeChangedOutside(label, subject, stored string) (what, advice string) {
	advice = "stop what changes it, write the new value, or " + w.ignore()
	switch d := w.Difference; {
	case w.Relation != plan.Unrelated && !d.IsDocument:
		return subject + " has become " + cmp.Or(stored, "another text") + " since the apply: it was changed outside Terraform, or is read back in another spelling", advice
	case d.Adds() && stored != "" && d.Before.Kind != plan.String:
		return subject + " has become " + stored + " since the apply: it was changed outside Terraform, or is not read back", advice
	case d.Adds():
		// Many providers save what was planned, and read it back no earlier than the next refresh.
		return subject + " is gone since the apply: it was changed outside Terraform, or is not read back", "stop what removes it, leave it out, or " + w.ignore()
	case d.Removes() && d.Last().Element:
		return label + " has got " + w.element(d.Before) + " since the apply: it was changed outside Terraform, or is filled in by the API", advice
	case d.Removes():
		return label + " has been set" + prefixed(" to ", stored) + " since the apply: it was changed outside Terraform, or is filled in by the API", advice
	}
	return subject + " was changed outside Terraform" + prefixed(" to ", stored) + " after the apply", advice
}

// rival returns the other resource that sets the same thing, or "".
func (w wording) rival() string {
	if w.Kind == leftover.Owned {
		return addressOf(w.plan, w.Owner)
	}
	if w.known != nil && slices.Contains(rivalries(), w.known.Rule) {
		for _, instance := range w.known.Instances() {
			if instance != w.Block.Instance {
				return instance.Address()
			}
		}
	}
	return ""
}

// origin names the attribute that a value comes from, whose own value may have been another during the apply.
func (w wording) origin() string {
	const doubt = ", which may have changed since the apply"
	switch {
	case w.Ingredient.Reference != nil:
		return ", and comes from " + w.Ingredient.Reference.String() + doubt
	case w.Field != nil && w.Field.FromFile():
		return ", and comes from a file" + doubt
	}
	return ""
}

func emptiness(value *plan.Value) string {
	return map[plan.Kind]string{plan.Null: "null", plan.String: `""`, plan.Number: "0", plan.Bool: "false", plan.List: "[]", plan.Object: "{}"}[value.Kind]
}

// prefixed returns a text after a prefix, or nothing if the text is empty.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
