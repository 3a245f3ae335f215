package config

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// gatherElements is gather for lists, sets and tuples.
func (t *Tree) gatherElements(args []*Value) (members []member, certain, ok bool) {
	return t.gather(args, func(k kind) bool { return !k.mapping() })
}

// gatherEntries is gather for maps and objects.
func (t *Tree) gatherEntries(args []*Value) (members []member, certain, ok bool) {
	return t.gather(args, kind.mapping)
}

// gather returns the members of several collections, and whether it is certain that these are all.
// It fails if an argument is no collection, or is of a kind that is not accepted.
func (t *Tree) gather(args []*Value, accepts func(kind) bool) (members []member, certain, ok bool) {
	certain = true
	for _, arg := range args {
		visible, iterable := t.members(arg)
		if k := arg.collectionKind(); !iterable || (k != unknownKind && !accepts(k)) {
			return nil, false, false
		}
		certain = certain && arg.Known()
		members = append(members, visible...)
	}
	return members, certain, true
}

// reshape gathers the members of sequences and makes a new sequence of them.
func (t *Tree) reshape(name opName, k kind, args []*Value, change func([]member) []member) *Value {
	members, certain, ok := t.gatherElements(args)
	if !ok {
		return t.fail(args...)
	}
	if change != nil {
		members = change(members)
	}
	element := cty.DynamicPseudoType
	if k != tupleKind && args[0].parts != nil {
		element = args[0].parts.element
	}
	return unknownUnless(t.listOf(k, members, element), certain).from(name, outline, args...)
}

// unknownUnless returns a collection as it is if its members are certain, and else as one that is only partly known.
func unknownUnless(v *Value, certain bool) *Value {
	if certain || v.kind == unknownKind {
		return v
	}
	return partlyKnown(v.parts.kind, v.parts.members)
}

func (s scope) merge(args []*Value) *Value {
	maps := slices.DeleteFunc(slices.Clone(args), (*Value).IsNull)
	members, certain, ok := s.gatherEntries(maps)
	if !ok {
		return s.fail(args...)
	}
	k := objectKind
	if len(maps) > 0 && !slices.ContainsFunc(args, func(arg *Value) bool {
		return !arg.ctyType().IsMapType() || !arg.ctyType().Equals(args[0].ctyType())
	}) {
		k = mapKind
	}
	result := unknownUnless(collect(k, members), certain)
	if k == mapKind {
		result.parts.element = maps[0].parts.element
	}
	return result.from("merge", outline, args...)
}

func (s scope) concat(args []*Value) *Value {
	if slices.ContainsFunc(args, func(arg *Value) bool { return arg.kind == setKind }) {
		return s.fail(args...)
	}
	result := s.reshape("concat", tupleKind, args, nil)
	if result.Known() && !slices.ContainsFunc(args, func(arg *Value) bool { return arg.kind != listKind }) {
		if ty, ok := unify(args); ok {
			return s.convert(result, ty)
		}
	}
	return result
}

func (s scope) flatten(args []*Value) *Value {
	var read []*Value
	var flat []member
	certain := true
	var add func(m member)
	add = func(m member) {
		v := m.value
		k := v.collectionKind()
		single := v.Known() || v.isWholeBlock() || v.plannedType().IsPrimitiveType()
		opaque := k == unknownKind && !single && v.reference == nil
		if !k.sequence() && !opaque {
			// An attribute of a resource may be a list that is yet to be flattened.
			certain = certain && (single || k.mapping() || v.nullability == neverEmpty)
			flat = append(flat, m)
			return
		}
		read = append(read, v)
		certain = certain && v.Known()
		if candidates := v.candidates(); len(candidates) > 0 {
			for _, candidate := range candidates {
				add(member{value: candidate.value.via(route{within: v}), when: and(m.when, candidate.when)})
			}
			return
		}
		members, _ := s.members(v)
		for _, inner := range members {
			inner.when = and(m.when, inner.when)
			if v.parts == nil {
				flat = append(flat, inner)
			} else {
				add(inner)
			}
		}
	}
	if args[0].Known() && !args[0].kind.sequence() {
		return s.fail(args...)
	}
	add(member{value: args[0]})
	return unknownUnless(s.listOf(tupleKind, flat, cty.DynamicPseudoType), certain).from("flatten", outline, read...)
}

