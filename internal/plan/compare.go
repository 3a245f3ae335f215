package plan

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Step leads into an object or a list.
type Step struct {
	// Key is the name of an argument or of a type of blocks, or the key of a map.
	Key string
	// Element is set for a step into a list. Before and After are then the element's positions on both sides.
	Element       bool
	Before, After int
}

// Absent is the position of an element on the side that does not have it.
const Absent = -1

// Difference is one part in which the two sides of a change differ.
type Difference struct {
	Path          []Step
	Before, After *Value
	// OfKey is set if Before and After are two spellings of the key that the path ends in.
	OfKey bool
	// Reordered is set if Before and After are lists whose elements come in different orders.
	// SameMembers adds that nothing else differs in them, so that they cannot be sets.
	Reordered, SameMembers bool
	// Repeats is set for an element that the state lacks, if the state has it in another spelling.
	Repeats bool
	// IsDocument is set if both sides are JSON texts. Parts then has the differences between the documents.
	IsDocument bool
	Parts      []Difference
	// Sensitive is set if the plan marks either side, any part of it, or anything that holds it.
	Sensitive bool
	// Drifted is set if the refresh changed this part of the state, so that the apply had saved something else.
	Drifted bool
	// Replaces is set if the difference is one for which the resource is replaced.
	Replaces bool
}

// Last returns the last step, which is the zero Step for a whole output.
func (d Difference) Last() Step {
	if len(d.Path) == 0 {
		return Step{}
	}
	return d.Path[len(d.Path)-1]
}

// Adds reports whether the plan has something where the state has nothing.
func (d Difference) Adds() bool {
	if last := d.Last(); last.Element {
		return last.Before == Absent
	}
	return d.Before.Empty() && !d.After.Empty()
}

// Removes reports whether the state has something where the plan has nothing.
func (d Difference) Removes() bool {
	if last := d.Last(); last.Element {
		return last.After == Absent
	}
	return !d.Before.Empty() && d.After.Empty()
}

// Trivial reports whether the sides are only two ways of having nothing, such as null and "".
func (d Difference) Trivial() bool {
	return d.Before.Empty() && d.After.Empty() && !d.Adds() && !d.Removes()
}

// Definite reports whether the difference is neither Trivial nor left to the apply.
func (d Difference) Definite() bool { return !d.Trivial() && d.After.Kind != Unknown }

// Differences returns what an update or a replacement changes, and what the refresh before it has changed.
func (c *Change) Differences() (planned, refreshed []Difference) {
	planned = Compare(c.Before, c.After)
	if c.Drift != nil {
		refreshed = Compare(c.Drift.Before, c.Drift.After)
	}
	drifted := pathsOf(refreshed)
	for i := range planned {
		d := &planned[i]
		d.Drifted = drifted.overlap(d.Path)
		d.Replaces = c.Action == Replace && (c.replacePaths == nil || slices.ContainsFunc(c.replacePaths, d.isAlong))
	}
	return planned, refreshed
}

// isAlong reports whether the difference lies inside what a path of replace_paths names, or holds it.
func (d Difference) isAlong(path []Step) bool {
	for i := range min(len(path), len(d.Path)) {
		own, other := d.Path[i], path[i]
		// An element of a set is named by its value, which leaves no position to compare.
		position, err := strconv.Atoi(other.Key)
		if own.Element != other.Element || (!own.Element && own.Key != other.Key) || (own.Element && err == nil && position != own.After && position != own.Before) {
			return false
		}
	}
	return true
}

// paths is a set of paths into the state after the refresh. It has true for a path itself, and false for each beginning of one.
type paths map[string]bool

func pathsOf(refreshed []Difference) paths {
	drifted := paths{}
	for _, d := range refreshed {
		// A set has its elements in another order as soon as one of them changes.
		if d.Trivial() || d.Reordered {
			continue
		}
		name := ""
		for i, step := range d.Path {
			name += step.name(step.After)
			drifted[name] = drifted[name] || i == len(d.Path)-1
		}
	}
	return drifted
}

func (p paths) overlap(path []Step) bool {
	name := ""
	for _, step := range path {
		if name += step.name(step.Before); p[name] {
			return true
		}
	}
	_, holdsOne := p[name]
	return holdsOne
}

func (s Step) name(position int) string {
	if s.Element {
		return "[" + strconv.Itoa(position) + "]"
	}
	return strconv.Quote(s.Key)
}

