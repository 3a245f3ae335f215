package config

import (
	"slices"
	"strconv"
)

// Keyed returns the address of an instance in the form that Deployment.Keys goes by. An index counts as its digits.
func Keyed(address, key string) string { return address + "[" + strconv.Quote(key) + "]" }

// keyedPrefix is prefix with instance keys.
func (m *Module) keyedPrefix() string {
	if m.Call == nil {
		return ""
	}
	address := m.Call.Module.keyedPrefix() + m.Call.Declaration.Address
	if key, repeated := m.Call.Key.Text(); repeated {
		address = Keyed(address, key)
	}
	return address + "."
}

// takePlannedKeys puts the instances that a plan has in the place of one that stands for any number of them.
func (e *expansion) takePlannedKeys(argument string) {
	t, r := e.Module.tree, &e.repetition
	if t.deployment.Keys == nil || argument == "enabled" || r.presence == SwitchedOff {
		return
	}
	isSet := r.source.collectionKind().sequence()
	keyOf := func(m member) *Value {
		if isSet {
			return m.value
		}
		return m.key
	}
	isSymbolic := func(m member) bool { return !keyOf(m).Known() }
	first := slices.IndexFunc(r.members, isSymbolic)
	if first < 0 {
		return
	}
	symbolic, seen := r.members[first], map[string]bool{}
	members := slices.DeleteFunc(slices.Clone(r.members), isSymbolic)
	for _, m := range members {
		key, _ := keyOf(m).Text()
		seen[key] = true
	}
	for _, key := range t.deployment.Keys(e.Module.keyedPrefix() + e.Declaration.Address) {
		if seen[key] {
			continue
		}
		m := member{key: text(key), value: symbolic.value}
		switch index, err := strconv.Atoi(key); {
		case argument == "count" && err == nil:
			m.key = number(index)
		case isSet:
			m.value = m.key
		case r.source.parts != nil:
			// Any of the entries whose keys are not known may be the one.
			m.value = t.separately(e.Module, e.Multiplier().SrcRange, func() *Value { return t.index(r.source, m.key) })
		}
		members = append(members, m)
	}
	r.members = members
}
