package config

import (
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Obstacle is why the code behind a module call was not read.
type Obstacle int

// The obstacles. TFLint does not tell a plugin its --call-module-type, so they follow from what is on disk and was not served.
const (
	// SourceNotKnown is a source that depends on a value which is not known, or is sensitive.
	SourceNotKnown Obstacle = iota + 1
	// NotInstalled is a remote module that terraform get has not fetched.
	NotInstalled
	// RemoteNotFollowed is an installed module, which only --call-module-type=all lets in.
	RemoteNotFollowed
	// LocalNotFollowed is a local module, which only --call-module-type=none keeps out.
	LocalNotFollowed
	// HasTofuFiles is a module with files that only OpenTofu loads.
	HasTofuFiles
)

// UncheckedCall is a module block, in any module, with code behind it that no rule sees.
type UncheckedCall struct {
	*Call
	Obstacle Obstacle
}

// UncheckedCalls returns each module block with unchecked code once. It leaves out those that TFLint's run in a called
// local module reports.
func (t *Tree) UncheckedCalls() []UncheckedCall {
	inventoryOf := t.inventories()
	// Only the modules that lead to one of these are expanded.
	suspect := func(f *folder, call *syntax.Declaration) bool {
		children := f.children[call]
		return call.Body.Attributes["source"] != nil && (children == nil || computesSource(call) || inventoryOf(children[0].Dir).tofu != nil)
	}
	hasSuspect := func(f *folder) bool {
		return slices.ContainsFunc(f.calls, func(call *syntax.Declaration) bool { return suspect(f, call) })
	}
	var found []UncheckedCall
	listed := map[string]bool{}
	for _, m := range t.modules(hasSuspect) {
		for _, declaration := range m.calls {
			if !suspect(m.folder, declaration) {
				continue
			}
			e := m.expand(declaration)
			// The optional parts of a called module are not reported while they are switched off.
			if len(e.calls) == 0 || listed[e.Address()] || (m.Call != nil && e.calls[0].Presence == SwitchedOff) {
				continue
			}
			if obstacle := m.obstacleTo(e, inventoryOf); obstacle != 0 && !m.hasOwnRun() {
				listed[e.Address()], found = true, append(found, UncheckedCall{e.calls[0], obstacle})
			}
		}
	}
	return found
}

// obstacleTo returns what hides the code behind one of the module's calls, or 0.
func (m *Module) obstacleTo(call *expansion, inventoryOf func(dir string) inventory) Obstacle {
	source := call.target.source
	if source == "" {
		return SourceNotKnown
	}
	dir := m.tree.locate(m.tree.Root.Dir, m.Dir, callKey(m.key(), call.Declaration), source)
	files, local := inventoryOf(dir), IsLocalSource(source)
	switch {
	case call.target.folder != nil && local && !call.calls[0].leadsToInstalled():
		// That module's own run reports its .tofu files.
		return 0
	case call.target.folder != nil || (files.exists && !files.hasConfig):
		if files.tofu != nil {
			return HasTofuFiles
		}
		return 0
	case !local && !files.exists:
		return NotInstalled
	case m.tree.deployment.OwnInputs && computesSource(call.Declaration):
		// TFLint has to know the source by itself, or it does not load the module.
		return SourceNotKnown
	case local:
		return LocalNotFollowed
	}
	return RemoteNotFollowed
}

func (c *Call) leadsToInstalled() bool { return c.Child != nil && c.Child.IsInstalled() }

// hasOwnRun reports whether a module is a called one that --recursive also lints by itself.
func (m *Module) hasOwnRun() bool { return m.Call != nil && !m.IsInstalled() }

// TofuFile is a .tofu or .tofu.json file, which OpenTofu loads and TFLint does not.
type TofuFile struct {
	Name string
	// Replaces is set if OpenTofu reads it in place of a .tf or .tf.json file of the same name.
	Replaces bool
}

// TofuFiles returns the linted module's .tofu and .tofu.json files.
func (t *Tree) TofuFiles() []TofuFile { return t.inventoryOf(t.Root.Dir).tofu }

// inventory is what a folder holds on disk, whatever TFLint serves of it.
type inventory struct {
	exists, hasConfig bool
	tofu              []TofuFile
}

func (t *Tree) inventoryOf(dir string) inventory {
	if dir == "" {
		return inventory{}
	}
	entries, err := t.files.ReadDir(dir)
	entries = slices.DeleteFunc(entries, fs.DirEntry.IsDir)
	found := inventory{exists: err == nil}
	for _, entry := range entries {
		found.hasConfig = found.hasConfig || syntax.IsConfig(entry.Name())
		if terraformName, isTofu := syntax.TerraformTwin(entry.Name()); isTofu {
			replaces := slices.ContainsFunc(entries, func(other fs.DirEntry) bool { return other.Name() == terraformName })
			found.tofu = append(found.tofu, TofuFile{filepath.Join(dir, entry.Name()), replaces})
		}
	}
	return found
}

// inventories returns a function that caches inventoryOf.
func (t *Tree) inventories() func(dir string) inventory {
	taken := map[string]inventory{}
	return func(dir string) inventory {
		if _, known := taken[dir]; !known {
			taken[dir] = t.inventoryOf(dir)
		}
		return taken[dir]
	}
}
