package config

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// mostOptions bounds the alternatives that one unknown value keeps.
const mostOptions = 64

// oneOf returns an unknown value that will be one of the options.
func oneOf(options []member) *Value {
	var flat []member
	least := neverEmpty
	for _, option := range options {
		least = min(least, option.value.leastCertain())
		nested := option.value.options()
		if len(nested) == 0 {
			flat = append(flat, option)
		}
		for _, inner := range nested {
			flat = append(flat, member{value: inner.value.via(route{within: option.value}), when: and(option.when, inner.when)})
		}
	}
	result := &Value{certainty: least, identity: freshIdentity()}
	if len(flat) <= mostOptions {
		result.vague = &vagueness{options: flat}
		return result
	}
	dropped := partial(tupleKind, flat)
	return result.via(route{compared: dropped}).marked(dropped.allMarks() & sensitiveMark)
}

func (v *Value) leastCertain() certainty {
	switch {
	case v.kind == unknownKind:
		return v.certainty
	case v.kind == nullKind:
		return mayBeNull
	case v.kind == stringKind && v.string() == "":
		return neverNull
	}
	return neverEmpty
}

// mapOptions applies an operation to each value that an unknown one may turn out to be.
func (t *Tree) mapOptions(v *Value, apply func(*Value) *Value) *Value {
	var options []member
	for _, option := range v.options() {
		if result, outcome := t.trial(func() *Value { return apply(option.value) }); outcome != No {
			options = append(options, member{value: result, when: option.when})
		}
	}
	mapped := oneOf(options)
	result := v.via(route{within: mapped})
	result.vague = mapped.vague
	return result.marked(typedMark)
}

// collectionKind returns what kind of collection a value is or will be, if that is known.
func (v *Value) collectionKind() kind {
	switch {
	case v.parts != nil:
		return v.parts.kind
	case v.vague != nil && v.vague.declared != nil:
		return kindOf(v.vague.declared.ty)
	}
	return unknownKind
}

// members returns what iterating over a value gives. An unknown collection gives the members
// that can be seen, or else one that stands for them all. It reports whether the value can be iterated over.
func (t *Tree) members(v *Value) ([]member, bool) {
	switch {
	case v.vague != nil && v.vague.module != nil:
		return t.members(v.vague.module.outputs().via(route{within: v}))
	case v.parts != nil:
		if !t.budget.spend(stepsPerMember * len(v.parts.members)) {
			return []member{t.standIn(t.lost(v))}, true
		}
		members := make([]member, len(v.parts.members))
		for i, m := range v.parts.members {
			members[i] = member{value: m.value.via(route{within: v}), when: m.when}
			switch {
			case v.parts.kind == setKind:
				members[i].key = members[i].value
			case m.key != nil:
				members[i].key = m.key.via(route{within: v})
			case v.kind == unknownKind:
				members[i].key = unknown().from(opPosition, outline, v, number(i))
			default:
				members[i].key = number(i).via(route{within: v})
			}
			if m.key == nil && v.parts.kind != setKind {
				members[i].key = placedByContent(members[i].key, v)
			}
		}
		return members, true
	case v.kind != unknownKind:
		return nil, false
	case len(v.options()) == 0:
		return []member{t.standIn(v)}, true
	}
	return t.membersOfOptions(v), true
}

// placedByContent notes that a value goes by positions in a list, if the list is sorted: another spelling may move them.
func placedByContent(v, list *Value) *Value {
	if list.marks&sortedMark == 0 || len(list.parts.members) < 2 {
		return v
	}
	return v.via(route{compared: list})
}

// standIn returns the member that stands for all those of an unknown or empty collection.
func (t *Tree) standIn(v *Value) member {
	m := member{key: unknown().from(opKey, outline, v), value: unknown().from(opElement, whole, v), when: nonEmpty(v)}
	m.key.certainty = neverNull
	if !v.Known() {
		m.value.certainty = t.required()
	} else {
		// All empty collections are equal, but what callers put in them is not.
		m.key.identity = m.key.Identity().With(symbols{}.of(v))
		m.value.identity = m.value.Identity().With(symbols{}.of(v))
	}
	if v.vague != nil && v.vague.declared != nil && v.vague.declared.element != nil {
		// The element stands for the defaults of its type from here on.
		m.value.vague, m.value.operation.depth = &vagueness{declared: v.vague.declared.element}, outline
	}
	if v.collectionKind() == setKind {
		m.key = m.value
	}
	return m
}

// index evaluates v[key] and v.key.
func (t *Tree) index(v, key *Value) *Value {
	switch {
	case key.kind == nullKind || key.parts != nil:
		return t.fail(v, key)
	case v.kind == unknownKind:
		return t.indexUnknown(v, key)
	case v.parts == nil || v.kind == setKind:
		return t.failIn(v, key)
	case key.kind == unknownKind:
		return t.indexByUnknown(v, key)
	}
	step := route{within: v, by: key}
	if v.kind.mapping() {
		name, _ := key.Text()
		if m, found := v.find(name); found {
			step.key = m.key
			return m.value.via(step)
		}
		return t.failIn(v, key)
	}
	position, ok := key.Number()
	if !ok || position != float64(int(position)) || position < 0 || int(position) >= len(v.parts.members) {
		return t.failIn(v, key)
	}
	if v.marks&sortedMark != 0 && len(v.parts.members) > 1 {
		step.compared = v
	}
	return v.parts.members[int(position)].value.via(step)
}

