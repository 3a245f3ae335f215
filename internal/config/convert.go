package config

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

func (v *Value) ctyType() cty.Type {
	switch v.kind {
	case unknownKind:
		return cty.DynamicPseudoType
	case listKind:
		return cty.List(v.parts.element)
	case setKind:
		return cty.Set(v.parts.element)
	case mapKind:
		return cty.Map(v.parts.element)
	case tupleKind, objectKind:
		if v.parts.cached == cty.NilType {
			v.parts.cached = v.structuralType()
		}
		return v.parts.cached
	}
	return v.primitive.Type()
}

func (v *Value) structuralType() cty.Type {
	if v.kind == tupleKind {
		types := make([]cty.Type, len(v.parts.members))
		for i, m := range v.parts.members {
			types[i] = m.value.ctyType()
		}
		return cty.Tuple(types)
	}
	types := make(map[string]cty.Type, len(v.parts.members))
	for _, m := range v.parts.members {
		types[m.key.string()] = m.value.ctyType()
	}
	return cty.Object(types)
}

// Cty returns the value without its history.
func (v *Value) Cty() cty.Value {
	switch {
	case v.kind == unknownKind:
		return cty.DynamicVal
	case v.parts == nil:
		return v.primitive
	case v.kind.mapping():
		entries := make(map[string]cty.Value, len(v.parts.members))
		for _, m := range v.parts.members {
			entries[m.key.string()] = m.value.Cty()
		}
		switch {
		case v.kind == mapKind && len(entries) == 0:
			return cty.MapValEmpty(v.parts.element)
		case v.kind == mapKind && cty.CanMapVal(entries):
			return cty.MapVal(entries)
		}
		return cty.ObjectVal(entries)
	}
	elements := make([]cty.Value, len(v.parts.members))
	for i, m := range v.parts.members {
		elements[i] = m.value.Cty()
	}
	switch {
	case v.kind == listKind && len(elements) == 0:
		return cty.ListValEmpty(v.parts.element)
	case v.kind == setKind && len(elements) == 0:
		return cty.SetValEmpty(v.parts.element)
	case v.kind == listKind && cty.CanListVal(elements):
		return cty.ListVal(elements)
	case v.kind == setKind && cty.CanSetVal(elements):
		return cty.SetVal(elements)
	}
	return cty.TupleVal(elements)
}

func kindOf(ty cty.Type) kind {
	switch {
	case ty == cty.String:
		return stringKind
	case ty == cty.Number:
		return numberKind
	case ty == cty.Bool:
		return boolKind
	case ty.IsListType():
		return listKind
	case ty.IsSetType():
		return setKind
	case ty.IsTupleType():
		return tupleKind
	case ty.IsMapType():
		return mapKind
	case ty.IsObjectType():
		return objectKind
	}
	return unknownKind
}

func fromPrimitive(value cty.Value) *Value {
	switch {
	case !value.IsKnown():
		return unknown()
	case value.IsNull():
		return &Value{kind: nullKind, primitive: value}
	}
	return &Value{kind: kindOf(value.Type()), primitive: value}
}

// fromCty converts a cty value to a Value that has no history.
func (t *Tree) fromCty(value cty.Value) *Value {
	return t.fromCtyWith(value, func() *Source { return nil })
}

// inputFromCty is fromCty for a variable's value. Each part gets its own source, so that a walk can tell which part a condition reads.
func (t *Tree) inputFromCty(value cty.Value) *Value {
	return t.fromCtyWith(value, func() *Source { return &Source{identity: freshIdentity()} })
}

func (t *Tree) fromCtyWith(value cty.Value, newSource func() *Source) *Value {
	value, _ = value.Unmark()
	var result *Value
	switch ty := value.Type(); {
	case !t.budget.addNode():
		return unknown()
	case !value.IsKnown() || value.IsNull() || ty.IsPrimitiveType():
		result = fromPrimitive(value)
	default:
		members := make([]member, 0, value.LengthInt())
		for key, element := range value.Elements() {
			m := member{value: t.fromCtyWith(element, newSource)}
			if kindOf(ty).mapping() {
				m.key = fromPrimitive(key)
			}
			members = append(members, m)
		}
		result = &Value{kind: kindOf(ty), parts: newCollection(kindOf(ty), members)}
		if ty.IsCollectionType() {
			result.parts.element = ty.ElementType()
		}
	}
	result.source = newSource()
	return result
}

// asSet drops duplicates and puts the rest in cty's order.
func asSet(members []member) []member {
	if len(members) < 2 {
		return members
	}
	members = distinct(members)
	if !slices.ContainsFunc(members, func(m member) bool { return m.value.kind != stringKind }) {
		slices.SortFunc(members, func(a, b member) int { return compareKeys(member{key: a.value}, member{key: b.value}) })
		return members
	}
	elements := make([]cty.Value, len(members))
	byHash := map[int][]int{}
	for i, m := range members {
		elements[i] = m.value.Cty()
		byHash[elements[i].Hash()] = append(byHash[elements[i].Hash()], i)
	}
	if !cty.CanSetVal(elements) {
		return members
	}
	ordered := make([]member, 0, len(members))
	for _, element := range cty.SetVal(elements).Elements() {
		for _, i := range byHash[element.Hash()] {
			if elements[i].RawEquals(element) {
				ordered = append(ordered, members[i])
			}
		}
	}
	if len(ordered) != len(members) {
		return members
	}
	return ordered
}

