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
	// unitLock is the lock file of a Terragrunt unit, which takes the place of the module's.
	unitLock *syntax.Lock
	// calls are the folders of the module's tree that are the linted module, if this is one of its callers.
	calls    []string
	verdicts map[question]version.Verdict
}

// AsRoot returns the tree's own module as a root. unitLock is the text of a lock file beside a Terragrunt unit, or nil.
// If the tree is a caller of the linted module, calls are the names that it has for that folder.
func (t *Tree) AsRoot(unitLock []byte, calls ...string) *Root {
	r := &Root{module: t.Root, calls: calls, verdicts: map[question]version.Verdict{}}
	if unitLock != nil {
		r.unitLock = syntax.ParseLock(unitLock)
	}
	return r
}

// IsOwnRoot reports whether the deployment runs the linted module itself, not one that calls it.
func (t *Tree) IsOwnRoot() bool { return t.ask(question{subject: ownRoot}) == version.Inside }

// Folders returns the folders of the linted module and of all that it calls.
func (t *Tree) Folders() []string {
	var dirs []string
	for _, f := range t.Root.subtree() {
		dirs = append(dirs, f.Dir)
	}
	return dirs
}

func (r *Root) lock() *syntax.Lock {
	if r.unitLock != nil {
		return r.unitLock
	}
	return r.module.lock()
}

// versions returns the releases of a provider that the root runs with.
func (r *Root) versions(provider string) version.Allowed {
	if r.unitLock == nil {
		return r.module.OwnVersions(provider)
	}
	return r.module.versionsUnder(r.unitLock, provider)
}

// versionsInQuestion returns the releases of a provider that a fix has to suit. Terraform heeds only a root module's
// lock file, so in a module that others may call, one that `terraform init` left behind does not narrow the constraints.
func (r *Root) versionsInQuestion(provider string) version.Allowed {
	if allowed := r.module.constrainedVersions(provider); allowed.Constrained() && r.unitLock == nil && !r.module.IsDeployedDirectly() {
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
	case ownRoot:
		if r.calls == nil {
			verdict = version.Inside
		}
	case terraformCore:
		// Without a required_version, Terraform is taken as current.
		if verdict = version.Inside; r.module.terraformVersions().Constrained() {
			verdict = r.module.terraformVersions().Judge(q.releases)
		}
	default:
		verdict = r.versions(q.subject).Judge(q.releases)
	}
	r.verdicts[q] = verdict
	return verdict
}

// IsDeployedDirectly reports whether a module has what only a root module should: a backend or a provider's configuration.
func (f *folder) IsDeployedDirectly() bool {
	return f.Requirements.Backend || slices.ContainsFunc(slices.Collect(maps.Values(f.providers)), configures)
}

func (m *Module) lock() *syntax.Lock {
	if m.locked == nil {
		m.locked = syntax.ParseLock(m.tree.readQuietly(filepath.Join(m.Dir, LockFile)))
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

// NewRoots takes at least one root.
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

// CreatedFirstInCallers says whether a resource of the linted module inherits create_before_destroy from a module that calls it.
func (t *Tree) CreatedFirstInCallers(address string) Truth {
	roots, inherits := t.rootsOf(t.deployment), No
	for _, root := range roots.all {
		if root.calls == nil {
			continue
		}
		caller := root.module.tree
		if roots.createdFirst[caller] == nil {
			roots.createdFirst[caller] = caller.CreatedFirst()
		}
		if len(roots.createdFirst[caller]) == 0 {
			continue
		}
		for _, called := range caller.modules(func(f *folder) bool { return slices.Contains(root.calls, f.Dir) }) {
			if resource := called.Resource(address); resource != nil {
				inherits = max(inherits, roots.createdFirst[caller].Of(resource).Truth)
			}
		}
	}
	return inherits
}
