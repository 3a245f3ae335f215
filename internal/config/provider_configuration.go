package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// configuration names a provider configuration whatever a module calls the provider.
type configuration struct{ provider, alias string }

// providerCalled returns the provider that the module has a local name for.
func (f *folder) providerCalled(localName string) string {
	return f.knownProviders.at(f.Requirements.Source(localName))
}

// configurationAt reads "aws" or "aws.west".
func (f *folder) configurationAt(expr hclsyntax.Expression) configuration {
	if key, ok := expr.(*hclsyntax.ObjectConsKeyExpr); ok {
		expr = key.Wrapped
	}
	if indexed, ok := expr.(*hclsyntax.IndexExpr); ok {
		expr = indexed.Collection
	}
	traversal, _ := hcl.AbsTraversalForExpr(syntax.Unquote(expr))
	return configuration{f.providerCalled(stepName(traversal, 0)), stepName(traversal, 1)}
}

// configurationOf returns what a provider block configures, or what a resource or data source asks for.
func (f *folder) configurationOf(declaration *syntax.Declaration) configuration {
	if declaration.Type == "provider" {
		return configuration{f.providerCalled(declaration.Labels[0]), declaration.Text("alias")}
	}
	if argument := declaration.Body.Attributes["provider"]; argument != nil {
		return f.configurationAt(argument.Expr)
	}
	localName, _, _ := strings.Cut(declaration.Labels[0], "_")
	return configuration{provider: f.providerCalled(localName)}
}

// hasForeignProvider reports whether a resource or data source has a type such as those that rows describe,
// but another provider, such as an in-house one, of which nothing is known.
func (f *folder) hasForeignProvider(declaration *syntax.Declaration) bool {
	if declaration.Type != "resource" && declaration.Type != "data" {
		return false
	}
	meant := f.knownProviders.OfType(declaration.Labels[0])
	return meant.Source != "" && f.knownProviders.Named(f.configurationOf(declaration).provider).Name != meant.Name
}

// ProviderType returns the provider that serves the resource: "aws", "google-beta", "acme/aws".
func (r *Resource) ProviderType() string { return r.Module.configurationOf(r.Declaration).provider }

// VariantOf returns the variant of a provider that serves the resource, or else that provider itself.
func (r *Resource) VariantOf(provider string) string {
	if variants := r.Module.knownProviders.Named(provider).Variants; variants != nil && slices.Contains(variants, r.ProviderType()) {
		return r.ProviderType()
	}
	return provider
}

// ProviderScope returns the arguments that its provider gives every resource to tell two objects of one name apart.
func (r *Resource) ProviderScope() []string { return r.Module.knownProviders.OfType(r.Type()).Scope }

// provider follows the providers arguments of module calls up to the configuration that the resource uses.
func (r *Resource) provider() (*Module, configuration) {
	m, used := r.Module, r.Module.configurationOf(r.Declaration)
	for ; m.Call != nil && !configures(m.providers[used]); m = m.Call.Module {
		if argument := m.Call.body.Attributes["providers"]; argument != nil {
			if passed, ok := argument.Expr.(*hclsyntax.ObjectConsExpr); ok {
				for _, item := range passed.Items {
					if m.configurationAt(item.KeyExpr) == used {
						used = m.Call.Module.configurationAt(item.ValueExpr)
						break
					}
				}
			}
		}
	}
	return m, used
}

// configures reports whether a provider block, which may be nil, has settings.
// One with nothing but an alias only declares that the caller passes a configuration.
func configures(block *syntax.Declaration) bool {
	if block == nil {
		return false
	}
	settings := len(block.Body.Blocks) + len(block.Body.Attributes)
	return settings > 1 || (settings == 1 && block.Body.Attributes["alias"] == nil)
}

// ProviderBlock returns the provider block that configures the resource, or nil.
func (r *Resource) ProviderBlock() *Instance {
	m, used := r.provider()
	return m.providerBlock(used)
}

func (m *Module) providerBlock(used configuration) *Instance {
	if m.providers[used] != nil {
		if instances := m.expand(m.providers[used]).instances; len(instances) > 0 {
			return instances[0]
		}
	}
	return nil
}

// ProviderIdentity is equal for instances that use one provider configuration, and so one account.
// A variant shares the configuration of its provider, unless their blocks disagree.
func (i *Instance) ProviderIdentity() Identity {
	m, used := i.provider()
	if main := (configuration{m.knownProviders.Named(used.provider).Name, used.alias}); main != used && !m.disagree(main, used) {
		used = main
	}
	identity := TextIdentity(used.provider + "." + used.alias)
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

// disagree reports whether two provider blocks may give one argument, such as the project, different values.
func (m *Module) disagree(a, b configuration) bool {
	first, second := m.providerBlock(a), m.providerBlock(b)
	return first != nil && second != nil && slices.ContainsFunc(first.Arguments(), func(mine Field) bool {
		theirs := second.Field(mine.Name)
		return mine.Name != "version" && !mine.IsNull() && !theirs.IsNull() && mine.Identity() != theirs.Identity()
	})
}
