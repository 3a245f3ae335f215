package config

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func (s scope) evalSplat(expr *hclsyntax.SplatExpr) *Value {
	source := s.eval(expr.Source)
	var members []member
	result := tupleKind
	switch inner := source.collectionKind(); {
	case source.kind == nullKind:
	case inner.sequence() || (inner == unknownKind && !source.Known() && !source.isWholeBlock()):
		members, _ = s.members(source)
		if inner == listKind || inner == setKind {
			result = listKind
		}
	case source.kind == unknownKind && source.nullability < neverNull:
		members = []member{{value: source, when: not(equals(source, null()))}}
	default:
		members = []member{{value: source}}
	}
	element := cty.DynamicPseudoType
	for i, m := range members {
		each := s
		each.names = &binding{item: expr.Item, value: m.value, outer: s.names}
		members[i].value = each.eval(expr.Each)
		if ty := members[i].value.ctyType(); ty != cty.DynamicPseudoType {
			element = ty
		}
	}
	read := outline
	if !source.collectionKind().sequence() {
		read = nullness
	}
	return s.listOf(result, members, element).from(opSplat, read, source)
}

func (v *Value) isWholeBlock() bool {
	return v.hints != nil && (v.hints.instance != nil || v.hints.module != nil)
}

func (s scope) evalFor(expr *hclsyntax.ForExpr) *Value {
	source := s.eval(expr.CollExpr)
	inputs, ok := s.members(source)
	if !ok {
		return s.fail(source)
	}
	read := []*Value{source}
	var members []member
	for _, input := range inputs {
		inner := s.with(expr.ValVar, input.value)
		if expr.KeyVar != "" {
			inner = inner.with(expr.KeyVar, input.key)
		}
		m := member{when: input.when}
		if expr.CondExpr != nil {
			condition := inner.eval(expr.CondExpr)
			read = append(read, condition)
			s.noteDecision(condition)
			holds, decided := condition.Bool()
			if !decided {
				m.when = and(m.when, passesFilter(condition, source))
			} else if !holds {
				continue
			}
		}
		evaluate := func() *Value {
			if expr.KeyExpr != nil {
				m.key = s.convert(inner.eval(expr.KeyExpr), cty.String)
			}
			return inner.eval(expr.ValExpr)
		}
		if m.when == nil {
			m.value = evaluate()
		} else {
			m.value, _ = s.catchFailures(evaluate)
			s.possibleFailures++
		}
		members = append(members, m)
	}

	var result *Value
	switch {
	case expr.KeyExpr == nil:
		result = collect(tupleKind, members)
	case expr.Group:
		result = collect(objectKind, grouped(members))
	default:
		count := len(members)
		result = collect(objectKind, members)
		if len(result.parts.members) != count {
			return s.fail(result, source)
		}
	}
	if source.kind == unknownKind && result.kind != unknownKind {
		result = partlyKnown(result.kind, result.parts.members)
	}
	return result.from(opFor, outline, read...)
}

func grouped(members []member) []member {
	var order []Identity
	groups := map[Identity][]member{}
	for _, m := range members {
		id := m.key.Identity()
		if groups[id] == nil {
			order = append(order, id)
		}
		groups[id] = append(groups[id], m)
	}
	result := make([]member, len(order))
	for i, id := range order {
		group := groups[id]
		result[i] = member{key: group[0].key, when: group[0].when}
		keys := make([]*Value, len(group))
		for j := range group {
			result[i].when = or(result[i].when, group[j].when)
			keys[j], group[j].key = group[j].key, nil
		}
		result[i].value = collect(tupleKind, group).from(opGroup, outline, keys...)
	}
	return result
}
