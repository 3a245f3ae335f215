package config

import (
	"math"
	"slices"
)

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
	// anyMember is set while the question is whether a collection has any member, and not whether it has the placeholder.
	anyMember bool
	// otherMember is the filter that is being asked about another member than the placeholder, or nil.
	otherMember *Condition
	// filters are those that were asked about a placeholder. severalFilters is set once two of them are known to share a collection.
	filters        []*Condition
	severalFilters bool
	// required are the values that stand as a condition, a count or a collection. The plan fails if one is null, negative or a fraction.
	required []*Value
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

// subject returns the identity by which an atom names a value.
func (s *solver) subject(v *Value) Identity {
	if filter := s.otherMember; filter != nil && comesFromPlaceholder(v, filter.other) {
		return s.symbols.of(v).With(s.symbols.of(filter.value))
	}
	return s.symbols.of(v)
}

// comesFromPlaceholder reports whether a value may be computed from the member that stands for those of a collection.
func comesFromPlaceholder(v, collection *Value) bool {
	const mostVisited = 64
	history := []*Value{v}
	for i := 0; i < len(history); i++ {
		name, args := history[i].op()
		isPlaceholder := (name == opKey || name == opElement) && len(args) == 1 && args[0].Identity() == collection.Identity()
		if isPlaceholder || len(history)+len(args) > mostVisited {
			return true
		}
		if !history[i].WhollyKnown() {
			history = append(history, args...)
		}
	}
	return false
}

// filter lets another member pass where the placeholder does not. Otherwise two filters that no one member passes would seem to
// exclude each other. With a single filter, the placeholder can be taken for a member that passes, if there is any.
func (s *solver) filter(c *Condition) *formula {
	passes := s.condition(c.value)
	if s.gaveUp() || !comesFromPlaceholder(c.value, c.other) {
		return passes
	}
	if s.filters = append(s.filters, c); !s.anyMember || !s.severalFilters {
		return passes
	}
	defer func(outer *Condition) { s.otherMember = outer }(s.otherMember)
	s.otherMember = c
	return either(passes, s.truthy(c.value))
}

func (s *solver) hasSeveralFilters() bool {
	first := map[Identity]Identity{}
	for _, filter := range s.filters {
		collection, symbol := s.symbols.of(filter.other), s.symbols.of(filter.value)
		if earlier, seen := first[collection]; seen && earlier != symbol {
			return true
		}
		first[collection] = symbol
	}
	return false
}

// condition is truthy for a value that Terraform requires to be a bool, a count or a collection.
func (s *solver) condition(v *Value) *formula {
	s.required = append(s.required, v)
	return s.truthy(v)
}

// isRequired reports whether a subject cannot be null, negative or a fraction. One that is compared with null may be guarded by that.
func (s *solver) isRequired(subject Identity) bool {
	isNull := atom{test: testEquals, subject: subject, other: constantSymbol(null()), constant: true}
	return !slices.Contains(s.atoms, isNull) && slices.ContainsFunc(s.required, func(v *Value) bool { return s.symbols.of(v) == subject })
}

// constantSymbol tells 1 from "1", as == does and an identity does not.
func constantSymbol(v *Value) Identity { return v.Identity().With(Identity(v.kind)) }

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
	case testFilter:
		return s.filter(c)
	case testUndecided:
		return s.ask(atom{test: testUndecided, subject: s.subject(c.value)})
	}
	return s.condition(c.value)
}

// isConstant reports whether a value is known and does not depend on the linted module's inputs.
func isConstant(v *Value) bool { return v.Known() && v.marks&inputMark == 0 }

