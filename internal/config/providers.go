package config

import (
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

const lockFile = ".terraform.lock.hcl"

// providerName reads "aws" or "aws.west".
func providerName(expr hclsyntax.Expression) string {
	if key, ok := expr.(*hclsyntax.ObjectConsKeyExpr); ok {
		expr = key.Wrapped
	}
	if indexed, ok := expr.(*hclsyntax.IndexExpr); ok {
		expr = indexed.Collection
	}
	traversal, _ := hcl.AbsTraversalForExpr(syntax.Unquote(expr))
	return strings.TrimSuffix(stepName(traversal, 0)+"."+stepName(traversal, 1), ".")
}

func (r *Resource) providerName() string {
	if argument := r.Declaration.Body.Attributes["provider"]; argument != nil {
		return providerName(argument.Expr)
	}
	name, _, _ := strings.Cut(r.Type(), "_")
	return name
}

// ProviderType returns the provider that serves the resource, such as "aws" or "google-beta".
func (r *Resource) ProviderType() string {
	local, _, _ := strings.Cut(r.providerName(), ".")
	return r.Module.Requirements.ProviderType(local)
}

// provider follows the providers arguments of module calls up to the configuration that the resource uses.
func (r *Resource) provider() (*Module, string) {
	m, name := r.Module, r.providerName()
	for m.Call != nil {
		// A block with nothing but an alias only declares that the caller passes one.
		if own := m.ByAddress["provider."+name]; own != nil && len(own.Body.Blocks)+len(own.Body.Attributes) > strings.Count(name, ".") {
			break
		}
		if argument := m.Call.body.Attributes["providers"]; argument != nil {
			if passed, ok := argument.Expr.(*hclsyntax.ObjectConsExpr); ok {
				for _, item := range passed.Items {
					if providerName(item.KeyExpr) == name {
						name = providerName(item.ValueExpr)
						break
					}
				}
			}
		}
		m = m.Call.Module
	}
	return m, name
}

// ProviderBlock returns the provider block that configures the resource, or nil.
func (r *Resource) ProviderBlock() *Instance {
	m, name := r.provider()
	if block := m.Resource("provider." + name); block != nil && len(block.instances) > 0 {
		return block.instances[0]
	}
	return nil
}

// ProviderIdentity is equal for instances that use one provider configuration, and so one account.
func (i *Instance) ProviderIdentity() Identity {
	m, name := i.provider()
	identity := TextIdentity(strings.Replace(name, "google-beta", "google", 1))
	if m.Call != nil {
		identity = identity.With(m.Call.identity)
	}
	if argument := i.body.Attributes["provider"]; argument != nil {
		if indexed, ok := argument.Expr.(*hclsyntax.IndexExpr); ok {
			identity = identity.With(i.Evaluate(indexed.Key).Identity())
		}
	}
	return identity
}

// Versions returns the releases of a provider that the linted module may run with.
func (t *Tree) Versions(provider string) version.Allowed {
	for _, name := range followed(provider) {
		if pinned, ok := t.pinned[name]; ok {
			return pinned
		}
	}
	return t.Root.OwnVersions(provider)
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

func (m *Module) findVersions(provider string) version.Allowed {
	if m.locked == nil {
		m.locked = syntax.LockedVersions(m.tree.readQuietly(filepath.Join(m.Dir, lockFile)))
	}
	for _, name := range followed(provider) {
		if allowed, err := version.Exactly(m.locked[name], lockFile); err == nil {
			return allowed
		}
	}
	var constraints []string
	for _, name := range followed(provider) {
		for _, f := range m.subtree() {
			for local, requirement := range f.Requirements.Providers {
				if f.Requirements.ProviderType(local) == name {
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
