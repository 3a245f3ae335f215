package config

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// addressesIn returns what the expressions in a body name, as written.
func addressesIn(body *hclsyntax.Body) []string {
	var addresses []string
	for _, argument := range body.Attributes {
		if template, ok := argument.Expr.(*hclsyntax.TemplateExpr); !ok || !template.IsStringLiteral() {
			addresses = append(addresses, addressesOf(argument)...)
		}
	}
	slices.Sort(addresses)
	for _, block := range body.Blocks {
		if body.Attributes[block.Type] == nil || block.Type == "lifecycle" {
			addresses = append(addresses, addressesIn(block.Body)...)
		}
	}
	return addresses
}

func addressesOf(argument *hclsyntax.Attribute) []string {
	var addresses []string
	for _, traversal := range referencesOf(argument) {
		address, _ := addressIn(traversal)
		addresses = append(addresses, address)
	}
	return addresses
}

// referencesOf returns the references in an argument, which may be nil.
func referencesOf(argument *hclsyntax.Attribute) []hcl.Traversal {
	if argument == nil {
		return nil
	}
	exprs := []hclsyntax.Expression{argument.Expr}
	if argument.Name == "depends_on" || argument.Name == "replace_triggered_by" {
		exprs = slices.Clone(syntax.Items(argument))
		for i := range exprs {
			exprs[i] = syntax.Unquote(exprs[i])
		}
	}
	var references []hcl.Traversal
	for _, expr := range exprs {
		references = append(references, expr.Variables()...)
	}
	return references
}

// namedBy returns the addresses that the block or local at an address names, as written.
func (f *folder) namedBy(address string) []string {
	addresses, known := f.dependencies[address]
	if known {
		return addresses
	}
	if name, ok := strings.CutPrefix(address, "local."); ok && f.Locals[name] != nil {
		addresses = addressesOf(f.Locals[name])
	} else if declaration := f.ByAddress[address]; declaration != nil && declaration.Type != "variable" {
		addresses = addressesIn(declaration.Body)
	}
	f.dependencies[address] = addresses
	return addresses
}

// Dependencies returns the addresses in the same module that Terraform orders before the resource, directly or not.
func (r *Resource) Dependencies() []string {
	seen := map[string]bool{}
	queue := []string{r.Declaration.Address}
	for i := 0; i < len(queue); i++ {
		for _, address := range r.Module.namedBy(queue[i]) {
			if !seen[address] {
				seen[address] = true
				queue = append(queue, address)
			}
		}
	}
	return queue[1:]
}

// DependsOn reports whether Terraform orders another resource of the same module before this one.
func (r *Resource) DependsOn(other *Resource) bool {
	return r.Module == other.Module && slices.Contains(r.Dependencies(), other.Declaration.Address)
}
