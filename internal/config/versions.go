package config

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

const lockFile = ".terraform.lock.hcl"

// TriggersSince is the first release of Terraform that knows replace_triggered_by.
const TriggersSince = "1.2.0"

// Versions returns the releases of a provider that the linted module may run with.
func (t *Tree) Versions(provider string) version.Allowed {
	if allowed, pinned := t.pinnedVersions(provider); pinned {
		return allowed
	}
	return t.Root.OwnVersions(provider)
}

func (t *Tree) pinnedVersions(provider string) (version.Allowed, bool) {
	for _, name := range followed(provider) {
		if allowed, pinned := t.pinned[name]; pinned {
			return allowed, true
		}
	}
	return version.Allowed{}, false
}

// VersionsInQuestion returns the releases of a provider that a fix has to suit. Terraform heeds only a root
// module's lock file, so in a module that others call, one that `terraform init` left behind does not narrow the constraints.
func (t *Tree) VersionsInQuestion(provider string) version.Allowed {
	allowed, known := t.inQuestion[provider]
	if known {
		return allowed
	}
	allowed = t.Root.constrainedVersions(provider)
	if _, pinned := t.pinnedVersions(provider); pinned || !allowed.Constrained() || t.Root.isDeployedDirectly() {
		allowed = t.Versions(provider)
	}
	t.inQuestion[provider] = allowed
	return allowed
}

// isDeployedDirectly reports whether a module has what only a root module should: a backend or a provider's configuration.
func (f *folder) isDeployedDirectly() bool {
	return f.Requirements.Backend || slices.ContainsFunc(slices.Collect(maps.Values(f.providers)), configures)
}

// followed returns the providers whose version stands for this one's, best first.
func followed(provider string) []string {
	switch provider {
	case "google-beta":
		return []string{provider, "google"}
	case "google":
		return []string{provider, "google-beta"}
	}
	return []string{provider}
}

// OwnVersions returns the releases of a provider that the module allows when it is linted by itself.
func (m *Module) OwnVersions(provider string) version.Allowed {
	allowed, known := m.versions[provider]
	if !known {
		allowed = m.findVersions(provider)
		m.versions[provider] = allowed
	}
	return allowed
}

func (m *Module) lock() *syntax.Lock {
	if m.locked == nil {
		m.locked = syntax.ParseLock(m.tree.readQuietly(filepath.Join(m.Dir, lockFile)))
	}
	return m.locked
}

func (m *Module) findVersions(provider string) version.Allowed {
	for _, name := range followed(provider) {
		if allowed := anyLocked(m.lock().Releases(name, m.Requirements)); allowed.Constrained() {
			return allowed
		}
	}
	return m.constrainedVersions(provider)
}

func (m *Module) constrainedVersions(provider string) version.Allowed {
	var constraints []string
	for _, name := range followed(provider) {
		for _, f := range m.subtree() {
			for local, requirement := range f.Requirements.Providers {
				if f.Requirements.Provider(local) == name {
					constraints = append(constraints, requirement.Constraints...)
				}
			}
		}
		if len(constraints) > 0 {
			break
		}
	}
	return version.Meeting(constraints, "required_providers")
}

// anyLocked allows each of a provider's releases in a lock file, since nothing tells whether Terraform or OpenTofu runs.
func anyLocked(releases []string) (allowed version.Allowed) {
	for _, release := range releases {
		switch exact, err := version.Exactly(release, lockFile); {
		case err != nil:
		case allowed.Constrained():
			return allowed.Or(exact)
		default:
			allowed = exact
		}
	}
	return allowed
}

// TerraformHas says how many of the Terraform releases that required_version allows are at least the given one:
// all, the newest but not all, or not even the newest. Without a required_version, Terraform is taken as current.
func (t *Tree) TerraformHas(release string) Truth {
	allowed, known := t.Root.versions["terraform core"]
	if !known {
		var constraints []string
		for _, f := range t.Root.subtree() {
			constraints = append(constraints, f.Requirements.Terraform...)
		}
		allowed = version.Meeting(constraints, "required_version")
		t.Root.versions["terraform core"] = allowed
	}
	switch verdict := allowed.Judge(version.Range{Introduced: release}); {
	case verdict == version.Inside || !allowed.Constrained():
		return Yes
	case verdict.Likely():
		return Maybe
	}
	return No
}
