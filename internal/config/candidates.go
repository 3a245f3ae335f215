package config

import "slices"

// mergeManyCandidates turns many candidate collections into one whose members have conditions. Otherwise a chain of
// flags that each add a setting would keep a copy of all earlier settings for each flag.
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

// memberOrigin is equal for members of several candidates that are the same member, passed on unchanged.
type memberOrigin struct {
	key, value valueOrigin
	// repeat numbers the occurrences of the member in one candidate.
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

// sharedMember is a member together with the number of candidates that have it.
type sharedMember struct {
	member
	candidates int
	// own is the member's condition inside the first candidate, and differs is set if a later one has another.
	own     *Condition
	differs bool
}

// membersOfCandidates returns the members of each collection that a value may turn out to be. A member that several have
// is returned once: otherwise each step of `flag ? merge(settings, { ... }) : settings` would double the members.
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
	// The history keeps the member's route through each candidate.
	s.value = s.value.via(route{within: m.value})
	if s.key.Identity() != m.key.Identity() {
		s.key = unknown().from(opPosition, outline, s.key, m.key)
	}
}
