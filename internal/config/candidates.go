package config

import "slices"

// mergeManyCandidates turns many alternative collections into one whose members have conditions. A chain of
// flags that each add a setting would otherwise keep all that came before it once for each step.
func (t *Tree) mergeManyCandidates(v *Value) *Value {
	const maxKept = 8
	candidates := v.candidates()
	if len(candidates) <= maxKept || slices.ContainsFunc(candidates, func(candidate member) bool {
		parts := candidate.value.parts
		return parts == nil || parts.kind == setKind || parts.kind.mapping() != candidates[0].value.parts.kind.mapping()
	}) {
		return v
	}
	k, members := candidates[0].value.parts.kind, t.membersOfCandidates(v)
	if k.sequence() {
		for i := range members {
			members[i].key = nil
		}
	}
	return partlyKnown(k, members).marked(v.allMarks() & (inputMark | callArgumentMark | typedMark))
}

// memberOrigin is equal for the members of several options that are one and the same member, handed on unchanged.
type memberOrigin struct {
	key, value valueOrigin
	// repeat tells apart the times that one option has the member.
	repeat int
}

type valueOrigin struct {
	identity  Identity
	source    *Source
	operation *operation
	parts     *collection
	reference *Reference
}

func originOf(v *Value) valueOrigin {
	return valueOrigin{v.Identity(), v.source, v.operation, v.parts, v.reference}
}

// sharedMember is a member together with the options that have it.
type sharedMember struct {
	member
	candidates int
	// own is its condition inside the options, if that is the same in all of them.
	own     *Condition
	differs bool
}

// membersOfCandidates returns the members of each collection that a value may turn out to be. One that several have
// comes once: otherwise each step of `flag ? merge(settings, { ... }) : settings` would double them.
func (t *Tree) membersOfCandidates(v *Value) []member {
	var found []sharedMember
	positions := map[memberOrigin]int{}
	filled := 0
	for _, candidate := range v.candidates() {
		visible, _ := t.members(candidate.value.via(route{within: v}))
		if len(visible) > 0 {
			filled++
		}
		repeats := map[memberOrigin]int{}
		for _, m := range visible {
			origin := memberOrigin{value: originOf(m.value)}
			if !candidate.value.collectionKind().sequence() {
				origin.key = originOf(m.key)
			}
			repeats[origin]++
			origin.repeat = repeats[origin]
			position, shared := positions[origin]
			if !shared {
				positions[origin] = len(found)
				found = append(found, sharedMember{member: member{m.key, m.value, and(candidate.when, m.when)}, candidates: 1, own: m.when})
			} else {
				found[position].alsoIn(candidate, m)
			}
		}
	}
	members := make([]member, len(found))
	for i, m := range found {
		switch {
		case m.candidates > 1 && m.candidates == len(v.candidates()) && !m.differs:
			m.when = m.own
		case filled > 1:
			m.key, m.value = m.key.marked(assumedMark), m.value.marked(assumedMark)
		}
		members[i] = m.member
	}
	return members
}

func (s *sharedMember) alsoIn(candidate, m member) {
	s.candidates++
	s.differs = s.differs || m.when != s.own
	s.when = or(s.when, and(candidate.when, m.when))
	// Each option's way to the member stays in its history.
	s.value = s.value.via(route{within: m.value})
	if s.key.Identity() != m.key.Identity() {
		s.key = unknown().from(opPosition, outline, s.key, m.key)
	}
}
