package config

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
)

// The limits of the analysis. docs/configuration.md states them.
const (
	maxModuleDepth    = 32
	maxModules        = 20_000
	maxBlockInstances = 10_000
	maxInstances      = 200_000
	maxNesting        = 5_000
	maxValueBytes     = 128 << 20
	maxMembers        = 100_000
	maxFileBytes      = 16 << 20
	maxTemplateBytes  = 2 << 20
	maxListedFiles    = 100_000
	maxDecodedNodes   = 3_000_000
	maxSteps          = 2_000_000
	baseTotalSteps    = 3_000_000
	totalStepsPerByte = 2
	// stepsPerMember weighs the copy of a collection's member, which stays in memory, against a plain step.
	stepsPerMember = 3
	// reserveSteps lets plain expressions through once a costly part has used up the total.
	reserveSteps = 100
)

// Limit is a part of the configuration that was skipped.
type Limit struct {
	// Range is the place in the linted module that led to it.
	Range hcl.Range
	// What names the limit.
	What string
}

type budget struct {
	// steps is what the current expression has left, total what the whole analysis has.
	steps, total int
	spent        int
	nodes        int
	instances    int
	modules      int
	nesting      int
	// place is the innermost part of the linted module that is being evaluated.
	place  hcl.Range
	limits []Limit
}

func newBudget(sourceBytes int) *budget {
	return &budget{steps: maxSteps, total: baseTotalSteps + totalStepsPerByte*sourceBytes}
}

func (b *budget) exceeded(format string, limit int) {
	if !slices.ContainsFunc(b.limits[max(0, len(b.limits)-8):], func(l Limit) bool { return l.Range == b.place }) {
		b.limits = append(b.limits, Limit{Range: b.place, What: fmt.Sprintf(format, limit)})
	}
}

func (b *budget) spend(steps int) bool {
	if steps <= b.steps {
		b.steps -= steps
		b.total -= steps
		b.spent += steps
		return true
	}
	if b.steps >= 0 {
		b.steps = -1
		if b.total > maxSteps/2 {
			b.exceeded("an expression takes more than %d steps to evaluate", maxSteps)
		} else if !slices.ContainsFunc(b.limits, func(l Limit) bool { return l.What == totalExceeded }) {
			b.limits = append(b.limits, Limit{Range: b.place, What: totalExceeded})
		}
	}
	return false
}

var totalExceeded = fmt.Sprintf("the module takes more than %d steps, plus %d per byte of its source, to evaluate", baseTotalSteps, totalStepsPerByte)

// addNode counts one node of a decoded document or a function's result, and reports whether the limit allows it.
func (b *budget) addNode() bool {
	b.nodes++
	if b.nodes == maxDecodedNodes {
		b.exceeded("decoded documents and function results have more than %d parts", maxDecodedNodes)
	}
	return b.nodes < maxDecodedNodes
}

// fits accounts for a value that is about to be made, and reports whether it may be.
func (b *budget) fits(bytes float64) bool {
	const bytesPerStep = 256
	if bytes > maxValueBytes {
		b.exceeded("a value is larger than %d MiB", maxValueBytes>>20)
		return false
	}
	return b.spend(int(bytes) / bytesPerStep)
}

// shallow reports whether the brackets of a text nest little enough for a recursive parser.
func (b *budget) shallow(text string) bool {
	depth := 0
	for _, c := range []byte(text) {
		switch c {
		case '(', '[', '{':
			if depth++; depth > maxNesting {
				b.exceeded("a template or document nests more than %d deep", maxNesting)
				return false
			}
		case ')', ']', '}':
			depth = max(0, depth-1)
		}
	}
	return true
}

// Steps returns how much has been evaluated so far.
func (t *Tree) Steps() int { return t.budget.spent + t.budget.nodes }

// Limits returns the parts that have been skipped so far.
func (t *Tree) Limits() []Limit { return t.budget.limits }

// separately evaluates a named value or an argument: with a step budget of its own,
// and out of reach of a try() that happens to be its first reader.
func (t *Tree) separately(module *Module, place hcl.Range, evaluate func() *Value) *Value {
	b := t.budget
	steps, outer, failures, possibleFailures := b.steps, b.place, t.failures, t.possibleFailures
	b.steps = max(reserveSteps, min(maxSteps, b.total))
	if module.Call == nil {
		b.place = place
	} else {
		b.place = module.RootCall().Source()
	}
	value := evaluate()
	b.steps, b.place, t.failures, t.possibleFailures = steps, outer, failures, possibleFailures
	return value
}
