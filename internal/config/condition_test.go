package config_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// conditionInputs has variables that nobody sets, and some with a default, which is their value in this run.
const conditionInputs = `
variable "p" { type = bool }
variable "q" { type = bool }
variable "env" { type = string }
variable "zone" { type = string }
variable "size" { type = number }
variable "limit" { type = number }
variable "names" { type = list(string) }
variable "disks" { type = map(string) }

variable "on" { default = true }
variable "also_on" { default = true }
variable "off" { default = false }
variable "also_off" { default = false }
variable "tier" { default = "basic" }
variable "listed" { default = ["a"] }
variable "key" {
  type    = string
  default = null
}

locals {
  not_p = !var.p
}

resource "acme_source" "one" {}
resource "acme_source" "optional" {
  lifecycle {
    enabled = var.p
  }
}
`

// countIf returns the argument by which a resource exists under a condition.
func countIf(condition string) string { return "count = (" + condition + ") ? 1 : 0" }

// dynamicOver returns a nested block that is repeated over a collection.
func dynamicOver(collection string) string {
	return "dynamic \"part\" {\nfor_each = " + collection + "\ncontent {}\n}"
}

// some returns the condition that a member of var.names passes a filter.
func some(filter string) string {
	return "(length([for name in var.names : name if " + filter + "]) > 0)"
}

// existencesOf loads a resource for each body, and returns when each is there. If it has a block "part", that counts instead.
func existencesOf(t *testing.T, declarations string, bodies ...string) []config.Existence {
	t.Helper()
	module := declarations
	for i, body := range bodies {
		module += fmt.Sprintf("resource \"acme_thing\" \"r%d\" {\n%s\n}\n", i, body)
	}
	root := harness.Files{"main.tf": module}.Load(nil).Root
	existences := make([]config.Existence, len(bodies))
	for i := range bodies {
		resource := root.Resource(fmt.Sprintf("acme_thing.r%d", i))
		if resource == nil || len(resource.Instances()) == 0 {
			t.Fatalf("acme_thing.r%d has no instance in:\n%s", i, module)
		}
		block := &resource.Instances()[0].Block
		if parts := block.AllBlocks("part"); len(parts) > 0 {
			block = parts[0]
		}
		existences[i] = block.Existence
	}
	return existences
}

var (
	truthNames    = map[config.Truth]string{config.No: "No", config.Maybe: "Maybe", config.Yes: "Yes"}
	presenceNames = map[config.Presence]string{config.SwitchedOff: "SwitchedOff", config.Uncertain: "Uncertain", config.Present: "Present"}
)

// pairAnswers is all that the solver says of two things.
type pairAnswers struct {
	together             config.Truth
	aImpliesB, bImpliesA bool
}

func (p pairAnswers) String() string {
	return fmt.Sprintf("Together = %s, Implies(a, b) = %t, Implies(b, a) = %t", truthNames[p.together], p.aImpliesB, p.bImpliesA)
}

var (
	equivalent    = pairAnswers{config.Yes, true, true}
	aNeedsB       = pairAnswers{config.Yes, true, false}
	exclusive     = pairAnswers{together: config.No}
	independent   = pairAnswers{together: config.Maybe}
	bothInThisRun = pairAnswers{together: config.Yes}
	notInThisRun  = pairAnswers{together: config.No}
)

func checkPair(t *testing.T, a, b config.Existence, want pairAnswers) {
	t.Helper()
	if got := (pairAnswers{config.Together(a, b), config.Implies(a, b), config.Implies(b, a)}); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := config.Together(b, a); got != want.together {
		t.Errorf("Together(b, a) = %s, want %s", truthNames[got], truthNames[want.together])
	}
}