// truthy asks whether a bool is true, a number is above zero, or a collection is not empty.
func (s *solver) truthy(v *Value) *formula {
	s.nodes++
	length, sized := v.Len()
	switch {
	case s.gaveUp():
		return always
	case v.choice != nil && !isConstant(v):
		condition := s.condition(v.choice.condition)
		return either(both(condition, s.truthy(v.choice.ifTrue)), both(negated(condition), s.truthy(v.choice.ifFalse)))
	case isConstant(v):
		n, _ := v.Number()
		holds, _ := v.Bool()
		return constant(holds || n > 0 || (sized && length > 0))
	case !v.Known() && v.parts != nil:
		defer func(outer bool) { s.anyMember = outer }(s.anyMember)
		s.anyMember = true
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
	return s.ask(atom{test: testTrue, subject: s.subject(v)})
}

func (s *solver) operation(op *operation) *formula {
	switch args := op.args; op.name {
	case opNot:
		return negated(s.condition(args[0]))
	case opAnd:
		return both(s.condition(args[0]), s.condition(args[len(args)-1]))
	case opOr:
		return either(s.condition(args[0]), s.condition(args[len(args)-1]))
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

// ordered turns every comparison into "a > b" or its negation.
func (s *solver) ordered(operator opName, a, b *Value) *formula {
	if operator == opLess || operator == opGreaterOrEqual {
		a, b = b, a
	}
	var greater *formula
	if bound, _ := b.Number(); isConstant(b) && bound == 0 {
		greater = s.truthy(a)
	} else if bound, _ := a.Number(); isConstant(a) && bound == 1 {
		greater = either(negated(s.truthy(b)), s.unlessCountable(testFraction, b))
	} else {
		greater = s.ask(atom{test: testGreater, subject: s.subject(a), other: s.subject(b)})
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
	n, _ := b.Number()
	switch holds, _ := b.Bool(); {
	case isConstant(b) && b.kind == boolKind && holds:
		return s.truthy(a)
	case isConstant(b) && (b.kind == boolKind || (b.kind == numberKind && n == 0)):
		return negated(either(s.truthy(a), s.unlessCountable(testNullOrNegative, a)))
	case isConstant(b):
		return s.ask(atom{test: testEquals, subject: s.subject(a), other: constantSymbol(b), constant: true})
	}
	return s.ask(atom{test: testEquals, subject: s.subject(a), other: s.subject(b)})
}

// unlessCountable asks a question whose answer is no for a value that can only be true, false or a count.
func (s *solver) unlessCountable(test conditionTest, v *Value) *formula {
	if s.isCountable(v) {
		return never
	}
	return s.ask(atom{test: test, subject: s.subject(v)})
}

var givesCountOrBool = []opName{
	opNot, opAnd, opOr, opEqual, opNotEqual, opGreater, opGreaterOrEqual, opLess, opLessOrEqual,
	"length", "alltrue", "anytrue", "can", "contains", "endswith", "fileexists", "startswith", "strcontains",
}

func (s *solver) isCountable(v *Value) bool {
	s.nodes++
	switch name, _ := v.op(); {
	case s.gaveUp():
		return false
	case isConstant(v):
		n, _ := v.Number()
		return v.kind == boolKind || (v.kind == numberKind && n >= 0 && n == math.Trunc(n))
	case v.choice != nil:
		return s.isCountable(v.choice.ifTrue) && s.isCountable(v.choice.ifFalse)
	default:
		return slices.Contains(givesCountOrBool, name)
	}
}

// consistent reports whether some value gives all the answers about each subject.
func (s *solver) consistent(answers uint) bool {
	for i, a := range s.atoms {
		if answers&(1<<i) == 0 {
			continue
		}
		for j, b := range s.atoms {
			if i == j || a.subject != b.subject {
				continue
			}
			excludes := (a.constant && b.constant) || (a.test == testNullOrNegative && b.test == testTrue)
			needs := a.test == testFraction && b.test == testTrue
			if holds := answers&(1<<j) != 0; (excludes && holds) || (needs && !holds) {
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
	if !s.gaveUp() && s.hasSeveralFilters() {
		s = &solver{symbols: s.symbols, severalFilters: true}
		f = s.of(c)
	}
	if s.gaveUp() {
		return Maybe
	}
	var impossible uint
	for i, a := range s.atoms {
		if (a.test == testNullOrNegative || a.test == testFraction) && s.isRequired(a.subject) {
			impossible |= 1 << i
		}
	}
	for answers := range uint(1) << len(s.atoms) {
		if answers&impossible == 0 && f.holds(answers) && s.consistent(answers) {
			return Yes
		}
	}
	return No
}
