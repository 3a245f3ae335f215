package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
)

// Entry is an argument of a module call.
type Entry struct {
	Call  *Call
	Range hcl.Range
}

// reach says which part of a value's history a walk takes in.
type reach uint8

const (
	// certain is what the value is computed from in this run.
	certain reach = iota
	// possible adds what it may be computed from, as far as inputs are unknown.
	possible
	// examined adds what was only looked at on the way, such as the other members of a sorted list.
	examined
)

// walker visits the history of values, each part once.
type walker struct {
	reach reach
	// needs prunes the parts that do not have this mark.
	needs marks
	// visit is told how much of a part is read. It returns false to leave out the part's own history.
	visit func(v *Value, read depth) bool
	// passed, if set, is told of each step of a route.
	passed     func(step *route)
	seen       map[*Value]depth
	seenRoutes map[*route]bool
	seenTests  map[*Condition]bool
	seenParts  map[*collection]depth
	seenCalls  map[*operation]bool
}

func newWalker(r reach, needs marks, visit func(*Value, depth) bool) *walker {
	return &walker{
		reach: r, needs: needs, visit: visit,
		seen: map[*Value]depth{}, seenRoutes: map[*route]bool{}, seenTests: map[*Condition]bool{},
		seenParts: map[*collection]depth{}, seenCalls: map[*operation]bool{},
	}
}

func (w *walker) walk(v *Value, read depth) {
	if v == nil || (w.needs != 0 && v.allMarks()&w.needs == 0) {
		return
	}
	if earlier, seen := w.seen[v]; seen && earlier >= read {
		return
	}
	w.seen[v] = read
	if !w.visit(v, read) {
		return
	}
	w.walkRoute(v.route)
	if op := v.operation; op != nil && (read > context || w.reach == examined) && !w.seenCalls[op] {
		w.seenCalls[op] = true
		for _, arg := range op.args {
			w.walk(arg, op.depth)
		}
	}
	if read > context && w.reach > certain {
		for _, option := range v.options() {
			w.walk(option.value, read)
			w.walkCondition(option.when)
		}
	}
	if read == whole && w.reach == examined && v.vague != nil && v.vague.declared != nil {
		v.vague.declared.eachDefault(func(fallback *Value) { w.walk(fallback, whole) })
	}
	// The outline of a known list is its length, so its elements need no look.
	if earlier := w.seenParts[v.parts]; v.parts != nil && earlier < read && (read == whole || (read == outline && !v.kind.sequence())) {
		w.seenParts[v.parts] = read
		for _, m := range v.parts.members {
			w.walkMember(m, read)
		}
	}
}

func (w *walker) walkMember(m member, read depth) {
	if m.when != nil && w.reach == certain {
		return
	}
	w.walkCondition(m.when)
	w.walk(m.key, whole)
	if read == whole {
		w.walk(m.value, whole)
	}
}

func (w *walker) walkRoute(step *route) {
	for ; step != nil && !w.seenRoutes[step]; step = step.previous {
		w.seenRoutes[step] = true
		if w.passed != nil {
			w.passed(step)
		}
		w.walk(step.within, context)
		w.walk(step.by, outline)
		if w.reach == examined {
			w.walk(step.key, whole)
			w.walk(step.compared, whole)
		}
	}
}

func (w *walker) walkCondition(c *Condition) {
	if c == nil || w.seenTests[c] {
		return
	}
	w.seenTests[c] = true
	w.walkCondition(c.left)
	w.walkCondition(c.right)
	read := outline
	if c.test == testUndecided {
		read = presence
	}
	w.walk(c.value, read)
	w.walk(c.other, read)
}

// Ingredient is a reference or an impure call that went into a value.
type Ingredient struct {
	// Reference is set for an attribute of a resource or data source.
	Reference *Reference
	// Function is set for timestamp(), plantimestamp(), uuid() and bcrypt().
	Function string
	// Certain is false when it goes in only under inputs that are not known.
	Certain bool
	// OnlyPresence is set when all that was read of it is whether it is null.
	OnlyPresence bool
}

// Ingredients returns the references and impure calls that a value is computed from.
func (v *Value) Ingredients() []Ingredient {
	return v.ingredients(stopAtReferences, whole, func(*Value, depth) bool { return false })
}

// IngredientsThroughResources is Ingredients, but goes on into the arguments that a referenced resource was given.
func (v *Value) IngredientsThroughResources() []Ingredient {
	return v.ingredients(followReferences, whole, func(*Value, depth) bool { return false })
}

// referenceWalk says whether a walk goes on from a reference into the argument that gives the attribute its value.
type referenceWalk uint8

const (
	stopAtReferences referenceWalk = iota
	followReferences
)

