package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// listing says how an inline block writes the very thing that a standalone resource makes.
// Where one does, each side reads back what it wrote, and neither plans a change.
type listing struct {
	Key, Content []counterpart
	// Inline and Standalone take the place of Key and Content where a block is more or less than one entry.
	Inline     func(parent *config.Instance, part string) []entry
	Standalone func(child, parent *config.Instance) []entry
	// Removes, if set, returns the inline entries that the child takes away unless it makes them too.
	Removes func(inline *entryList, child *config.Instance) []entry
}

// counterpart is one setting, under the names that the two sides have for it.
type counterpart struct {
	// Inline and Standalone are dotted paths, with spaces between those that stand in for each other. Standalone defaults to Inline.
	Inline, Standalone string
	// Default is what a side means by leaving it out.
	Default string
	Spell   spelling
	// Computed are the sides that accept any value where they leave it out.
	Computed sides
}

type sides uint8

const (
	inlineSide sides = 1 << iota
	standaloneSide
	bothSides = inlineSide | standaloneSide
)

// alike returns the counterparts of settings that have one name on both sides.
func alike(names ...string) []counterpart {
	counterparts := make([]counterpart, len(names))
	for i, name := range names {
		counterparts[i].Inline = name
	}
	return counterparts
}

func (c counterpart) paths(side sides) []string {
	if side == standaloneSide {
		return strings.Fields(cmp.Or(c.Standalone, c.Inline))
	}
	return strings.Fields(c.Inline)
}

func (c counterpart) term(block *config.Block, side sides) *term {
	var written []*term
	for _, path := range c.paths(side) {
		for _, field := range block.Fields(path) {
			if value := termOf(field, c.Spell); !value.empty() {
				written = append(written, value)
			}
		}
	}
	switch len(written) {
	case 0:
		return textTerm(c.Default)
	case 1:
		return written[0]
	}
	var pieces []piece
	for _, value := range written {
		pieces = append(pieces, value.pieces...)
	}
	anyOf := termOfPieces(pieces)
	anyOf.options = written
	return anyOf
}

func (c counterpart) settings(block *config.Block, side sides) *settings {
	values := &settings{spell: c.Spell, named: c.Inline == "policy"}
	written := config.No
	for _, path := range c.paths(side) {
		has, _ := block.Has(path)
		written = max(written, has)
		values.addPath(block, path)
	}
	if written != config.Yes && c.Computed&side != 0 {
		return nil
	}
	if written != config.Yes {
		values.add(position{}.onlyIf(written == config.No), textTerm(c.Default))
	}
	return values
}

func (l *listing) entryOf(block *config.Block, side sides) entry {
	e := entry{exists: block.Existence, certain: isAlwaysThere(block)}
	for _, c := range l.Key {
		e.key = append(e.key, c.term(block, side))
	}
	for _, c := range l.Content {
		e.content = append(e.content, c.settings(block, side))
	}
	return e
}

// isAlwaysThere reports whether a block is there whenever its resource is.
func isAlwaysThere(block *config.Block) bool {
	return block == nil || (block.Certain() && isAlwaysThere(block.Parent))
}

func (l *listing) inline(parent *config.Instance, part string) *entryList {
	if l.Inline != nil {
		return listOf(l.Inline(parent, part))
	}
	var entries []entry
	for _, block := range parent.Blocks(part) {
		entries = append(entries, l.entryOf(block, inlineSide))
	}
	return listOf(entries)
}

// agrees reports whether the inline list has all that the child makes, and the child removes nothing from it.
func (l *listing) agrees(inline *entryList, parent, child *config.Instance, during config.Existence) config.Truth {
	if len(inline.all) == 0 {
		return config.No
	}
	var made []entry
	if l.Standalone != nil {
		made = l.Standalone(child, parent)
	} else if e := l.entryOf(&child.Block, standaloneSide); l.Key == nil || slices.ContainsFunc(e.key, func(part *term) bool { return !part.empty() }) {
		// Without a name the provider makes one up, which no list can have.
		made = []entry{e}
	}
	if l.Removes == nil && made == nil {
		return config.No
	}
	listed := inline.holdsAll(made, during)
	if l.Removes == nil || listed == config.No {
		return listed
	}
	return min(listed, listOf(made).holdsAll(l.Removes(inline, child), during))
}

// eachValue returns an entry for each single value in a field, with the value at the end of its key.
func (e entry) eachValue(field config.Field, spell spelling) []entry {
	var entries []entry
	for _, candidate := range field.Candidates() {
		for _, value := range singleValues(candidate) {
			if last := termOf(value, spell); !last.empty() {
				one := e.with(last)
				one.exists, one.certain = value.WhenSet().Existence(), e.certain && value.Certain() && isSet(value) == config.Yes
				entries = append(entries, one)
			}
		}
	}
	return entries
}

func (e entry) with(key ...*term) entry {
	e.key = slices.Concat(e.key, key)
	return e
}