func TestConditionsOfTwoBlocks(t *testing.T) {
	tests := []struct {
		name, a, b string
		want       pairAnswers
	}{
		{"no conditions", "", "", equivalent},
		{"one condition", countIf("var.p"), "", aNeedsB},
		{"same variable", countIf("var.p"), countIf("var.p"), equivalent},
		{"different variables", countIf("var.p"), countIf("var.q"), independent},
		{"count and for_each", countIf("var.p"), "for_each = var.p ? { k = 1 } : {}", equivalent},
		{"count and dynamic", countIf("var.p"), dynamicOver("var.p ? [1] : []"), equivalent},
		{"dynamic inside count", countIf("var.p") + "\n" + dynamicOver("var.q ? [1] : []"), countIf("var.p && var.q"), equivalent},

		{"negation", countIf("var.p"), countIf("!var.p"), exclusive},
		{"negation in a local", countIf("var.p"), countIf("local.not_p"), exclusive},
		{"swapped branches", countIf("var.p"), "count = var.p ? 0 : 1", exclusive},
		{"swapped branches of a dynamic block", countIf("var.p"), dynamicOver("var.p ? [] : [1]"), exclusive},
		{"comparison with true", countIf("var.p == true"), countIf("var.p"), equivalent},
		{"comparison with false", countIf("var.p == false"), countIf("var.p"), exclusive},

		{"same constant on either side", countIf(`var.env == "prod"`), countIf(`"prod" == var.env`), equivalent},
		{"different constants", countIf(`var.env == "prod"`), countIf(`var.env == "dev"`), exclusive},
		{"different constants on the left", countIf(`"prod" == var.env`), countIf(`"dev" == var.env`), exclusive},
		{"different constants for different variables", countIf(`var.env == "prod"`), countIf(`var.zone == "dev"`), independent},
		{"a constant and a variable", countIf(`var.env == "prod"`), countIf("var.env == var.zone"), independent},
		{"equal and not equal", countIf(`var.env == "prod"`), countIf(`var.env != "prod"`), exclusive},
		{"one constant is not another", countIf(`var.env == "prod"`), countIf(`var.env != "dev"`), aNeedsB},
		{"there may be a third value", countIf(`var.env != "prod"`), countIf(`var.env != "dev"`), independent},
		{"constants that are equal", countIf(`var.p && "x" == "x"`), countIf("var.p"), equivalent},

		{"and needs its left side", countIf("var.p && var.q"), countIf("var.p"), aNeedsB},
		{"and needs its right side", countIf("var.p && var.q"), countIf("var.q"), aNeedsB},
		{"or follows from its left side", countIf("var.p"), countIf("var.p || var.q"), aNeedsB},
		{"or follows from its right side", countIf("var.q"), countIf("var.p || var.q"), aNeedsB},
		{"De Morgan", countIf("!(var.p && var.q)"), countIf("!var.p || !var.q"), equivalent},
		{"conditional as and", countIf("var.p ? var.q : false"), countIf("var.p && var.q"), equivalent},

		{"null and not null", countIf("var.env == null"), countIf("var.env != null"), exclusive},
		{"a constant is not null", countIf(`var.env == "prod"`), countIf("var.env != null"), aNeedsB},
		{"splat of a single value", dynamicOver("var.key[*]"), countIf("var.key != null"), equivalent},

		{"length and the list", countIf("length(var.names) > 0"), dynamicOver("var.names"), equivalent},
		{"length as the count", "count = length(var.disks)", "for_each = var.disks", equivalent},
		{"keys and values", dynamicOver("keys(var.disks)"), dynamicOver("values(var.disks)"), equivalent},
		{"empty and not empty", countIf("length(var.names) == 0"), dynamicOver("var.names"), exclusive},
		{"at least one", countIf("length(var.names) >= 1"), countIf("0 < length(var.names)"), equivalent},
		{"fewer than one", countIf("length(var.names) < 1"), countIf("length(var.names) <= 0"), equivalent},
		{"fewer than one and some", countIf("length(var.names) < 1"), countIf("length(var.names) != 0"), exclusive},
		{"different collections", dynamicOver("var.names"), "for_each = var.disks", independent},
		{"loop", dynamicOver("[for name in var.names : upper(name)]"), dynamicOver("var.names"), equivalent},
		{"loop with a filter", dynamicOver("[for name in var.names : name if var.p]"), countIf("var.p"), aNeedsB},
		{"loop over a default with a filter", dynamicOver("[for name in var.listed : name if var.on]"), countIf("var.on"), aNeedsB},
		{"some member passes the filter", countIf("length([for flag in [var.p, var.q] : flag if flag]) > 0"), countIf("var.p || var.q"), equivalent},
		{"count from a table", "count = { prod = 1, dev = 0 }[var.env]", countIf(`var.env == "prod"`), equivalent},
		{"a resource that lifecycle.enabled brings in", countIf("acme_source.optional != null"), countIf("var.p"), equivalent},

		{"greater and at most", countIf("var.size > 3"), countIf("var.size <= 3"), exclusive},
		{"mirrored comparison", countIf("var.size >= var.limit"), countIf("var.limit <= var.size"), equivalent},
		{"bounds that overlap", countIf("var.size > 3"), countIf("var.size < 9"), independent},

		{"a bool may be null", countIf("var.p == true"), countIf("var.p != false"), aNeedsB},
		{"a number may be negative", countIf("var.size > 0"), countIf("var.size != 0"), aNeedsB},
		{"a number may be a fraction", countIf("var.size > 0"), countIf("var.size < 1"), independent},
		{"a count is above zero", "count = var.size", countIf("var.size > 0"), equivalent},
		{"a count is no fraction", "count = var.size", countIf("var.size >= 1"), equivalent},
		{"a count is not negative", "count = var.size", countIf("var.size != 0"), equivalent},
		{"a bool that is negated is not null", countIf("!var.p"), countIf("var.p == false"), equivalent},
		{"unless a test for null guards it", countIf("var.p == null ? false : var.p"), countIf("var.p != false"), aNeedsB},
		{"a function that gives a bool", countIf(`contains(var.names, "a") != false`), countIf(`!contains(var.names, "a")`), exclusive},
		{"a negative branch is not above zero", countIf("(var.p ? -1 : 1) > 0"), countIf("!var.p"), equivalent},
		{"a number is not its text", countIf("var.env == 1"), countIf(`var.env == "1"`), exclusive},
		{"two members may pass two filters", countIf(some(`name == "a"`)), countIf(some(`name != "a"`)), independent},
		{"none of one kind says nothing of the others", countIf("!" + some(`name == "a"`)), countIf(some(`name != "a"`)), independent},
		{"the same filter twice", countIf(some(`name == "a"`)), countIf(some(`name == "a"`)), equivalent},
		{"a member that passes is some", dynamicOver(`[for name in var.names : name if name == "a"]`), countIf(some(`name == "a"`)), equivalent},
		{"a filter that also reads a flag", countIf(some(`name == "a" && var.p`)), countIf("var.p"), aNeedsB},
		{"a made-up function is no operation", countIf("splat()"), countIf("enabled() == null"), independent},

		{"same attribute", countIf("acme_source.one.ready"), countIf("acme_source.one.ready"), equivalent},
		{"different attributes", countIf("acme_source.one.ready"), countIf("acme_source.one.public"), independent},
		{"same call", countIf(`startswith(var.env, "p")`), countIf(`!startswith(var.env, "p")`), exclusive},
		{"different calls", countIf(`startswith(var.env, "p")`), countIf(`!startswith(var.env, "q")`), independent},

		{"both switched on", countIf("var.on"), countIf("var.also_on"), bothInThisRun},
		{"one switched off", countIf("var.on"), countIf("var.off"), notInThisRun},
		{"switched off apart", countIf("var.off"), countIf("var.also_off"), notInThisRun},
		{"switched off together", countIf("var.off"), dynamicOver("var.off ? [1] : []"), equivalent},
		{"switched off beside an unknown", countIf("var.off"), countIf("var.p"), notInThisRun},
		{"switched on beside an unknown", countIf("var.on"), countIf("var.p"), independent},
		{"switched off beside no condition", countIf("var.off"), "", aNeedsB},
		{"the default and another constant", countIf(`var.tier == "basic"`), countIf(`var.tier == "premium"`), exclusive},
		{"and that the default decides", countIf("var.off && var.p"), countIf("var.p"), aNeedsB},
		{"or that the default decides", countIf("var.p"), countIf("var.on || var.p"), aNeedsB},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			pair := existencesOf(t, conditionInputs, test.a, test.b)
			checkPair(t, pair[0], pair[1], test.want)
		})
	}
}

