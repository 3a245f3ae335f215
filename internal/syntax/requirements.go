package syntax

import (
	"cmp"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Requirements are a module's version constraints.
type Requirements struct {
	Terraform []string
	// Providers is keyed by local name.
	Providers map[string]Requirement
	// Backend is set when the module says where its state is kept.
	Backend bool
}

// Requirement is one entry of required_providers.
type Requirement struct {
	Source      string
	Constraints []string
}

// Source returns the source address of the provider behind a local name.
func (r Requirements) Source(localName string) string {
	return cmp.Or(r.Providers[localName].Source, localName)
}

// ProviderAt names the provider at a source address. One of HashiCorp's and the built-in one go by their
// type, such as "aws", and any other by its namespace and type. The host is left out: OpenTofu's registry
// and private mirrors serve the same code under the same versions.
func ProviderAt(source string) string {
	_, address := splitHost(source)
	switch namespace, name := path.Split(address); namespace {
	// The last two held the providers that came with Terraform before 0.13.
	case "hashicorp/", "opentofu/", "builtin/", "-/", "terraform-providers/":
		return name
	}
	return address
}

// splitHost returns the host of a source address, which may be empty, and the rest, in lower case.
func splitHost(source string) (host, address string) {
	address = strings.ToLower(source)
	if strings.Count(address, "/") > 1 {
		host, address, _ = strings.Cut(address, "/")
	}
	return host, address
}

func (r *Requirements) add(terraform *hclsyntax.Block) {
	if constraint, ok := constraintText(argumentExpr(terraform.Body, "required_version")); ok {
		r.Terraform = append(r.Terraform, constraint)
	}
	for _, block := range terraform.Body.Blocks {
		r.Backend = r.Backend || block.Type == "backend" || block.Type == "cloud"
		if block.Type != "required_providers" {
			continue
		}
		for name, argument := range block.Body.Attributes {
			r.Providers[name] = requirementOf(argument.Expr)
		}
	}
}

func requirementOf(expr hclsyntax.Expression) Requirement {
	var requirement Requirement
	if constraint, ok := constraintText(expr); ok {
		requirement.Constraints = []string{constraint}
	}
	if object, ok := expr.(*hclsyntax.ObjectConsExpr); ok {
		for _, item := range object.Items {
			key, _ := Text(item.KeyExpr)
			if text, ok := Text(item.ValueExpr); ok && key == "source" {
				requirement.Source = text
			} else if ok && key == "version" {
				requirement.Constraints = []string{text}
			}
		}
	}
	return requirement
}

// addProviderBlocks takes the constraints that older code writes in provider blocks.
func (r *Requirements) addProviderBlocks(declarations []*Declaration) {
	for _, declaration := range declarations {
		if declaration.Type != "provider" {
			continue
		}
		if constraint, ok := constraintText(argumentExpr(declaration.Body, "version")); ok {
			requirement := r.Providers[declaration.Labels[0]]
			requirement.Constraints = append(requirement.Constraints, constraint)
			r.Providers[declaration.Labels[0]] = requirement
		}
	}
}

// constraintText also accepts a number, as Terraform does.
func constraintText(expr hclsyntax.Expression) (string, bool) {
	if literal, ok := expr.(*hclsyntax.LiteralValueExpr); ok && literal.Val.Type() == cty.Number {
		return literal.Val.AsBigFloat().Text('g', 10), true
	}
	return Text(expr)
}
