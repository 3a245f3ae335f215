package config

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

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

// OwnVersions returns the releases of a provider that the module runs with as a root module.
func (m *Module) OwnVersions(provider string) version.Allowed {
	allowed, known := m.versions[provider]
	if !known {
		allowed = m.requirements().under(m.lock(), provider)
		m.versions[provider] = allowed
	}
	return allowed
}

// requirements are those of a root module, followed by all others that it has to meet.
type requirements []syntax.Requirements

func (m *Module) requirements() requirements {
	var all requirements
	for _, f := range m.subtree() {
		all = append(all, f.Requirements)
	}
	return all
}

// under returns the locked releases of a provider, or else those that the constraints allow.
func (all requirements) under(lock *syntax.Lock, provider string) version.Allowed {
	for _, name := range followed(provider) {
		if allowed := anyLocked(lock.Releases(name, all[0])); allowed.Constrained() {
			return allowed
		}
	}
	return all.provider(provider)
}

func (all requirements) provider(provider string) version.Allowed {
	var constraints []string
	for _, name := range followed(provider) {
		for _, required := range all {
			for local, requirement := range required.Providers {
				if required.Provider(local) == name {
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
	for _, required := range all {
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