func TestExistencesCombine(t *testing.T) {
	loaded := existencesOf(t, conditionInputs, "", countIf("var.p"), countIf("var.q"), countIf("!var.p"), countIf("var.off"),
		countIf("var.p && var.q"), countIf("var.p || var.q"))
	always, p, q, notP, off, pAndQ, pOrQ := loaded[0], loaded[1], loaded[2], loaded[3], loaded[4], loaded[5], loaded[6]
	tests := []struct {
		name     string
		combined config.Existence
		presence config.Presence
		sameAs   config.Existence
	}{
		{"p and q", p.And(q), config.Uncertain, pAndQ},
		{"p or q", p.Or(q), config.Uncertain, pOrQ},
		{"p and p", p.And(p), config.Uncertain, p},
		{"always and p", always.And(p), config.Uncertain, p},
		{"off and always", off.And(always), config.SwitchedOff, off},
		{"always or p", always.Or(p), config.Present, always},
		{"off or always", off.Or(always), config.Present, always},
		{"p or not p", p.Or(notP), config.Uncertain, always},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := test.combined.Presence; got != test.presence {
				t.Errorf("Presence = %s, want %s", presenceNames[got], presenceNames[test.presence])
			}
			checkPair(t, test.combined, test.sameAs, equivalent)
		})
	}
}

