package config

func (s scope) element(args []*Value) *Value {
	list := args[0]
	length, sized := list.Len()
	position, known := args[1].Number()
	switch {
	case list.kind.mapping() || (sized && length == 0):
		return s.failLookup(list, args[1])
	case !sized || !known || position != float64(int(position)):
		return s.index(list, args[1])
	}
	return s.index(list, number((int(position)%length+length)%length).from("element", outline, list, args[1]))
}

func (s scope) one(args []*Value) *Value {
	members, certain, ok := s.gatherElements(args)
	switch {
	case !ok || (certain && len(members) > 1):
		return s.fail(args...)
	case certain && len(members) == 1:
		return members[0].value
	case certain:
		return null().via(route{by: args[0]})
	}
	s.possibleFailures++
	return oneOf(append(members, member{value: null(), when: not(nonEmpty(args[0]))})).from("one", outline, args[0])
}

func (s scope) lookup(args []*Value) *Value {
	if args[0].Known() && !args[0].kind.mapping() {
		return s.fail(args...)
	}
	if len(args) == 2 {
		return s.index(args[0], args[1])
	}
	value, outcome := s.catchFailures(func() *Value { return s.index(args[0], args[1]) })
	fallback := args[2]
	if args[0].kind == mapKind {
		fallback = s.convert(fallback, args[0].parts.element)
	}
	switch outcome {
	case Yes:
		return value
	case No:
		return fallback.via(route{by: value})
	}
	return oneOfArguments("lookup", []member{{value: value, when: undecided(value)}, {value: fallback, when: not(undecided(value))}})
}

func (s scope) coalesce(args []*Value) *Value {
	ty, ok := unify(args)
	if !ok {
		return s.fail(args...)
	}
	result := s.firstOf("coalesce", args, func(v *Value) Truth {
		switch least := v.effectiveNullability(); {
		case least == neverEmpty:
			return Yes
		case v.Known():
			return No
		}
		return Maybe
	})
	return s.convert(result, ty).marked(typedMark)
}

func (s scope) coalesceList(args []*Value) *Value {
	return s.firstOf("coalescelist", args, func(v *Value) Truth {
		if length, sized := v.Len(); sized || v.Known() {
			return TruthOf(length > 0)
		}
		return Maybe
	})
}

// firstOf returns the first argument that passes a test.
func (t *Tree) firstOf(name opName, args []*Value, passes func(*Value) Truth) *Value {
	var candidates []member
	var reached *Condition
	var passedOver []*Value
	for _, arg := range args {
		verdict := passes(arg)
		if verdict == No {
			passedOver = append(passedOver, arg)
			continue
		}
		for _, earlier := range passedOver {
			arg = arg.via(route{by: earlier})
		}
		if verdict == Yes && len(candidates) == 0 {
			return arg
		}
		if verdict == Yes {
			candidates = append(candidates, member{value: arg, when: reached})
			break
		}
		candidates = append(candidates, member{value: arg, when: and(reached, undecided(arg))})
		reached = and(reached, not(undecided(arg)))
	}
	if len(candidates) == 0 {
		return t.fail(args...)
	}
	result := oneOfArguments(name, candidates)
	result.nullability = neverEmpty
	return result
}
