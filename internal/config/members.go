package config

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// maxCandidates bounds the candidates that one unknown value keeps.
const maxCandidates = 64

// oneOf returns an unknown value that will be one of the candidates.
func oneOf(candidates []member) *Value {
	var flat []member
	least := neverEmpty
	for _, candidate := range candidates {
		least = min(least, candidate.value.effectiveNullability())
		nested := candidate.value.candidates()
		if len(nested) == 0 {
			flat = append(flat, candidate)
		}
		for _, inner := range nested {
			flat = append(flat, member{value: inner.value.via(route{within: candidate.value}), when: and(candidate.when, inner.when)})
		}
	}
	result := &Value{nullability: least, identity: freshIdentity()}
	if len(flat) <= maxCandidates {
		result.hints = &unknownHints{candidates: flat}
		return result
	}
	dropped := partlyKnown(tupleKind, flat)
	return result.via(route{compared: dropped}).marked(dropped.allMarks() & sensitiveMark)
}

func (v *Value) effectiveNullability() nullability {
	switch {
	case v.kind == unknownKind:
		return v.nullability
	case v.kind == nullKind:
		return mayBeNull
	case v.kind == stringKind && v.string() == "":
		return neverNull
	}
	return neverEmpty
}

// mapCandidates applies an operation to each value that an unknown one may turn out to be.
func (t *Tree) mapCandidates(v *Value, apply func(*Value) *Value) *Value {
	var candidates []member
	for _, candidate := range v.candidates() {
		if result, outcome := t.catchFailures(func() *Value { return apply(candidate.value) }); outcome != No {
			candidates = append(candidates, member{value: result, when: candidate.when})
		}
	}
	mapped := oneOf(candidates)
	result := v.via(route{within: mapped})
	result.hints = mapped.hints
	return result.marked(typedMark)
}

// collectionKind returns what kind of collection a value is or will be, if that is known.
func (v *Value) collectionKind() kind {
	switch {
	case v.parts != nil:
		return v.parts.kind
	case v.hints != nil && v.hints.declared != nil:
		return kindOf(v.hints.declared.ty)
	}
	return unknownKind
}