// distinct keeps the first of equal members. Respelling one of two equal literals would
// add a member, so the survivor remembers that both were compared.
func distinct(members []member) []member {
	first := make(map[Identity]int, len(members))
	kept := make([]member, 0, len(members))
	for _, m := range members {
		position, seen := first[m.value.Identity()]
		if !seen {
			first[m.value.Identity()] = len(kept)
			kept = append(kept, m)
		} else if earlier := kept[position].value; earlier.source == nil || m.value.source == nil || earlier.source.Range != m.value.source.Range {
			kept[position].value = earlier.via(route{compared: tupleOf([]*Value{earlier, m.value})})
		}
	}
	return kept
}

// unify returns the type that all of the values can be converted to. What is unknown has no say.
func unify(values []*Value) (cty.Type, bool) {
	const maxTypes = 64
	var types []cty.Type
	for _, v := range values {
		if ty := v.ctyType(); ty != cty.DynamicPseudoType && !slices.ContainsFunc(types, ty.Equals) {
			types = append(types, ty)
		}
		if len(types) > maxTypes {
			// cty's unification is quadratic, and so many shapes leave nothing to convert.
			return cty.DynamicPseudoType, true
		}
	}
	switch len(types) {
	case 0:
		return cty.DynamicPseudoType, true
	case 1:
		return types[0], true
	}
	ty, _ := convert.UnifyUnsafe(types)
	if ty == cty.NilType {
		return cty.DynamicPseudoType, slices.ContainsFunc(types, cty.Type.HasDynamicTypes)
	}
	return ty, true
}

// convert changes a value's type as Terraform would, and keeps its history.
func (t *Tree) convert(v *Value, ty cty.Type) *Value {
	target := kindOf(ty)
	switch {
	case ty == cty.DynamicPseudoType || (target.primitive() && v.kind == target):
		return v
	case !t.budget.spend(1):
		return t.giveUp(v)
	case v.kind == nullKind:
		typed := v.clone()
		typed.primitive = cty.NullVal(ty.WithoutOptionalAttributesDeep())
		return typed
	case v.kind == unknownKind:
		return t.convertUnknown(v, ty)
	case target.primitive():
		return t.convertPrimitive(v, ty)
	case v.parts == nil || v.kind.mapping() != target.mapping():
		return t.fail(v)
	case target == objectKind:
		return t.convertToObject(v, ty)
	case target == tupleKind:
		if len(v.parts.members) != ty.Length() {
			return t.fail(v)
		}
		members := slices.Clone(v.parts.members)
		for i := range members {
			members[i].value = t.convert(members[i].value, ty.TupleElementType(i))
		}
		return v.rebuilt(collect(tupleKind, members))
	}
	return t.convertToCollection(v, ty)
}

// rebuilt returns a collection with new members in place of the old, and the old one's history.
func (v *Value) rebuilt(fresh *Value) *Value {
	result := v.clone()
	if v.kind != unknownKind {
		result.kind, result.identity, result.nullability = fresh.kind, fresh.identity, fresh.nullability
	}
	result.parts = fresh.parts
	result.marks |= typedMark
	if fresh.parts.kind == setKind {
		result.marks |= sortedMark | deduplicatedMark
	}
	return result
}

func (t *Tree) convertPrimitive(v *Value, ty cty.Type) *Value {
	content, ok := v.Text()
	if !ok {
		return t.fail(v)
	}
	converted := cty.StringVal(content)
	if ty != cty.String {
		var err error
		if converted, err = convert.Convert(v.primitive, ty); err != nil {
			return t.fail(v)
		}
	}
	result := v.via(route{compared: v})
	result.kind, result.primitive, result.identity = kindOf(ty), converted, 0
	return result
}

func (t *Tree) convertUnknown(v *Value, ty cty.Type) *Value {
	switch {
	case v.isWholeBlock() && ty.IsObjectType():
		var members []member
		for name, attributeType := range ty.AttributeTypes() {
			members = append(members, member{key: text(name), value: t.convert(t.indexOrNull(v, text(name)), attributeType)})
		}
		return collect(objectKind, members).via(route{within: v})
	case v.parts != nil && ty.IsCollectionType() && v.parts.kind.mapping() == ty.IsMapType():
		return t.convertToCollection(v, ty)
	case len(v.candidates()) > 0:
		return t.mapCandidates(v, func(candidate *Value) *Value { return t.convert(candidate, ty) })
	}
	return v
}

func (t *Tree) convertToObject(v *Value, ty cty.Type) *Value {
	members := make([]member, 0, len(ty.AttributeTypes()))
	for name, attributeType := range ty.AttributeTypes() {
		m, found := v.find(name)
		if !found && !ty.AttributeOptional(name) {
			return t.fail(v)
		}
		if !found {
			m = member{key: text(name), value: null()}
		}
		m.value = t.convert(m.value, attributeType)
		members = append(members, m)
	}
	return v.rebuilt(collect(objectKind, members))
}

func (t *Tree) convertToCollection(v *Value, ty cty.Type) *Value {
	members := slices.Clone(v.parts.members)
	element := ty.ElementType()
	convertAll := func() []*Value {
		values := make([]*Value, len(members))
		for i := range members {
			members[i].value = t.convert(members[i].value, element)
			values[i] = members[i].value
		}
		return values
	}
	if values := convertAll(); element.HasDynamicTypes() && len(values) > 0 {
		var ok bool
		if element, ok = unify(values); !ok {
			return t.fail(v)
		}
		convertAll()
	} else if element == cty.DynamicPseudoType {
		element = v.parts.element
	}
	fresh := partlyKnown(kindOf(ty), members)
	if v.kind != unknownKind {
		fresh = collect(kindOf(ty), members)
	}
	fresh.parts.element = element.WithoutOptionalAttributesDeep()
	return v.rebuilt(fresh)
}