func (s scope) distinct(args []*Value) *Value {
	list := s.convert(args[0], cty.List(cty.DynamicPseudoType))
	result := s.reshape("distinct", listKind, []*Value{list}, distinct)
	return sizedByContent(result, list).marked(deduplicatedMark)
}

// sizedByContent makes a list unknown when its unknown elements decide how long it is.
func sizedByContent(result, list *Value) *Value {
	if !result.Known() || list.WhollyKnown() {
		return result
	}
	return partlyKnown(listKind, result.parts.members).from(result.operation.name, outline, list)
}

func (s scope) compact(args []*Value) *Value {
	list := s.convert(args[0], cty.List(cty.String))
	var dropped []*Value
	result := s.reshape("compact", listKind, []*Value{list}, func(members []member) []member {
		var kept []member
		for _, m := range members {
			switch least := m.value.effectiveNullability(); {
			case m.value.Known() && least != neverEmpty:
				dropped = append(dropped, m.value)
				continue
			case least != neverEmpty:
				m.when = and(m.when, undecided(m.value))
			}
			kept = append(kept, m)
		}
		return kept
	})
	if result.parts == nil {
		return result
	}
	return sizedByContent(result.from("compact", outline, append(dropped, list)...), list)
}

func (s scope) reverse(args []*Value) *Value {
	k := listKind
	if args[0].kind == tupleKind {
		k = tupleKind
	}
	return s.reshape("reverse", k, args, func(members []member) []member {
		slices.Reverse(members)
		return members
	})
}

func (s scope) sort(args []*Value) *Value {
	list := s.convert(args[0], cty.List(cty.String))
	if list.WhollyKnown() && list.parts != nil && slices.ContainsFunc(list.parts.members, func(m member) bool { return m.value.IsNull() }) {
		return s.fail(list)
	}
	result := s.reshape("sort", listKind, []*Value{list}, func(members []member) []member {
		slices.SortStableFunc(members, func(a, b member) int { return compareKeys(member{key: a.value}, member{key: b.value}) })
		return members
	})
	return sizedByContent(result, list).marked(sortedMark)
}

func (s scope) slice(args []*Value) *Value {
	length, sized := args[0].Len()
	from, fromKnown := args[1].Number()
	to, toKnown := args[2].Number()
	switch {
	case !args[0].Known() || !args[1].Known() || !args[2].Known():
		return s.callPure("slice", args)
	case !sized || !fromKnown || !toKnown || args[0].kind == setKind || from < 0 || from > to || to > float64(length),
		from != float64(int(from)) || to != float64(int(to)):
		return s.fail(args...)
	}
	result := s.reshape("slice", args[0].kind, args[:1], func(members []member) []member { return members[int(from):int(to)] })
	if args[0].marks&sortedMark != 0 {
		result = result.via(route{compared: args[0]})
	}
	return result.via(route{by: args[1]}).via(route{by: args[2]})
}

func (s scope) setUnion(args []*Value) *Value {
	return s.convert(s.reshape("setunion", tupleKind, args, nil), cty.Set(cty.DynamicPseudoType))
}

func (s scope) setProduct(args []*Value) *Value {
	rows := []member{{value: collect(tupleKind, nil)}}
	target, certain := cty.List(cty.DynamicPseudoType), true
	for _, arg := range args {
		if arg.kind == setKind {
			target = cty.Set(cty.DynamicPseudoType)
		} else {
			arg = s.convert(arg, cty.List(cty.DynamicPseudoType))
		}
		members, known, ok := s.gatherElements([]*Value{arg})
		if !ok {
			return s.fail(args...)
		}
		if !s.budget.spend(len(rows) * len(members) * len(args)) {
			return s.giveUp(args...)
		}
		certain = certain && known
		longer := make([]member, 0, len(rows)*len(members))
		for _, row := range rows {
			for _, m := range members {
				cells := append(slices.Clip(row.value.parts.members), member{value: m.value})
				longer = append(longer, member{value: collect(tupleKind, cells), when: and(row.when, m.when)})
			}
		}
		rows = longer
	}
	return s.convert(unknownUnless(collect(tupleKind, rows), certain).from("setproduct", outline, args...), target)
}

func (s scope) keys(args []*Value) *Value {
	return s.column("keys", args[0], cty.String, func(m member) *Value { return m.key })
}

