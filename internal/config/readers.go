package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// places are ranges in the order of their start.
type places []hcl.Range

func byStart(a, b hcl.Range) int {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), a.Start.Byte-b.Start.Byte)
}

func newPlaces(ranges []hcl.Range) places { return slices.SortedFunc(slices.Values(ranges), byStart) }

// in reports whether one of the places starts inside a range.
func (p places) in(outer hcl.Range) bool {
	next, _ := slices.BinarySearchFunc(p, outer, byStart)
	return next < len(p) && outer.Overlaps(p[next])
}

// around reports whether one of the places, which must not overlap, holds a range.
func (p places) around(inner hcl.Range) bool {
	next, _ := slices.BinarySearchFunc(p, inner, byStart)
	return next > 0 && p[next-1].Overlaps(inner)
}

// variablePlaces returns the arguments of all variable blocks.
func (f *folder) variablePlaces() places {
	if f.variables == nil {
		f.variables = places{}
		for _, declaration := range f.Declarations {
			if declaration.Type != "variable" {
				continue
			}
			for _, argument := range declaration.Body.Attributes {
				f.variables = append(f.variables, argument.SrcRange)
			}
		}
		slices.SortFunc(f.variables, byStart)
	}
	return f.variables
}

// reader is a declaration, or else a local. Several declarations may have one address.
type reader struct {
	address     string
	declaration *syntax.Declaration
}

func (f *folder) allReaders() []reader {
	var all []reader
	for _, name := range slices.Sorted(maps.Keys(f.Locals)) {
		all = append(all, reader{address: "local." + name})
	}
	for _, declaration := range f.Declarations {
		all = append(all, reader{declaration.Address, declaration})
	}
	return all
}

func (f *folder) local(r reader) *hclsyntax.Attribute {
	return f.Locals[strings.TrimPrefix(r.address, "local.")]
}

// readersOf returns the declarations and locals whose text refers to an address.
func (f *folder) readersOf(address string) []reader {
	if f.readers == nil {
		f.readers = map[string][]reader{}
		for _, r := range f.allReaders() {
			var named []string
			if r.declaration == nil {
				named = addressesOf(f.local(r))
			} else {
				named = addressesIn(r.declaration.Body)
			}
			for _, address := range named {
				f.readers[address] = append(f.readers[address], r)
			}
		}
	}
	return f.readers[address]
}

// reachedBy returns the declarations and locals that hold one of some literals or parts, and those that refer to them,
// directly or not.
func (f *folder) reachedBy(literals places, parts map[*syntax.Declaration][]Part) []reader {
	reached := slices.DeleteFunc(f.allReaders(), func(r reader) bool {
		if r.declaration == nil {
			return !literals.in(f.local(r).SrcRange)
		}
		return !r.declaration.Overridden && parts[r.declaration] == nil && !literals.in(r.declaration.Body.SrcRange)
	})
	seen := map[reader]bool{}
	for _, r := range reached {
		seen[r] = true
	}
	for i := 0; i < len(reached); i++ {
		for _, next := range f.readersOf(reached[i].address) {
			if !seen[next] {
				seen[next], reached = true, append(reached, next)
			}
		}
	}
	return reached
}