// attempt is index, with null in place of an error.
func (t *Tree) attempt(v, key *Value) *Value {
	result, outcome := t.trial(func() *Value { return t.index(v, key) })
	if outcome == No {
		return null().via(route{by: result})
	}
	return result
}

func (t *Tree) indexByUnknown(v, key *Value) *Value {
	t.doubts++
	if len(v.parts.members) > mostOptions {
		return unknown().from(opIndex, whole, v, key)
	}
	members, _ := t.members(v)
	for i, m := range members {
		members[i] = member{value: m.value.via(route{by: key}), when: equals(key, m.key)}
	}
	return oneOf(members).from(opIndex, outline, v, key)
}

func (t *Tree) indexUnknown(v, key *Value) *Value {
	name, named := key.Text()
	if v.isWholeBlock() && v.certainty == mayBeNull {
		t.doubts++
	}
	switch {
	case named && v.vague != nil && v.vague.instance != nil:
		return v.vague.instance.attribute(name, v.reference).via(route{within: v, by: key})
	case named && v.vague != nil && v.vague.module != nil:
		return v.vague.module.output(name, v).via(route{within: v, by: key})
	case len(v.options()) > 0:
		return t.indexOptions(v, key)
	case v.parts != nil:
		return t.indexPartial(v, key)
	}
	t.doubts++
	result := unknown().from(opIndex, whole, v, key)
	if v.reference != nil {
		if !v.reference.Written && (v.operation == nil || v.operation.depth == context) {
			// The longer reference says which part of the resource is read.
			result = unknown().from(opIndex, context, v, key).via(route{by: key})
		}
		result.reference = v.reference.extended(key)
	}
	if v.vague != nil && v.vague.declared != nil {
		return t.withDeclaredMember(result, v.vague.declared, name)
	}
	return result
}

func (t *Tree) indexOptions(v, key *Value) *Value {
	var options []member
	for _, option := range v.options() {
		result, outcome := t.trial(func() *Value { return t.index(option.value, key) })
		if outcome != Yes {
			t.doubts++
		}
		if outcome == No {
			result = unknown().via(route{by: result})
		}
		options = append(options, member{value: result.via(route{within: v}), when: option.when})
	}
	return oneOf(options).from(opIndex, presence, v, key).via(route{by: key})
}

// indexPartial looks among the members that can be seen. The last one that may match hides those before it.
func (t *Tree) indexPartial(v, key *Value) *Value {
	if !t.budget.spend(len(v.parts.members)) {
		return t.lost(v)
	}
	var options []member
	for _, m := range slices.Backward(v.parts.members) {
		candidate := m.value.via(route{within: v, key: m.key, by: key})
		switch {
		case m.key != nil && m.key.Identity() == key.Identity():
			if len(options) == 0 && (m.when == nil || !key.Known() || candidate.isWholeBlock()) {
				if m.when != nil {
					t.doubts++
				}
				return candidate
			}
			options = append(options, member{value: candidate, when: m.when})
			if m.when == nil {
				// An unknown member may override it, but the key is there.
				options[len(options)-1].when = undecided(v)
				return oneOf(options).from(opIndex, outline, v, key)
			}
		case m.key == nil || !m.key.Known() || !key.Known():
			options = append(options, member{value: anyOf(candidate, key), when: undecided(v)})
		}
	}
	t.doubts++
	return oneOf(options).from(opIndex, outline, v, key)
}

// anyOf loosens a member that stands for many into one of them, chosen by a key that cannot be matched to it.
func anyOf(v, key *Value) *Value {
	if v.Known() || v.parts != nil {
		return v
	}
	loose := v.clone()
	loose.identity = v.Identity().With(key.Identity())
	if v.reference != nil {
		reference := *v.reference
		reference.key = key
		loose.reference = &reference
	}
	return loose
}

func (t *Tree) withDeclaredMember(result *Value, container *declaredType, name string) *Value {
	declared := container.element
	if container.attributes != nil {
		declared = container.attributes[name]
	}
	if declared == nil {
		return result
	}
	// The member stands for the defaults of its type from here on.
	result.vague, result.operation.depth = &vagueness{declared: declared}, outline
	if !declared.optional {
		result.certainty = t.required()
	}
	if declared.fallback == nil || declared.fallback.kind == nullKind {
		return result
	}
	result.certainty = neverNull
	either := oneOf([]member{{value: result, when: undecided(result)}, {value: declared.fallback, when: undecided(result)}})
	either.marks, either.operation, either.identity = result.marks, result.operation, result.Identity()
	return either
}

// listOf builds a list, or what can be seen of one.
func (t *Tree) listOf(k kind, members []member, element cty.Type) *Value {
	for i := range members {
		members[i].key = nil
	}
	result := collect(k, members)
	result.parts.element = element
	return result
}
