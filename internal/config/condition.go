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
)

func isTrue(v *Value) *Condition        { return &Condition{test: testTrue, value: v} }
func nonEmpty(v *Value) *Condition      { return &Condition{test: testNonEmpty, value: v} }
func undecided(v *Value) *Condition     { return &Condition{test: testUndecided, value: v} }
func equals(v, other *Value) *Condition { return &Condition{test: testEquals, value: v, other: other} }
func not(c *Condition) *Condition       { return &Condition{test: testNot, left: c} }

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

// formula is a condition taken apart into questions about the inputs.
type formula struct {
	test        conditionTest
	atom        int
	left, right *formula
}

var (
	always = &formula{test: testTrue, atom: -1}
	never  = &formula{test: testNot, left: always}
)

func constant(holds bool) *formula {
	if holds {
		return always
	}
	return never
}

func both(a, b *formula) *formula   { return &formula{test: testAnd, left: a, right: b} }
func either(a, b *formula) *formula { return &formula{test: testOr, left: a, right: b} }
func negated(a *formula) *formula   { return &formula{test: testNot, left: a} }

func (f *formula) holds(answers uint) bool {
	switch f.test {
	case testAnd:
		return f.left.holds(answers) && f.right.holds(answers)
	case testOr:
		return f.left.holds(answers) || f.right.holds(answers)
	case testNot:
		return !f.left.holds(answers)
	}
	return f.atom < 0 || answers&(1<<f.atom) != 0
}

// atom is a question about one subject. Two atoms that compare it with different constants exclude each other.
type atom struct {
	test           conditionTest
	subject, other Identity
	constant       bool
}

// solver decides a condition by trying every combination of answers to its atoms. It gives up on a condition that is too large.
type solver struct {
	symbols symbols
	atoms   []atom
	nodes   int
}

const maxAtoms, maxFormulaNodes = 12, 500

func (s *solver) gaveUp() bool { return len(s.atoms) > maxAtoms || s.nodes > maxFormulaNodes }

func (s *solver) ask(question atom) *formula {
	for i, asked := range s.atoms {
		if asked == question {
			return &formula{test: testTrue, atom: i}
		}
	}
	s.atoms = append(s.atoms, question)
	return &formula{test: testTrue, atom: len(s.atoms) - 1}
}

func (s *solver) of(c *Condition) *formula {
	s.nodes++
	if c == nil || s.gaveUp() {
		return always
	}
	switch c.test {
	case testAnd:
		return both(s.of(c.left), s.of(c.right))
	case testOr:
		return either(s.of(c.left), s.of(c.right))
	case testNot:
		return negated(s.of(c.left))
	case testEquals:
		return s.equal(c.value, c.other)
	case testUndecided:
		return s.ask(atom{test: testUndecided, subject: s.symbols.of(c.value)})
	}
	return s.truthy(c.value)
}

// isConstant reports whether a value is known and does not depend on the linted module's inputs.
func isConstant(v *Value) bool { return v.Known() && v.marks&inputMark == 0 }

// truthy asks whether a bool is true, a number is not zero, or a collection is not empty.
func (s *solver) truthy(v *Value) *formula {
	s.nodes++
	length, sized := v.Len()
	switch {
	case s.gaveUp():
		return always
	case v.choice != nil && !isConstant(v):
		condition := s.truthy(v.choice.condition)
		return either(both(condition, s.truthy(v.choice.ifTrue)), both(negated(condition), s.truthy(v.choice.ifFalse)))
	case isConstant(v):
		n, _ := v.Number()
		holds, _ := v.Bool()
		return constant(holds || n != 0 || (sized && length > 0))
	case !v.Known() && v.parts != nil:
		some := never
		for _, m := range v.parts.members {
			some = either(some, s.of(m.when))
		}
		return some
	case v.operation != nil:
		if result := s.operation(v.operation); result != nil {
			return result
		}
	}
	return s.ask(atom{test: testTrue, subject: s.symbols.of(v)})
}

