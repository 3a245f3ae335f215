package config

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// LockFile is the name of the dependency lock file.
const LockFile = ".terraform.lock.hcl"

// Root is a root module with its lock file. It decides which releases of Terraform and of the providers are used.
type Root struct {
	module *Module
	// unit is set if Terragrunt runs the module.
	unit *Unit
	// calls are the folders of the module's tree that are the linted module, if this is one of its callers.
	calls    []string
	verdicts map[question]version.Verdict
}

// Unit is what a Terragrunt unit adds to the module that it runs.
type Unit struct {
	// Lock takes the place of the module's lock file, unless it is nil.
	Lock         *syntax.Lock
	Requirements syntax.Requirements
}

// AsRoot returns the tree's own module as a root, run by a unit if that is not nil.
// If the tree is a caller of the linted module, calls are the names that it has for that folder.
func (t *Tree) AsRoot(unit *Unit, calls ...string) *Root {
	return &Root{module: t.Root, unit: unit, calls: calls, verdicts: map[question]version.Verdict{}}
}

// Folders returns the folders of the linted module and of all that it calls.
func (t *Tree) Folders() []string {
	var dirs []string
	for _, f := range t.Root.subtree() {
		dirs = append(dirs, f.Dir)
	}
	return dirs
}

func (r *Root) hasUnitLock() bool { return r.unit != nil && r.unit.Lock != nil }

func (r *Root) lock() *syntax.Lock {
	if r.hasUnitLock() {
		return r.unit.Lock
	}
	return r.module.lock()
}

func (r *Root) requirements() requirements {
	all := r.module.requirements()
	if r.unit != nil {
		all.modules = append(all.modules, r.unit.Requirements)
	}
	return all
}

// versions returns the releases of a provider that the root runs with.
func (r *Root) versions(provider string) version.Allowed {
	return r.requirements().under(r.lock(), provider)
}

// versionsInQuestion returns the releases of a provider that a fix has to suit. Terraform heeds only a root module's
// lock file, so in a module that others may call, one that `terraform init` left behind does not narrow the constraints.
func (r *Root) versionsInQuestion(provider string) version.Allowed {
	if allowed := r.requirements().provider(provider); allowed.Constrained() && !r.hasUnitLock() && !r.module.isDeployedDirectly() {
		return allowed
	}
	return r.versions(provider)
}

func (r *Root) judge(q question) version.Verdict {
	verdict, judged := r.verdicts[q]
	if judged {
		return verdict
	}
	switch q.subject {
	case openTofu:
		if r.lock().OpenTofu() {
			verdict = version.Inside
		}
	case terraformCore:
		// Without a required_version, Terraform is taken as current.
		verdict = version.Inside
		if allowed := r.requirements().terraform(); allowed.Constrained() {
			verdict = allowed.Judge(q.releases)
		}
	default:
		verdict = r.versions(q.subject).Judge(q.releases)
	}
	r.verdicts[q] = verdict
	return verdict
}

// isDeployedDirectly reports whether a module has what only a root module should: a backend or a provider's configuration.
func (f *folder) isDeployedDirectly() bool {
	return f.Requirements.Backend || slices.ContainsFunc(slices.Collect(maps.Values(f.providers)), configures)
}

// HasProviderBlock reports whether a module has a provider block, which may be empty if the environment has the settings.
func (f *folder) HasProviderBlock() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(f.providers)), func(c configuration) bool { return c.alias == "" || configures(f.providers[c]) })
}

func (m *Module) lock() *syntax.Lock {
	if m.locked == nil {
		m.locked = syntax.ParseLock(m.tree.readOrNil(filepath.Join(m.Dir, LockFile)))
	}
	return m.locked
}

// IsLocked reports whether the module has a lock file that names a provider.
func (m *Module) IsLocked() bool { return !m.lock().Empty() }

// Roots are all root modules that are known to run the linted module.
type Roots struct {
	all          []*Root
	verdicts     map[question]version.Verdict
	inQuestion   map[string]version.Allowed
	createdFirst map[*Tree]CreatedFirst
}

// NewRoots returns a set of roots, of which there must be at least one.
func NewRoots(all ...*Root) *Roots {
	return &Roots{all, map[question]version.Verdict{}, map[string]version.Allowed{}, map[*Tree]CreatedFirst{}}
}

// judge returns the lowest verdict of any root.
func (r *Roots) judge(q question) version.Verdict {
	verdict, judged := r.verdicts[q]
	if !judged {
		verdict = version.Inside
		for _, root := range r.all {
			verdict = min(verdict, root.judge(q))
		}
		r.verdicts[q] = verdict
	}
	return verdict
}

func (r *Roots) versionsInQuestion(provider string) version.Allowed {
	allowed, known := r.inQuestion[provider]
	if !known {
		allowed = r.all[0].versionsInQuestion(provider)
		seen := map[string]bool{allowed.Origin: true}
		for _, root := range r.all[1:] {
			if more := root.versionsInQuestion(provider); !seen[more.Origin] {
				seen[more.Origin], allowed = true, allowed.Or(more)
			}
		}
		r.inQuestion[provider] = allowed
	}
	return allowed
}