// ingredients leaves out the history of the parts that skip picks.
func (v *Value) ingredients(references referenceWalk, top depth, skip func(*Value, depth) bool) []Ingredient {
	if v.allMarks()&(resourceMark|impureMark) == 0 {
		return nil
	}
	var found []Ingredient
	listed := map[*Value]bool{}
	for _, r := range []reach{certain, possible} {
		newWalker(r, resourceMark|impureMark, func(part *Value, read depth) bool {
			if skip(part, read) {
				return false
			}
			ingredient := Ingredient{Reference: part.reference, Certain: r == certain, OnlyPresence: read == presence}
			if part.reference == nil && part.operation != nil && isImpure(part.operation.name) {
				ingredient.Function = string(part.operation.name)
			}
			if ingredient.Reference == nil && ingredient.Function == "" {
				return true
			}
			// Taking an attribute of a resource is no use of the whole of it.
			if !listed[part] && (read > context || (part.reference != nil && len(part.reference.Path) > 0)) {
				listed[part] = true
				found = append(found, ingredient)
			}
			return references == followReferences || part.reference == nil
		}).walk(v, top)
	}
	return found
}

// Impure reports whether an impure function may have gone into the value. It takes no walk.
func (v *Value) Impure() bool { return v.allMarks()&impureMark != 0 }

// FromInput reports whether a variable of the linted module has a say in the value or in its keys.
func (v *Value) FromInput() bool { return v.marks&inputMark != 0 }

// MadeOnlyOfImpureCalls reports whether nothing goes into the value but impure calls and
// what is known, and only by way of functions that pass a test.
func (v *Value) MadeOnlyOfImpureCalls(allowed func(function string) bool) bool {
	seen := map[*operation]bool{}
	var passes func(part *Value) bool
	passes = func(part *Value) bool {
		switch op := part.operation; {
		case part.WhollyKnown() || seen[op]:
			return true
		case part.Known():
			return !slices.ContainsFunc(part.parts.members, func(m member) bool { return !passes(m.value) })
		case op == nil || part.reference != nil || part.vague != nil || part.parts != nil || (!isImpure(op.name) && !allowed(string(op.name))):
			return false
		default:
			seen[op] = true
			return !slices.ContainsFunc(op.args, func(argument *Value) bool { return !passes(argument) })
		}
	}
	return v.Impure() && passes(v)
}

// Assumed reports whether the value is only one possibility, among which something unknown chooses,
// or takes the place of a file that may yet be there when Terraform plans.
func (v *Value) Assumed() bool { return v.Known() && v.marks&(possibleMark|absenceMark) != 0 }

// Assumption returns a value that stands among the causes of a finding for something that had to be assumed.
func Assumption() *Value { return boolean(true).marked(possibleMark) }

// EntryInto returns the argument of a call by which the value, or what decided it, went in.
func (v *Value) EntryInto(call *Call) (hcl.Range, bool) {
	var found *Entry
	for _, read := range []depth{outline, whole} {
		w := newWalker(possible, entryMark, func(*Value, depth) bool { return found == nil })
		w.passed = func(step *route) {
			if found == nil && step.entry != nil && step.entry.Call == call {
				found = step.entry
			}
		}
		if w.walk(v, read); found != nil {
			return found.Range, true
		}
	}
	return hcl.Range{}, false
}

// switches are the parts of the inputs that leave a block out.
type switches map[Identity]bool

func (v *Value) inputs(read depth, each func(Identity)) {
	newWalker(possible, inputMark, func(part *Value, read depth) bool {
		if part.source != nil && part.marks&inputMark != 0 && read > context {
			each(part.source.identity)
		}
		return true
	}).walk(v, read)
}

func (s switches) with(v *Value) switches {
	more := switches{}
	for identity := range s {
		more[identity] = true
	}
	v.inputs(outline, func(identity Identity) { more[identity] = true })
	return more
}

func (s switches) decide(v *Value) bool {
	decided := false
	v.inputs(outline, func(identity Identity) { decided = decided || s[identity] })
	return decided
}

// hide forgets what would be different if the block were switched on.
func (t *Tree) hide(v *Value, s switches) *Value {
	if len(s) == 0 || v.allMarks()&inputMark == 0 {
		return v
	}
	if !t.budget.spend(1) {
		return t.lost(v)
	}
	if s.decide(v) && (v.Known() || v.parts != nil || len(v.options()) > 0) {
		hidden := unknown().from(opSwitchedOn, whole, v)
		hidden.identity, hidden.reference = symbols{}.of(v).With(0), v.reference
		if v.operation != nil && v.operation.document != nil {
			hidden.operation.document = t.hide(v.operation.document, s)
		}
		return hidden
	}
	if v.parts == nil {
		return v
	}
	members := make([]member, len(v.parts.members))
	for i, m := range v.parts.members {
		members[i] = member{key: m.key, value: t.hide(m.value, s), when: m.when}
	}
	result := v.clone()
	result.parts = newCollection(v.parts.kind, members)
	result.parts.element = v.parts.element
	if v.Known() {
		result.identity = 0
	}
	return result
}
