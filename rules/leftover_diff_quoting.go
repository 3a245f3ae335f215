package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// label names the part that differs, from the innermost block on.
func (w wording) label() string {
	d := w.Difference
	if w.Depth == len(d.Path) && w.Block.Dynamic() {
		return "this " + w.Block.Name + " block" + w.summary(d.After)
	}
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

// mayShowValue is the further test for a value. What merely looks like a name may be a password that nothing marks.
func (w wording) mayShowValue(value *plan.Value) bool {
	isWritten := w.Field != nil && w.Reached && isLiteral(*w.Field)
	fromOutside := (w.Field != nil && w.Field.FromFile()) || (w.Ingredient.Reference != nil && !w.Ingredient.Reference.Instance.Managed())
	if w.Field == nil && w.Reached {
		fromOutside = fromOutside || slices.ContainsFunc(w.Block.Arguments(), config.Field.FromFile)
	}
	switch {
	case w.NamedLikeSecret():
		return false
	case w.InPayload():
		return isWritten && (value == w.Difference.After || w.Kind == leftover.Respelt)
	}
	return !fromOutside || value.Kind != plan.String || plan.IsMeasure(value.Text)
}

// quote renders a string, a number or a bool of the plan, or returns "".
func (w wording) quote(value *plan.Value) string {
	switch {
	case !value.IsPrimitive() || !w.mayShow(value.Text) || (!w.Difference.OfKey && !w.mayShowValue(value)):
		return ""
	case value.Kind == plan.String:
		return strconv.Quote(value.Text)
	}
	return value.Text
}

// element describes an element of a list.
func (w wording) element(value *plan.Value) string {
	if quoted := w.quote(value); quoted != "" {
		return "the element " + quoted
	}
	return "another element" + w.summary(value)
}

// summary tells a block from its neighbours by the first of its values that may be shown, or returns "".
func (w wording) summary(value *plan.Value) string {
	const mostShown = 4
	var shown []string
	for _, argument := range value.Members {
		one := argument.Value
		if one.Kind == plan.List && len(one.Members) == 1 {
			one = one.Members[0].Value
		}
		if quoted := w.quote(one); quoted != "" && !one.Empty() && len(shown) < mostShown && w.mayShow(argument.Key) && !leftover.MayHoldSecret(argument.Key) {
			shown = append(shown, strings.TrimSpace(argument.Key+" "+quoted))
		}
	}
	if shown == nil {
		return ""
	}
	return " (" + strings.Join(shown, ", ") + ")"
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
