package deployment

import (
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// module is a folder of the repository with configuration files.
type module struct {
	*repository
	dir    string
	loaded *config.Tree

	autoLoadedFiles func() []*varFile
	// searched are the var files that the search finds, and varFiles those that count under the options.
	searched, varFiles func() []*varFile
	ownUnits           func() []*unit
	callers            func() []*module
}

func (r *repository) module(dir string) *module {
	if r.modules[dir] == nil {
		m := &module{repository: r, dir: dir}
		m.autoLoadedFiles = sync.OnceValue(func() []*varFile { return r.autoLoadedIn(dir) })
		m.searched = sync.OnceValue(func() []*varFile { return m.readVarFiles(m.searchVarFiles) })
		m.varFiles, m.ownUnits, m.callers = sync.OnceValue(m.findVarFiles), sync.OnceValue(m.findUnits), sync.OnceValue(m.findCallers)
		r.modules[dir] = m
	}
	return r.modules[dir]
}

func (m *module) tree() *config.Tree {
	if m.loaded == nil {
		m.loaded = config.Load(otherModule{config.Disk{Dir: m.dir}, m.repository}, m.dir, m.repository.tree.Providers, nil)
	}
	return m.loaded
}

// root is a place from which Terraform runs a module.
type root struct {
	*config.Root
	module *module
	// name is the folder of the module or of its unit.
	name   string
	byUnit bool
}

// isLockedRoot reports whether the module's lock file is one that a deployment uses, not one that `terraform init` left behind.
func (m *module) isLockedRoot() bool {
	root := m.tree().Root
	return root.IsLocked() && (root.Requirements.Backend || root.HasProviderBlock() || len(m.autoLoadedFiles()) > 0 || len(m.searched()) > 0)
}

// isShared reports whether the module is run only through its callers, which are given.
func (m *module) isShared(callers []*module) bool {
	// Examples and tests show that a module is meant for callers that cannot be seen.
	return slices.ContainsFunc(callers, func(caller *module) bool { return !caller.isExampleFor(m) }) &&
		!m.tree().Root.Requirements.Backend && !m.isLockedRoot() && len(m.searched()) == 0
}

// runsByItself reports whether Terraform is run in the module's own folder, given the modules that call it.
func (m *module) runsByItself(callers []*module) bool {
	return (len(m.ownUnits()) == 0 && !m.isShared(callers)) || len(m.varFiles()) > 0 || len(m.searched()) > 0
}

var exampleFolder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\.\./)*(example|sample|test|fixture)s?(/|$)`)
})

// isExampleFor reports whether the module is an example or a test of the called one: it lies in a folder such as
// examples or tests, inside the called module or inside a folder above it. A folder such as envs/test, or one with a
// backend, is an environment.
func (m *module) isExampleFor(called *module) bool {
	relative, _ := filepath.Rel(called.dir, m.dir)
	return exampleFolder().MatchString(filepath.ToSlash(relative)) && !m.tree().Root.Requirements.Backend
}

// ownRoots returns the places from which the module is run directly: its own folder and its units.
func (m *module) ownRoots() []root { return m.roots(func(*module) []*module { return nil }) }

// allRoots is ownRoots together with the roots of all modules that call this one, directly or not.
func (m *module) allRoots() []root {
	return m.roots(func(called *module) []*module { return called.callers() })
}

// roots returns at least one root.
func (m *module) roots(callersOf func(*module) []*module) []root {
	var found []root
	queue, seen := []*module{m}, map[*module]bool{m: true}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		callers := callersOf(at)
		if at.runsByItself(callers) {
			found = append(found, root{Root: at.asRoot(nil), module: at, name: at.folderName(at.dir)})
		}
		for _, u := range at.ownUnits() {
			found = append(found, root{Root: at.asRoot(u.asConfigUnit()), module: at, name: at.folderName(u.dir), byUnit: true})
		}
		for _, caller := range callers {
			if !seen[caller] {
				seen[caller], queue = true, append(queue, caller)
			}
		}
	}
	if found == nil {
		return []root{{Root: m.asRoot(nil), module: m, name: m.folderName(m.dir)}}
	}
	return found
}

func (m *module) asRoot(by *config.Unit) *config.Root {
	if m.dir == m.linted {
		return m.tree().AsRoot(by)
	}
	return m.tree().AsRoot(by, m.namesFor(m.linted)...)
}

func (r *repository) folderName(dir string) string { return r.name(dir) + "/" }