// Compare returns the innermost parts in which two values differ.
func Compare(before, after *Value) []Difference {
	var c comparison
	c.compare(nil, before, after, false)
	return c.found
}

type comparison struct{ found []Difference }

func (c *comparison) add(d Difference) {
	d.Path = slices.Clone(d.Path)
	d.Sensitive = d.Sensitive || d.Before.Any(isSensitive) || d.After.Any(isSensitive)
	c.found = append(c.found, d)
}

func (c *comparison) compare(path []Step, before, after *Value, sensitive bool) {
	if before.Equal(after) {
		return
	}
	sensitive = sensitive || before.Sensitive || after.Sensitive
	both := func(kind Kind) bool {
		return (before.Kind == kind || before.Kind == Null) && (after.Kind == kind || after.Kind == Null) && len(before.Members)+len(after.Members) > 0
	}
	d, earlier := Difference{Path: path, Before: before, After: after, Sensitive: sensitive}, len(c.found)
	switch {
	case both(Object):
		c.compareEntries(d)
	case both(List):
		c.compareElements(d)
	case before.Kind == String && after.Kind == String:
		first, firstIsOne := Document(before.Text)
		second, secondIsOne := Document(after.Text)
		if d.IsDocument = firstIsOne && secondIsOne; d.IsDocument {
			d.Parts = Compare(first, second)
		}
	}
	if len(c.found) == earlier {
		c.add(d)
	}
}

func (c *comparison) compareEntries(in Difference) {
	at := func(key string) []Step { return append(in.Path, Step{Key: key}) }
	// removed has the keys that only the state has, by their lower case.
	removed := map[string]string{}
	for _, entry := range in.Before.Members {
		if entry.Kind != Null && in.After.Entry(entry.Key).Kind == Null {
			removed[strings.ToLower(entry.Key)] = entry.Key
		}
	}
	respelt := map[string]bool{}
	for _, entry := range in.After.Members {
		before := in.Before.Entry(entry.Key)
		if key, found := removed[strings.ToLower(entry.Key)]; found && !respelt[key] && before.Kind == Null && in.Before.Entry(key).Equal(entry.Value) {
			respelt[key] = true
			c.add(Difference{
				Path: at(entry.Key), Before: &Value{Kind: String, Text: key}, After: &Value{Kind: String, Text: entry.Key},
				OfKey: true, Sensitive: in.Sensitive || entry.Sensitive,
			})
		} else if entry.Kind != Null {
			c.compare(at(entry.Key), before, entry.Value, in.Sensitive)
		}
	}
	for _, entry := range in.Before.Members {
		if !respelt[entry.Key] && in.After.Entry(entry.Key).Kind == Null {
			c.compare(at(entry.Key), entry.Value, null, in.Sensitive)
		}
	}
}

func (c *comparison) compareElements(in Difference) {
	before, after := in.Before.Members, in.After.Members
	at := func(before, after int) []Step {
		return append(in.Path, Step{Element: true, Before: before, After: after})
	}
	partners := []int{0}
	if len(before) != 1 || len(after) != 1 {
		partners = Pair(in.Before.ElementTraits(), in.After.ElementTraits())
	}
	paired, earlier := make([]bool, len(before)), len(c.found)
	var order []int
	spellings := sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for _, element := range before {
			all[anySpelling(element.Text)] = true
		}
		return all
	})
	for i, partner := range partners {
		if partner == Absent {
			repeats := after[i].Text != "" && spellings()[anySpelling(after[i].Text)]
			c.add(Difference{Path: at(Absent, i), Before: null, After: after[i].Value, Sensitive: in.Sensitive, Repeats: repeats})
			continue
		}
		paired[partner], order = true, append(order, partner)
		c.compare(at(partner, i), before[partner].Value, after[i].Value, in.Sensitive)
	}
	// An element that is not known yet may turn out to be any of those that are left.
	undecided := slices.ContainsFunc(after, func(element Member) bool { return element.Kind == Unknown })
	for i, element := range before {
		if !paired[i] && !undecided {
			c.add(Difference{Path: at(i, Absent), Before: element.Value, After: null, Sensitive: in.Sensitive})
		}
	}
	if !slices.IsSorted(order) && !in.After.HoldsUnknown() {
		in.Reordered, in.SameMembers = true, len(c.found) == earlier
		c.add(in)
	}
}