func (s scope) values(args []*Value) *Value {
	element := cty.DynamicPseudoType
	if args[0].parts != nil {
		element = args[0].parts.element
	}
	return s.column("values", args[0], element, func(m member) *Value { return m.value })
}

func (t *Tree) column(name opName, mapping *Value, element cty.Type, pick func(member) *Value) *Value {
	members, certain, ok := t.gatherEntries([]*Value{mapping})
	if !ok {
		return t.fail(mapping)
	}
	for i, m := range members {
		members[i].value = pick(m)
	}
	k := tupleKind
	if mapping.kind == mapKind {
		k = listKind
	}
	return unknownUnless(t.listOf(k, members, element), certain).from(name, outline, mapping)
}

func (s scope) zipMap(args []*Value) *Value {
	if !args[0].Known() || !args[1].Known() {
		return s.callPure("zipmap", args)
	}
	keys, _, keysOK := s.gatherElements([]*Value{s.convert(args[0], cty.List(cty.String))})
	members, _, valuesOK := s.gatherElements(args[1:])
	if !keysOK || !valuesOK || len(keys) != len(members) || slices.ContainsFunc(keys, func(m member) bool { return m.value.IsNull() }) {
		return s.fail(args...)
	}
	for i := range members {
		members[i].key = keys[i].value
	}
	k := objectKind
	if args[1].kind == listKind {
		k = mapKind
	}
	result := collect(k, members)
	result.parts.element = args[1].parts.element
	return placedByContent(placedByContent(result.from("zipmap", outline, args...), args[0]), args[1])
}

func (s scope) length(args []*Value) *Value {
	v := args[0]
	result := s.lengthOf(v)
	if v.marks&deduplicatedMark != 0 && v.kind != stringKind {
		return result.via(route{compared: v})
	}
	return result
}

func (s scope) lengthOf(v *Value) *Value {
	length, sized := v.Len()
	switch {
	case sized:
		return number(length).from("length", outline, v)
	case v.kind == stringKind:
		if characters, err := stdlib.Strlen(v.primitive); err == nil {
			return fromPrimitive(characters).from("length", outline, v)
		}
	case v.kind == unknownKind:
		s.possibleFailures++
		read := outline
		if maker, _ := v.op(); v.parts != nil && (v.parts.kind == setKind || maker == "compact" || maker == "distinct") {
			// What the elements turn out to be decides how many there are.
			read = whole
		}
		return (&Value{nullability: neverNull}).from("length", read, v)
	}
	return s.fail(v)
}

// asEmptinessTest takes the operands of a comparison such as length(toset(x)) > 0. Duplicates change the length but not
// whether it is zero, so the result drops the record that the elements were compared.
func asEmptinessTest(v, other *Value) *Value {
	name, args := v.op()
	if n, _ := other.Number(); name != "length" || v.route == nil || v.route.compared != args[0] || !isConstant(other) || !other.IsNumber() || n != 0 {
		return v
	}
	plain := v.clone()
	plain.route = v.route.previous
	return plain
}

// join returns the only element of a list with its history: join("", resource.*.id) is the old way to write one().
func (s scope) join(args []*Value) *Value {
	if len(args) == 2 && args[0].kind == stringKind {
		list := args[1]
		if length, sized := list.Len(); sized && length == 1 && list.kind.sequence() && !list.parts.members[0].value.IsNull() {
			return s.convert(list.parts.members[0].value.via(route{within: list}), cty.String)
		}
		if !list.Known() && list.parts != nil && len(list.parts.members) == 1 && args[0].string() == "" {
			only := list.parts.members[0]
			if reference := only.value.reference; reference != nil && reference.Instance.Key.Known() {
				return oneOfArguments("join", []member{{value: only.value, when: only.when}, {value: text(""), when: not(only.when)}})
			}
		}
	}
	return s.callPure("join", args)
}

// legacyList and legacyMap are list() and map(), which Terraform had until 0.15.
func (s scope) legacyList(args []*Value) *Value {
	return s.convert(tupleOf(args), cty.List(cty.DynamicPseudoType))
}

func (s scope) legacyMap(args []*Value) *Value {
	if len(args)%2 != 0 {
		return s.fail(args...)
	}
	var members []member
	for pair := range slices.Chunk(args, 2) {
		members = append(members, member{key: s.convert(pair[0], cty.String), value: pair[1]})
	}
	return s.convert(collect(objectKind, members), cty.Map(cty.DynamicPseudoType))
}
