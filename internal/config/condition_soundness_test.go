package config_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// An assignment gives each variable a value, as HCL.
type assignment map[string]string

// smallVariable is a variable with the values that brute force tries.
type smallVariable struct {
	name, kind string
	values     []string
}

// Conditions never compare a bool or a string with its last value, which for a string stands for all others.
var (
	boolValues     = []string{"true", "false"}
	stringValues   = []string{`"x"`, `"y"`, "null", `"other"`}
	smallVariables = []smallVariable{
		{"p", "bool", boolValues}, {"q", "bool", boolValues}, {"s", "string", stringValues},
		{"optional", "bool", []string{"true", "false", "null"}}, {"n", "number", []string{"0", "-1", "0.5", "2"}},
	}
)

// proposition is a condition twice over: as HCL for the solver, and as Go for brute force.
type proposition struct {
	hcl   string
	holds func(assignment) bool
}

func pickOne[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func randomQuestion(random *rand.Rand) proposition {
	v := pickOne(random, smallVariables)
	reference := "var." + v.name
	named := len(v.values) - 1
	switch {
	case v.kind == "number":
		return randomBound(random, v.name)
	case len(v.values) == len(boolValues) && random.IntN(3) > 0:
		// Only a bool that is never null can be a condition by itself.
		return proposition{reference, func(a assignment) bool { return a[v.name] == "true" }}
	}
	constant, operator := pickOne(random, v.values[:named]), pickOne(random, []string{"==", "!="})
	left, right := reference, constant
	if random.IntN(4) == 0 {
		left, right = right, left
	}
	return proposition{
		fmt.Sprintf("(%s %s %s)", left, operator, right),
		func(a assignment) bool { return (a[v.name] == constant) == (operator == "==") },
	}
}

func randomBound(random *rand.Rand, name string) proposition {
	bound := func(text string, holds func(float64) bool) proposition {
		return proposition{"(var." + name + text + ")", func(a assignment) bool {
			n, _ := strconv.ParseFloat(a[name], 64)
			return holds(n)
		}}
	}
	return pickOne(random, []proposition{
		bound(" == 0", func(n float64) bool { return n == 0 }), bound(" != 0", func(n float64) bool { return n != 0 }),
		bound(" > 0", func(n float64) bool { return n > 0 }), bound(" <= 0", func(n float64) bool { return n <= 0 }),
		bound(" < 1", func(n float64) bool { return n < 1 }), bound(" >= 1", func(n float64) bool { return n >= 1 }),
	})
}

func randomProposition(random *rand.Rand, depth int) proposition {
	if depth == 0 {
		return randomQuestion(random)
	}
	operand := func() proposition { return randomProposition(random, random.IntN(depth)) }
	x, y, z := operand(), operand(), operand()
	return pickOne(random, []proposition{
		{"!" + x.hcl, func(a assignment) bool { return !x.holds(a) }},
		{"(" + x.hcl + " && " + y.hcl + ")", func(a assignment) bool { return x.holds(a) && y.holds(a) }},
		{"(" + x.hcl + " || " + y.hcl + ")", func(a assignment) bool { return x.holds(a) || y.holds(a) }},
		{"(" + x.hcl + " ? " + y.hcl + " : " + z.hcl + ")", func(a assignment) bool { return (x.holds(a) && y.holds(a)) || (!x.holds(a) && z.holds(a)) }},
	})
}

// randomBody returns the body of a resource that is there, or has a block, exactly when a condition holds.
func randomBody(random *rand.Rand, condition string) string {
	return pickOne(random, []string{
		"count = " + condition + " ? 1 : 0",
		"count = !" + condition + " ? 0 : 1",
		"for_each = " + condition + " ? { k = 1 } : {}",
		dynamicOver(condition + " ? [1] : []"),
	})
}

// randomDeclarations gives about a third of the variables a default.
func randomDeclarations(random *rand.Rand) (declarations string, defaults assignment) {
	defaults = assignment{}
	for _, v := range smallVariables {
		body := "type = " + v.kind
		if random.IntN(3) == 0 {
			defaults[v.name] = pickOne(random, v.values)
			body += "\ndefault = " + defaults[v.name]
		}
		declarations += "variable " + strconv.Quote(v.name) + " {\n" + body + "\n}\n"
	}
	return declarations, defaults
}

// assignmentsWith returns every assignment that has some given values.
func assignmentsWith(given assignment) []assignment {
	all := []assignment{{}}
	for _, v := range smallVariables {
		values := v.values
		if value, isGiven := given[v.name]; isGiven {
			values = []string{value}
		}
		var longer []assignment
		for _, earlier := range all {
			for _, value := range values {
				next := maps.Clone(earlier)
				next[v.name] = value
				longer = append(longer, next)
			}
		}
		all = longer
	}
	return all
}

// subject is something that may exist, with its truth under every assignment and under those that this run may have.
type subject struct {
	hcl             string
	existence       config.Existence
	anyRun, thisRun []bool
}

func truthTable(p proposition, assignments []assignment) []bool {
	table := make([]bool, len(assignments))
	for i, a := range assignments {
		table[i] = p.holds(a)
	}
	return table
}

// randomSubjects returns the resources of a random module, and two that are joined with And and Or.
func randomSubjects(t *testing.T, random *rand.Rand, anyRun []assignment) (subjects []subject, defaults assignment) {
	t.Helper()
	const resources, depth = 4, 3
	declarations, defaults := randomDeclarations(random)
	var propositions []proposition
	var bodies []string
	for range resources {
		p := randomProposition(random, random.IntN(depth+1))
		p.hcl = randomBody(random, p.hcl)
		propositions, bodies = append(propositions, p), append(bodies, p.hcl)
	}
	existences := existencesOf(t, declarations, bodies...)
	x, y := propositions[0], propositions[1]
	existences = append(existences, existences[0].And(existences[1]), existences[0].Or(existences[1]))
	propositions = append(propositions,
		proposition{x.hcl + " And " + y.hcl, func(a assignment) bool { return x.holds(a) && y.holds(a) }},
		proposition{x.hcl + " Or " + y.hcl, func(a assignment) bool { return x.holds(a) || y.holds(a) }})
	thisRun := assignmentsWith(defaults)
	for i, p := range propositions {
		subjects = append(subjects, subject{p.hcl, existences[i], truthTable(p, anyRun), truthTable(p, thisRun)})
	}
	return subjects, defaults
}

func (s subject) alwaysInThisRun() bool { return !slices.Contains(s.thisRun, false) }
func (s subject) neverInThisRun() bool  { return !slices.Contains(s.thisRun, true) }

// meets reports whether some assignment brings in s while the other is there, or while it is not.
func (s subject) meets(other subject, there bool) bool {
	for i, holds := range s.anyRun {
		if holds && other.anyRun[i] == there {
			return true
		}
	}
	return false
}

func (s subject) implies(other subject) bool { return !s.meets(other, false) }

// allowedAnswers follows the doc comment of Together. Maybe promises nothing, so it is never wrong.
func allowedAnswers(a, b subject) map[config.Truth]bool {
	tied := a.implies(b) || b.implies(a)
	return map[config.Truth]bool{
		config.Yes:   (a.alwaysInThisRun() && b.alwaysInThisRun()) || (tied && a.meets(b, true)),
		config.No:    !a.meets(b, true) || (!tied && (a.neverInThisRun() || b.neverInThisRun())),
		config.Maybe: true,
	}
}

// tally counts the questions that brute force decides, and those of them that the solver decides too.
type tally struct{ decidable, decided int }

func (c *tally) add(decidable, decided bool) {
	if decidable {
		c.decidable++
		if decided {
			c.decided++
		}
	}
}

func (c *tally) require(t *testing.T, what string, percent int) {
	t.Helper()
	const fewestCases = 500
	t.Logf("%s decides %d of %d", what, c.decided, c.decidable)
	if c.decidable < fewestCases || 100*c.decided < percent*c.decidable {
		t.Errorf("%s decides %d of %d cases that have an answer, want %d%% of at least %d", what, c.decided, c.decidable, percent, fewestCases)
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	const seeds = 400
	anyRun := assignmentsWith(nil)
	var presence, implies, together tally
	for seed := range uint64(seeds) {
		subjects, defaults := randomSubjects(t, rand.New(rand.NewPCG(seed, 0)), anyRun)
		for i, a := range subjects {
			got := a.existence.Presence
			if (got == config.Present && !a.alwaysInThisRun()) || (got == config.SwitchedOff && !a.neverInThisRun()) {
				t.Fatalf("seed %d, defaults %v: wrongly %s:\n%s", seed, defaults, presenceNames[got], a.hcl)
			}
			presence.add(a.alwaysInThisRun() || a.neverInThisRun(), got != config.Uncertain)
			for _, b := range slices.Concat(subjects[:i], subjects[i+1:]) {
				implied := config.Implies(a.existence, b.existence)
				if implied && !a.implies(b) {
					t.Fatalf("seed %d, defaults %v: Implies is wrongly true of\na: %s\nb: %s", seed, defaults, a.hcl, b.hcl)
				}
				implies.add(a.implies(b), implied)

				answer, allowed := config.Together(a.existence, b.existence), allowedAnswers(a, b)
				if !allowed[answer] {
					t.Fatalf("seed %d, defaults %v: Together is wrongly %s of\na: %s\nb: %s", seed, defaults, truthNames[answer], a.hcl, b.hcl)
				}
				together.add(allowed[config.Yes] || allowed[config.No], answer != config.Maybe)
			}
		}
	}
	// Presence comes from evaluation alone, which does not see that var.p || !var.p always holds.
	presence.require(t, "Presence", 75)
	implies.require(t, "Implies", 95)
	together.require(t, "Together", 95)
}