func TestDoubtIsTiedOnlyToTheSameDoubt(t *testing.T) {
	root := harness.Files{"main.tf": conditionInputs + `
resource "acme_thing" "a" {
  count = var.p ? 1 : 0
  p     = var.p
  q     = var.q
}`}.Load(nil).Root
	thing := root.Resource("acme_thing.a").Instances()[0]
	doubtOf := func(name string) config.Existence { return config.DependingOn(thing.Field(name).Value) }
	checkPair(t, doubtOf("p"), doubtOf("p"), equivalent)
	checkPair(t, doubtOf("p"), doubtOf("q"), independent)
	checkPair(t, doubtOf("p"), thing.Existence, independent)
}

// Each case is an implication that holds. Past a limit the solver has to stop claiming it, since it no longer tries every answer.
func TestSolverGivesUpPastItsLimits(t *testing.T) {
	var declarations string
	var flags []string
	for i := range 13 {
		declarations += fmt.Sprintf("variable \"flag%d\" { type = bool }\n", i)
		flags = append(flags, fmt.Sprintf("var.flag%d", i))
	}
	// The formula grows in groups, so that it meets the solver's limit and not that on the depth of an expression.
	group := "(" + strings.Repeat("var.flag0 && ", 40) + "var.flag1)"
	groups := func(count int) string { return strings.Join(slices.Repeat([]string{group}, count), " && ") }
	tests := []struct {
		name, condition string
		decided         bool
	}{
		{"twelve questions", strings.Join(flags[:12], " && "), true},
		{"thirteen questions", strings.Join(flags, " && "), false},
		{"a long formula", groups(2), true},
		{"too long a formula", groups(8), false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			pair := existencesOf(t, declarations, countIf(test.condition), countIf("var.flag0"))
			if got := config.Implies(pair[0], pair[1]); got != test.decided {
				t.Errorf("Implies(a, b) = %t, want %t", got, test.decided)
			}
			if config.Implies(pair[1], pair[0]) {
				t.Error("Implies(b, a) = true, though b is there without a")
			}
			if got := config.Together(pair[0], pair[1]); got != config.TruthOf(test.decided) {
				t.Errorf("Together = %s", truthNames[got])
			}
		})
	}
}
