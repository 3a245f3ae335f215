package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// entry is one thing in a list that resources share, such as a rule, a route or a grant.
type entry struct {
	// key tells it from the others in the list.
	key []*term
	// content is what else the two sides have to say alike. A nil part is left to the other side.
	content []*settings
	// exists is when the entry is there, unless it is certain: there whenever its resource is.
	exists  config.Existence
	certain bool
}

func (e entry) digests() (byIdentity, byAlias config.Identity) {
	for _, part := range e.key {
		byIdentity, byAlias = byIdentity.With(part.identity), byAlias.With(part.alias())
	}
	return byIdentity, byAlias
}

func (e entry) settled() bool {
	return !slices.ContainsFunc(e.key, func(part *term) bool { return !part.settled() })
}

func (e entry) equals(other entry) config.Truth {
	equal := config.Yes
	for i := 0; i < len(e.key) && equal != config.No; i++ {
		equal = min(equal, e.key[i].equals(other.key[i]))
	}
	for i := 0; i < len(e.content) && equal != config.No; i++ {
		if e.content[i] != nil && other.content[i] != nil {
			equal = min(equal, e.content[i].equal(other.content[i]))
		}
	}
	return equal
}

// entryList is what a resource lists, in a form in which a question costs the same however long the list is.
type entryList struct {
	all            []entry
	byKey, byFirst map[config.Identity][]entry
	// loose are the entries whose key may equal one with another identity.
	loose []entry
	// open is set when there may be entries that cannot be seen. They can only come from sources.
	open    bool
	sources map[*config.Resource]bool
}

func listOf(entries []entry) *entryList {
	list := &entryList{all: entries, byKey: map[config.Identity][]entry{}}
	for _, e := range entries {
		byIdentity, byAlias := e.digests()
		if list.byKey[byIdentity] = append(list.byKey[byIdentity], e); byAlias != byIdentity {
			list.byKey[byAlias] = append(list.byKey[byAlias], e)
		}
		if !e.settled() {
			list.loose = append(list.loose, e)
		}
	}
	return list
}

// holds reports whether the list has an entry whenever something else is there.
func (l *entryList) holds(wanted entry, during config.Existence) config.Truth {
	byIdentity, byAlias := wanted.digests()
	others := l.all
	if len(others) > mostCompared && wanted.settled() {
		others = l.loose
	}
	held := config.No
	for _, candidates := range [][]entry{l.byKey[byIdentity], l.byKey[byAlias], others} {
		for i, candidate := range candidates {
			if i == mostCompared {
				held = config.Maybe
				break
			}
			equal := candidate.equals(wanted)
			if equal == config.Yes && (candidate.certain || comesWith(candidate.exists, during)) {
				return config.Yes
			}
			held = max(held, min(equal, config.Maybe))
		}
	}
	return held
}

// startingWith returns the entries whose key starts with a value.
func (l *entryList) startingWith(first *term) []entry {
	if l.byFirst == nil {
		l.byFirst = map[config.Identity][]entry{}
		for _, e := range l.all {
			l.byFirst[e.key[0].identity] = append(l.byFirst[e.key[0].identity], e)
		}
	}
	return l.byFirst[first.identity]
}

// holdsAll is holds for all that a resource makes. One that it may not make decides nothing.
func (l *entryList) holdsAll(wanted []entry, during config.Existence) config.Truth {
	held := config.Yes
	for _, e := range wanted {
		if e.certain {
			held = min(held, l.holds(e, during))
		} else {
			held = min(held, max(l.holds(e, during.And(e.exists)), config.Maybe))
		}
		if held == config.No {
			break
		}
	}
	return held
}

// valuesAt lists the single values at a path: the elements of a list, the keys of a map, or one argument of each block.
func valuesAt(block *config.Block, path string, spell spelling) *entryList {
	var entries []entry
	open, sources := false, map[*config.Resource]bool{}
	for _, field := range block.Fields(path) {
		for _, candidate := range field.Candidates() {
			entries = append(entries, entry{certain: isAlwaysThere(field.Block)}.eachValue(candidate, spell)...)
			if !candidate.Known() {
				open = true
				addSources(sources, candidate.Value)
			}
		}
	}
	list := listOf(entries)
	list.open, list.sources = open, sources
	return list
}

func singleValues(field config.Field) []config.Field {
	members := field.Members()
	if members == nil && !field.IsList() && !field.IsMap() {
		return []config.Field{field}
	}
	for i, member := range members {
		if member.Key != nil {
			members[i] = member.KeyField()
		}
	}
	return members
}

// mayBeGiven reports whether the part of the list that cannot be seen may hold a value.
func (l *entryList) mayBeGiven(value *term) bool {
	return l.open && (!value.unforeseeable() || slices.ContainsFunc(value.named, func(named *config.Reference) bool {
		return l.sources[named.Instance.Resource]
	}))
}

// spares reports whether the list has a single value. Whoever hands in a list is trusted to put the value in it.
func (l *entryList) spares(value *term, during config.Existence) config.Truth {
	if l.mayBeGiven(value) {
		return config.Yes
	}
	return l.holds(entry{key: []*term{value}}, during)
}

// memo keeps what was read from each resource, so that many questions about one cost no more than reading it once.
type memo[V any] map[*config.Instance]V

func (m memo[V]) of(instance *config.Instance, read func() V) V {
	value, found := m[instance]
	if !found {
		value = read()
		m[instance] = value
	}
	return value
}

// entryLists are the lists at one path.
type entryLists struct {
	path  string
	spell spelling
	read  memo[*entryList]
}

func listsAt(path string, spell spelling) entryLists {
	return entryLists{path, spell, memo[*entryList]{}}
}

func (l entryLists) of(owner *config.Instance) *entryList {
	return l.read.of(owner, func() *entryList { return valuesAt(&owner.Block, l.path, l.spell) })
}

func (l entryLists) spare(owner *config.Instance, value config.Field, during config.Existence) config.Truth {
	return l.of(owner).spares(termOf(value, l.spell), during)
}
