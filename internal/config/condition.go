package config

// Condition says when something exists. The nil condition always holds.
type Condition struct {
	test         conditionTest
	value, other *Value
	left, right  *Condition
}

type conditionTest uint8

const (
	testAnd conditionTest = iota
	testOr
	testNot
	testTrue
	testNonEmpty
	testEquals
	// testUndecided is a question about a value that the solver cannot take apart.
	testUndecided
	// testFilter is testTrue for the filter of a for expression, asked about the placeholder of an unknown collection.
	testFilter
	// The solver alone asks the rest: whether one number is greater than another,
	// whether a value is null or negative, and whether a number lies between 0 and 1.
	testGreater
	testNullOrNegative
	testFraction
)

func isTrue(v *Value) *Condition        { return &Condition{test: testTrue, value: v} }
func nonEmpty(v *Value) *Condition      { return &Condition{test: testNonEmpty, value: v} }
func undecided(v *Value) *Condition     { return &Condition{test: testUndecided, value: v} }
func equals(v, other *Value) *Condition { return &Condition{test: testEquals, value: v, other: other} }
func not(c *Condition) *Condition       { return &Condition{test: testNot, left: c} }

func passesFilter(filter, collection *Value) *Condition {
	return &Condition{test: testFilter, value: filter, other: collection}
}

func and(a, b *Condition) *Condition {
	switch {
	case a == nil:
		return b
	case b == nil || a == b:
		return a
	}
	return &Condition{test: testAnd, left: a, right: b}
}

func or(a, b *Condition) *Condition {
	if a == nil || b == nil {
		return nil
	}
	return &Condition{test: testOr, left: a, right: b}
}

// Presence says whether a block or a member is there in this run.
type Presence int8

const (
	// SwitchedOff means that the present values of the linted module's variables leave it out, and other values would bring it in.
	SwitchedOff Presence = iota
	// Uncertain means that an unknown value decides.
	Uncertain
	// Present means that it exists in this deployment.
	Present
)

// presenceUnder returns the presence of a member that has a condition, which may be nil.
func presenceUnder(when *Condition) Presence {
	if when != nil {
		return Uncertain
	}
	return Present
}

// Existence says whether a block or a member exists in this deployment, and under which inputs it does in any.
type Existence struct {
	Presence Presence
	// when holds under every input for which the block or member exists.
	when *Condition
}

// And returns the existence of both things together.
func (e Existence) And(other Existence) Existence {
	return Existence{Presence: min(e.Presence, other.Presence), when: and(e.when, other.when)}
}

// DependingOn returns an existence that depends on unknown values in a way that the solver cannot follow.
func DependingOn(values ...*Value) Existence {
	return Existence{Presence: Uncertain, when: undecided(unknown().from(opUndecided, outline, values...))}
}

// Or returns the existence of at least one of two things.
func (e Existence) Or(other Existence) Existence {
	return Existence{Presence: max(e.Presence, other.Presence), when: or(e.when, other.when)}
}

// Together reports whether two things exist at the same time. Yes: they do in this run, or one
// is never there without the other. Maybe: that depends on inputs that are not known. No: their
// conditions exclude each other, or this run's inputs leave one out that need not come with the other.
// It is also No for conditions that are too large for the solver, so that no finding rests on them.
func Together(a, b Existence) Truth {
	switch {
	case a.Presence == Present && b.Presence == Present:
		return Yes
	case satisfiable(and(a.when, b.when)) != Yes:
		return No
	case satisfiable(and(a.when, not(b.when))) == No || satisfiable(and(b.when, not(a.when))) == No:
		return Yes
	case min(a.Presence, b.Presence) == SwitchedOff:
		return No
	}
	return Maybe
}

// Implies reports whether b is there under every input that brings in a.
func Implies(a, b Existence) bool { return satisfiable(and(a.when, not(b.when))) == No }
