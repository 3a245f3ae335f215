package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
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
		return label + " does not have the value that the plan was made with", "if it has been edited since, save a new plan; " +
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
	if planned := w.quote(d.After); stored != "" || planned != "" {
		what = fmt.Sprintf("%s is %s in the state and %s in the plan", label, cmp.Or(stored, otherValue(d.Before, d.Adds())), cmp.Or(planned, otherValue(d.After, d.Removes())))
	}
	return what + w.origin(), "the cause cannot be told: if a second apply does not settle it, the API keeps a value of its own, so write that or " + w.ignore()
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
	case d.Last().Element && stored == "":
		return label + " is filled in by the API with an element that is not written", "add what `terraform plan` shows as removed, or " + w.ignore()
	case d.Last().Element:
		return label + " is filled in by the API with the element " + stored, "add it, or " + w.ignore()
	}
	return label + " is filled in by the API" + prefixed(" with ", stored), "write it as the state has it, or " + w.ignore()
}

func (w wording) describeChangedOutside(label, subject, stored string) (what, advice string) {
	advice = "stop what changes it, write the new value, or " + w.ignore()
	switch d := w.Difference; {
	case d.Adds():
		// Many providers save what was planned, and read it back no earlier than the next refresh.
		return subject + " is gone since the apply: it was changed outside Terraform, or is not read back", "stop what removes it, leave it out, or " + w.ignore()
	case d.Removes() && d.Last().Element:
		return label + " has got " + cmp.Or(stored, "another element") + " since the apply: it was changed outside Terraform, or is filled in by the API", advice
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

// respell is the advice to give a value the spelling that the state has.
func (w wording) respell(stored string) string {
	switch d := w.Difference; {
	case d.IsDocument || stored == "":
		return "write it as the state has it"
	case w.Field == nil || !w.Reached || d.Before.Kind != plan.String:
		return "write " + stored
	case w.Borrowed() || !w.Field.Known():
		return "make the expression give " + stored
	}
	if function, _ := w.Field.Function(); function == "" && !isLiteral(*w.Field) && w.Field.InputPart() != nil {
		return "write " + stored + " where var." + w.Field.InputPart().Variable() + " is set"
	}
	_, advice := remedy.Respelling(*w.Field, w.Difference.Before.Text)
	return advice
}

func isLiteral(field config.Field) bool {
	_, written := field.Literal()
	return written
}

// knownAdvice returns a row's advice in the place of another, unless it could show a secret.
func (w wording) knownAdvice(own string) string {
	advice := w.known.Advice()
	quotes := strings.Contains(advice, `"`)
	if advice == "" || (quotes && (w.Secret(w.plan) || w.plan.IsSecret(advice))) {
		advice = own
	}
	switch w.known.Rule {
	case ineffectiveIgnoreChanges:
		advice = "its entry in ignore_changes has no effect: " + advice
	case lostChild:
		advice = "if it went with its parent, " + advice
	}
	return advice + " (known to " + w.known.Rule.Name + prefixed("; fixed in ", w.known.FixedIn) + ")"
}

// ignore is the advice to use ignore_changes. Without the schema it cannot be told whether a block has a position, or a value keys.
func (w wording) ignore() string {
	path := w.Difference.Path
	switch isInArgument := len(path) == 2 && !path[1].Element; {
	case len(path) == 1 || (w.Depth == 0 && path[1].Element && len(path) == 2):
		return "add " + path[0].Key + " to ignore_changes"
	case isInArgument && config.UsuallyMap(path[0].Key) && w.mayShow(path[1].Key):
		return "add " + config.PathOf(path[0].Key).ThenKey(path[1].Key).String() + " to ignore_changes"
	}
	return "cover it with ignore_changes"
}

// label names the part that differs, from the innermost block on.
func (w wording) label() string {
	d := w.Difference
	if w.Depth == len(d.Path) {
		return "this " + w.Block.Name + " block"
	}
	var label strings.Builder
	for i, step := range d.Path[w.Depth:] {
		isLast := w.Depth+i == len(d.Path)-1
		switch {
		case i == 0:
			label.WriteString(step.Key)
		case step.Element:
		case !w.mayShow(step.Key):
			return "a part of " + label.String()
		case isLast && d.OfKey:
			return "the key " + strconv.Quote(step.Key) + " of " + label.String()
		case d.Path[w.Depth+i-1].Element:
			label.WriteString("." + step.Key)
		default:
			label.WriteString("[" + strconv.Quote(step.Key) + "]")
		}
	}
	return label.String()
}

// mayShow reports whether a message may have a key or a value from the part that differs.
func (w wording) mayShow(text string) bool {
	return !w.Secret(w.plan) && mayShowFromPlan(w.plan, text) && (w.Field == nil || w.Field.MayQuote(text))
}

func mayShowFromPlan(p *plan.Plan, text string) bool {
	return config.IsPlain(text) && !p.IsSecret(text)
}

// quote renders a string, a number or a bool of the plan, or returns "".
func (w wording) quote(value *plan.Value) string {
	switch {
	case !value.IsPrimitive() || !w.mayShow(value.Text):
		return ""
	case value.Kind == plan.String:
		return strconv.Quote(value.Text)
	}
	return value.Text
}

// origin names the attribute that a value comes from, whose own value may have been another during the apply.
func (w wording) origin() string {
	if w.Ingredient.Reference == nil {
		return ""
	}
	return ", and comes from " + w.Ingredient.Reference.String() + ", which may have changed since the apply"
}

func otherValue(value *plan.Value, absent bool) string {
	if absent && !value.IsPrimitive() {
		return "absent"
	}
	return "another value"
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

// addressOf returns the address of a change, with the instance keys that may be shown.
func addressOf(p *plan.Plan, change *plan.Change) string {
	names := make([]string, len(change.Address))
	for i, name := range change.Address {
		switch names[i] = name.Block; {
		case name.Key == nil:
		case name.Key.Kind == plan.Number:
			names[i] += "[" + name.Key.Text + "]"
		case mayShowFromPlan(p, name.Key.Text):
			names[i] = config.Keyed(name.Block, name.Key.Text)
		}
	}
	return strings.Join(names, ".")
}