func (s *solver) operation(op *operation) *formula {
	switch args := op.args; op.name {
	case opNot:
		return negated(s.truthy(args[0]))
	case opAnd:
		return both(s.truthy(args[0]), s.truthy(args[len(args)-1]))
	case opOr:
		return either(s.truthy(args[0]), s.truthy(args[len(args)-1]))
	case opEqual:
		return s.equal(args[0], args[1])
	case opNotEqual:
		return negated(s.equal(args[0], args[1]))
	case "length", "keys", "values":
		return s.truthy(args[0])
	case opSplat:
		if op.depth == nullness {
			return negated(s.equal(args[0], null()))
		}
		return s.truthy(args[0])
	case opFor:
		all := s.truthy(args[0])
		if len(args) == 1 {
			return all
		}
		some := never
		for _, filter := range args[1:] {
			some = either(some, s.truthy(filter))
		}
		return both(all, some)
	case opGreater, opGreaterOrEqual, opLess, opLessOrEqual:
		return s.ordered(op.name, args[0], args[1])
	}
	return nil
}

// ordered turns every comparison into "a > b" or its negation. Counts and lengths are never negative.
func (s *solver) ordered(operator opName, a, b *Value) *formula {
	if operator == opLess || operator == opGreaterOrEqual {
		a, b = b, a
	}
	var greater *formula
	if bound, _ := b.Number(); isConstant(b) && bound == 0 {
		greater = s.truthy(a)
	} else if bound, _ := a.Number(); isConstant(a) && bound == 1 {
		greater = negated(s.truthy(b))
	} else {
		greater = s.ask(atom{test: testOr, subject: s.symbols.of(a), other: s.symbols.of(b)})
	}
	if operator == opLessOrEqual || operator == opGreaterOrEqual {
		return negated(greater)
	}
	return greater
}

func (s *solver) equal(a, b *Value) *formula {
	if isConstant(a) {
		a, b = b, a
	}
	if isConstant(a) {
		return constant(a.Identity() == b.Identity())
	}
	if name, args := a.op(); name == opEnabled && isConstant(b) && b.kind == nullKind {
		return negated(s.truthy(args[0]))
	}
	if n, _ := b.Number(); isConstant(b) && b.kind == numberKind && n == 0 {
		return negated(s.truthy(a))
	}
	if holds, _ := b.Bool(); isConstant(b) && b.kind == boolKind {
		if holds {
			return s.truthy(a)
		}
		return negated(s.truthy(a))
	}
	return s.ask(atom{test: testEquals, subject: s.symbols.of(a), other: s.symbols.of(b), constant: isConstant(b)})
}

func (s *solver) consistent(answers uint) bool {
	for i, a := range s.atoms {
		for j, b := range s.atoms[:i] {
			if a.constant && b.constant && a.subject == b.subject && answers&(1<<i) != 0 && answers&(1<<j) != 0 {
				return false
			}
		}
	}
	return true
}

// satisfiable reports whether some inputs make a condition hold.
func satisfiable(c *Condition) Truth {
	s := &solver{symbols: symbols{}}
	f := s.of(c)
	if s.gaveUp() {
		return Maybe
	}
	for answers := range uint(1) << len(s.atoms) {
		if f.holds(answers) && s.consistent(answers) {
			return Yes
		}
	}
	return No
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

// Doubtful returns an existence that depends on unknown values in a way that the solver cannot follow.
func Doubtful(values ...*Value) Existence {
	return Existence{Presence: Uncertain, when: undecided(unknown().from(opUndecided, outline, values...))}
}

// Or returns the existence of at least one of two things.
func (e Existence) Or(other Existence) Existence {
	return Existence{Presence: max(e.Presence, other.Presence), when: or(e.when, other.when)}
}

// Together reports whether two things exist at the same time. Yes: they do in this run, or one
// is never there without the other. Maybe: that depends on inputs that are not known. No: their
// conditions exclude each other, or this run's inputs leave one out that need not come with the other.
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