// members returns what iterating over a value gives. An unknown collection gives the members
// that can be seen, or else one that stands for them all. It reports whether the value can be iterated over.
func (t *Tree) members(v *Value) ([]member, bool) {
	switch {
	case v.hints != nil && v.hints.module != nil:
		return t.members(v.hints.module.outputs().via(route{within: v}))
	case v.parts != nil:
		if !t.budget.spend(stepsPerMember * len(v.parts.members)) {
			return []member{t.placeholder(t.giveUp(v))}, true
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
	case len(v.candidates()) == 0:
		return []member{t.placeholder(v)}, true
	}
	return t.membersOfCandidates(v), true
}

// placedByContent records that a value depends on positions in a sorted list, which a respelling of an element may change.
func placedByContent(v, list *Value) *Value {
	if list.marks&sortedMark == 0 || len(list.parts.members) < 2 {
		return v
	}
	return v.via(route{compared: list})
}

// placeholder returns one member that stands for all members of an unknown or empty collection.
func (t *Tree) placeholder(v *Value) member {
	m := member{key: unknown().from(opKey, outline, v), value: unknown().from(opElement, whole, v), when: nonEmpty(v)}
	m.key.nullability = neverNull
	if !v.Known() {
		m.value.nullability = t.requiredNullability()
	} else {
		// All empty collections are equal, but what callers put in them is not.
		m.key.identity = m.key.Identity().With(symbols{}.of(v))
		m.value.identity = m.value.Identity().With(symbols{}.of(v))
	}
	if v.hints != nil && v.hints.declared != nil && v.hints.declared.element != nil {
		// The element stands for the defaults of its type from here on.
		m.value.hints, m.value.operation.depth = &unknownHints{declared: v.hints.declared.element}, outline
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
		return t.failLookup(v, key)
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
		return t.failLookup(v, key)
	}
	position, ok := key.Number()
	if !ok || position != float64(int(position)) || position < 0 || int(position) >= len(v.parts.members) {
		return t.failLookup(v, key)
	}
	if v.marks&sortedMark != 0 && len(v.parts.members) > 1 {
		step.compared = v
	}
	return v.parts.members[int(position)].value.via(step)
}

// indexOrNull is index, with null in place of an error.
func (t *Tree) indexOrNull(v, key *Value) *Value {
	result, outcome := t.catchFailures(func() *Value { return t.index(v, key) })
	if outcome == No {
		return null().via(route{by: result})
	}
	return result
}

func (t *Tree) indexByUnknown(v, key *Value) *Value {
	t.possibleFailures++
	if len(v.parts.members) > maxCandidates {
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
	if v.isWholeBlock() && v.nullability == mayBeNull {
		t.possibleFailures++
	}
	switch {
	case named && v.hints != nil && v.hints.instance != nil:
		return v.hints.instance.attribute(name, v.reference).via(route{within: v, by: key})
	case named && v.hints != nil && v.hints.module != nil:
		return v.hints.module.output(name, v).via(route{within: v, by: key})
	case len(v.candidates()) > 0:
		return t.indexCandidates(v, key)
	case v.parts != nil:
		return t.indexPartial(v, key)
	}
	t.possibleFailures++
	result := unknown().from(opIndex, whole, v, key)
	if v.reference != nil {
		if !v.reference.Written && (v.operation == nil || v.operation.depth == pathOnly) {
			// The longer reference says which part of the resource is read.
			result = unknown().from(opIndex, pathOnly, v, key).via(route{by: key})
		}
		result.reference = v.reference.extended(key)
	}
	if v.hints != nil && v.hints.declared != nil {
		return t.withDeclaredMember(result, v.hints.declared, name)
	}
	return result
}

func (t *Tree) indexCandidates(v, key *Value) *Value {
	var candidates []member
	for _, candidate := range v.candidates() {
		result, outcome := t.catchFailures(func() *Value { return t.index(candidate.value, key) })
		if outcome != Yes {
			t.possibleFailures++
		}
		if outcome == No {
			result = unknown().via(route{by: result})
		}
		candidates = append(candidates, member{value: result.via(route{within: v}), when: candidate.when})
	}
	return oneOf(candidates).from(opIndex, nullness, v, key).via(route{by: key})
}

// indexPartial looks among the members that can be seen. The last one that may match hides those before it.
func (t *Tree) indexPartial(v, key *Value) *Value {
	if !t.budget.spend(len(v.parts.members)) {
		return t.giveUp(v)
	}
	var candidates []member
	for _, m := range slices.Backward(v.parts.members) {
		candidate := m.value.via(route{within: v, key: m.key, by: key})
		switch {
		case m.key != nil && m.key.Identity() == key.Identity():
			if len(candidates) == 0 && (m.when == nil || !key.Known() || candidate.isWholeBlock()) {
				if m.when != nil {
					t.possibleFailures++
				}
				return candidate
			}
			candidates = append(candidates, member{value: candidate, when: m.when})
			if m.when == nil {
				// An unknown member may override it, but the key is there.
				candidates[len(candidates)-1].when = undecided(v)
				return oneOf(candidates).from(opIndex, outline, v, key)
			}
		case m.key == nil || !m.key.Known() || !key.Known():
			candidates = append(candidates, member{value: pickedBy(candidate, key), when: undecided(v)})
		}
	}
	t.possibleFailures++
	return oneOf(candidates).from(opIndex, outline, v, key)
}

// pickedBy takes a placeholder, which stands for many members, and returns the unknown one of them that a key picks.
func pickedBy(v, key *Value) *Value {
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
	result.hints, result.operation.depth = &unknownHints{declared: declared}, outline
	if !declared.optional {
		result.nullability = t.requiredNullability()
	}
	if declared.fallback == nil || declared.fallback.kind == nullKind {
		return result
	}
	result.nullability = neverNull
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
