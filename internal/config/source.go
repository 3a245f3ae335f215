package config

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// callTarget is the module that a module block leads to.
type callTarget struct {
	// source is "" if it is not known.
	source string
	// folder is nil when the module's files are not available.
	folder *folder
	// chosenBy holds the source and the version, if one of them is computed.
	chosenBy *Value
	// differsByDeployment is set in the general tree if the source or the version depends on an input.
	differsByDeployment bool
}

// computesSource reports whether a call has an expression for its source or version, as Terraform 1.15 and OpenTofu 1.8 allow.
func computesSource(call *syntax.Declaration) bool {
	if source := call.Body.Attributes["source"]; source != nil && call.Text("source") == "" {
		return true
	}
	release := call.Body.Attributes["version"]
	return release != nil && len(release.Expr.Variables()) > 0
}

// targetOf evaluates a call's source where it has to, and then loads the module.
func (m *Module) targetOf(call *syntax.Declaration) callTarget {
	if !computesSource(call) {
		found := callTarget{source: call.Text("source")}
		if children := m.children[call]; children != nil {
			found.folder = children[0]
		}
		return found
	}
	// A source is the same for all instances of the call, so neither count nor each is in scope.
	block := &Block{body: call.Body, scope: m.scope()}
	source := block.Field("source").Value
	found := callTarget{chosenBy: tupleOf([]*Value{source, block.Field("version").Value})}
	found.differsByDeployment = m.tree.general && !found.chosenBy.WhollyKnown()
	if found.differsByDeployment || !source.IsString() || source.allMarks()&(sensitiveMark|resourceMark) != 0 {
		return found
	}
	found.source = source.string()
	found.folder = m.tree.loadCalled(m.tree.Root.Dir, m.folder, callKey(m.key(), call), found.source, m.depth)
	if found.folder != nil && !slices.Contains(m.children[call], found.folder) {
		m.children[call] = append(m.children[call], found.folder)
	}
	return found
}

// key returns the key under which terraform init notes the module.
func (m *Module) key() string {
	if m.Call == nil {
		return ""
	}
	return callKey(m.Call.Module.key(), m.Call.Declaration)
}

// followComputedSources expands the calls whose source is computed, so that the tree knows all its folders before a rule asks.
func (t *Tree) followComputedSources() {
	computes := func(f *folder) bool { return slices.ContainsFunc(f.calls, computesSource) }
	leads := map[*folder]bool{}
	leadsToComputed := func(f *folder) bool {
		if _, known := leads[f]; !known {
			leads[f] = slices.ContainsFunc(f.subtree(), computes)
		}
		return leads[f]
	}
	var visit func(*Module)
	visit = func(m *Module) {
		for _, declaration := range m.calls {
			if computesSource(declaration) || slices.ContainsFunc(m.children[declaration], leadsToComputed) {
				for _, call := range m.expand(declaration).calls {
					if call.Child != nil {
						visit(call.Child)
					}
				}
			}
		}
	}
	before := t.sourceBytes()
	visit(t.Root)
	t.budget.total += totalStepsPerByte * (t.sourceBytes() - before)
	for _, f := range t.folders {
		f.below = nil
	}
}

// withoutComputedSources copies folders for a tree with other inputs, which has to find for itself where such calls lead.
func withoutComputedSources(folders map[string]*folder) map[string]*folder {
	copies := make(map[string]*folder, len(folders))
	for dir, f := range folders {
		copied := *f
		copied.children, copied.below, copied.versions = map[*syntax.Declaration][]*folder{}, nil, map[string]version.Allowed{}
		copies[dir] = &copied
	}
	for dir, f := range folders {
		for call, children := range f.children {
			if !computesSource(call) {
				copies[dir].children[call] = []*folder{copies[children[0].Dir]}
			}
		}
	}
	return copies
}
