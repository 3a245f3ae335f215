package config

import (
	"io/fs"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Generalize returns a tree of the same modules that stands for every deployment: its variables, data files,
// paths, workspace and data sources are unknown, so every branch may be taken and every loop may run.
// A call whose source depends on any of them leads to a module that is not known.
//
// An edit of a variable's default reaches only those who use the default. So a variable whose default
// holds one of the edited literals is either that default or unknown.
func (t *Tree) Generalize(edited []hcl.Range) *Tree {
	g := t.unevaluatedCopy()
	g.general, g.keptDefaults = true, map[*syntax.Declaration]bool{}
	literals := newPlaces(edited)
	for _, declaration := range t.Root.Declarations {
		if fallback := declaration.Body.Attributes["default"]; declaration.Type == "variable" && fallback != nil && literals.in(fallback.SrcRange) {
			g.keptDefaults[declaration] = true
		}
	}
	g.followComputedSources()
	return g
}

// General reports whether the tree stands for every deployment. Nothing may be assumed of what is unknown in it.
func (t *Tree) General() bool { return t.general }

// HasUnreadFiles reports whether a module has files that OpenTofu loads and TFLint does not, which may read anything.
func (t *Tree) HasUnreadFiles() bool {
	for dir := range t.folders {
		entries, _ := t.files.ReadDir(dir)
		if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
			_, isTofu := syntax.TerraformTwin(entry.Name())
			return isTofu
		}) {
			return true
		}
	}
	return false
}

// recordReference keeps a reference for Tree.Uses. A reference has to stay valid even if its value is dropped, as by a
// lookup of another key.
func (t *Tree) recordReference(r *Reference) *Reference {
	if t.general {
		t.references = append(t.references, r)
	}
	return r
}

// requiredNullability returns the nullability of a value that a caller has to give.
func (t *Tree) requiredNullability() nullability {
	if t.general {
		return requiredButNullable
	}
	return assumedNotNull
}

// generalInput returns a variable of the linted module as any deployment may set it.
func (t *Tree) generalInput(variable *syntax.Declaration, declared *declaredType, fallback *Value) *Value {
	given := unsetVariable(variable, declared, requiredButNullable)
	switch {
	case refusesNull(variable):
		given.nullability = neverNull
	case fallback != nil && fallback.IsNull():
		given.nullability = mayBeNull
	}
	if !t.keptDefaults[variable] {
		return given
	}
	isGiven := undecided(given)
	either := oneOf([]member{{value: fallback.marked(inputMark), when: not(isGiven)}, {value: given, when: isGiven}})
	either.marks, either.identity, either.source = inputMark, given.identity, given.source
	return either
}
