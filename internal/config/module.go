package config

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Module is one instance of a module.
type Module struct {
	*folder
	Existence
	// Call is the instance of the module block that brings it in. It is nil for the linted module.
	Call *Call

	tree       *Tree
	depth      int
	values     map[namedValue]*Value
	expansions map[*syntax.Declaration]*expansion
	upstreams  map[string]upstream
}

// Call is one instance of a module block.
type Call struct {
	*Instance
	// Child is nil when the module's files are not available.
	Child *Module
}

// Source returns the range of the call's source argument.
func (c *Call) Source() hcl.Range { return c.Field("source").Range() }

// FirstLine returns where a finding about the whole module stands. The module must have a file.
func (m *Module) FirstLine() hcl.Range {
	return hcl.Range{Filename: slices.Min(slices.Collect(maps.Keys(m.Files))), Start: hcl.InitialPos, End: hcl.InitialPos}
}

// IsInstalled reports whether the module is a copy that terraform init has made, which has no run of its own.
// A local source may lead into such a copy too.
func (m *Module) IsInstalled() bool { return m.tree.isInstalled(m.folder) }

// IsOwnFile reports whether a file belongs to the linted module, or to a called one that is no installed copy.
func (t *Tree) IsOwnFile(name string) bool {
	f := t.folders[filepath.Dir(name)]
	return f != nil && f.Files[name] != nil && (f == t.Root.folder || !t.isInstalled(f))
}

func (t *Tree) isInstalled(f *folder) bool {
	dataDir := DataDir()
	if !filepath.IsAbs(dataDir) {
		dataDir = t.files.Abs(filepath.Join(t.Root.Dir, dataDir))
	}
	return f.remote || IsUnder(t.files.Abs(f.Dir), dataDir)
}

// Tree returns the tree that the module is part of.
func (m *Module) Tree() *Tree { return m.tree }

// Linted returns the module at the root of the tree.
func (m *Module) Linted() *Module { return m.tree.Root }

// RootCall returns the call in the linted module that leads to this one, or nil.
func (m *Module) RootCall() *Call {
	call := m.Call
	for call != nil && call.Module.Call != nil {
		call = call.Module.Call
	}
	return call
}

// prefix returns what Terraform puts before the addresses in this module, without instance keys.
func (m *Module) prefix() string {
	if m.Call == nil {
		return ""
	}
	return m.Call.Address() + "."
}

func (m *Module) relativeDir() string {
	relative, err := filepath.Rel(m.tree.Root.Dir, m.Dir)
	if err != nil {
		relative = m.Dir
	}
	return filepath.ToSlash(relative)
}

func (m *Module) scope() scope {
	return scope{Tree: m.tree, module: m, switchedOff: m.Presence == SwitchedOff}
}

// Resource returns the resource, data source or module block at an address such as "aws_vpc.main", or nil.
func (m *Module) Resource(address string) *Resource {
	declaration := m.ByAddress[address]
	if declaration == nil || declaration.Type == "variable" || declaration.Type == "output" {
		return nil
	}
	return m.expand(declaration).Resource
}

// Calls returns the instances of the module block at an address such as "module.network".
func (m *Module) Calls(address string) []*Call {
	if declaration := m.ByAddress[address]; declaration != nil && declaration.Type == "module" {
		return m.expand(declaration).calls
	}
	return nil
}

// Output returns the value of the output at an address such as "output.id". It is unknown if there is none.
func (m *Module) Output(address string) *Value { return m.valueAt(address) }

type namedValue struct {
	address string
	// switchedOff is set when the reference stands in a block that is switched off.
	switchedOff bool
}

// valueAt returns the value at an address, as a block that is not switched off sees it.
func (m *Module) valueAt(address string) *Value { return m.valueOf(namedValue{address: address}) }

// valueOf evaluates a local, variable, output or block on first use, and keeps the result.
func (m *Module) valueOf(name namedValue) *Value {
	address := name.address
	declaration := m.ByAddress[address]
	if declaration != nil && (declaration.Type == "variable" || declaration.Type == "output") {
		name.switchedOff = m.Presence == SwitchedOff
	}
	if value, ok := m.values[name]; ok {
		return value
	}
	if m.values == nil {
		m.values = map[namedValue]*Value{}
	}
	// A reference back to this address gets an unknown value, which ends the cycle.
	m.values[name] = unknown()
	s := scope{Tree: m.tree, module: m, switchedOff: name.switchedOff}

	value := m.values[name]
	local, isLocal := strings.CutPrefix(address, "local.")
	switch argument := m.Locals[local]; {
	case isLocal && argument != nil:
		value = m.tree.separately(m, argument.SrcRange, func() *Value { return s.eval(argument.Expr) })
	case declaration == nil:
	case declaration.Type == "variable":
		value = m.tree.separately(m, syntax.Header(declaration.Block), func() *Value { return m.variable(declaration) })
	case declaration.Type == "output":
		if argument := declaration.Body.Attributes["value"]; argument != nil {
			value = m.tree.separately(m, argument.SrcRange, func() *Value { return s.eval(argument.Expr) })
		}
		if syntax.IsTrue(declaration.Body.Attributes["sensitive"]) {
			value = value.marked(sensitiveMark)
		}
	default:
		value = m.expand(declaration).value(name.switchedOff)
	}
	m.values[name] = value
	return value
}

// output returns one output of the module. whole is the value of the module instance that the reference named.
func (m *Module) output(name string, whole *Value) *Value {
	if m.ByAddress["output."+name] == nil {
		return m.tree.fail()
	}
	value := m.valueAt("output." + name)
	if whole.identity != m.Call.identity {
		// It is the output of some instance of the module, not of this very one.
		return pickedBy(value, whole)
	}
	return value
}

func (m *Module) outputs() *Value {
	var members []member
	for _, declaration := range m.Declarations {
		if declaration.Type == "output" {
			members = append(members, member{key: text(declaration.Labels[0]), value: m.valueAt(declaration.Address)})
		}
	}
	return collect(objectKind, members)
}
