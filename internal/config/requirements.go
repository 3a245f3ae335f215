package config

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// OwnVersions returns the releases of a provider that the module runs with as a root module.
func (m *Module) OwnVersions(provider string) version.Allowed {
	allowed, known := m.versions[provider]
	if !known {
		allowed = m.requirements().under(m.lock(), provider)
		m.versions[provider] = allowed
	}
	return allowed
}

// requirements are what a root module has to meet.
type requirements struct {
	// modules has the root's own first.
	modules   []syntax.Requirements
	providers Providers
}

func (m *Module) requirements() requirements {
	all := requirements{providers: m.knownProviders}
	for _, f := range m.subtree() {
		all.modules = append(all.modules, f.Requirements)
	}
	return all
}

// under returns the locked releases of a provider, or else those that the constraints allow.
func (all requirements) under(lock *syntax.Lock, provider string) version.Allowed {
	for _, name := range all.providers.sameVersions(provider) {
		if allowed := anyLocked(lock.Releases(name, all.modules[0], all.providers.at)); allowed.Constrained() {
			return allowed
		}
	}
	return all.provider(provider)
}

func (all requirements) provider(provider string) version.Allowed {
	var constraints []string
	for _, name := range all.providers.sameVersions(provider) {
		for _, required := range all.modules {
			for local, requirement := range required.Providers {
				if all.providers.at(required.Source(local)) == name {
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

func (all requirements) terraform() version.Allowed {
	var constraints []string
	for _, required := range all.modules {
		constraints = append(constraints, required.Terraform...)
	}
	return version.Meeting(constraints, "required_version")
}

// anyLocked allows each of a provider's releases in a lock file, since nothing tells whether Terraform or OpenTofu runs.
func anyLocked(releases []string) (allowed version.Allowed) {
	for _, release := range releases {
		switch exact, err := version.Exactly(release, LockFile); {
		case err != nil:
		case allowed.Constrained():
			return allowed.Or(exact)
		default:
			allowed = exact
		}
	}
	return allowed
}
