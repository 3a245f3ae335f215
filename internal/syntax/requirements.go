package syntax

import (
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Requirements are a module's version constraints.
type Requirements struct {
	Terraform []string
	// Providers is keyed by local name.
	Providers map[string]Requirement
}

// Requirement is one entry of required_providers.
type Requirement struct {
	Source      string
	Constraints []string
}

// ProviderType returns the last part of the source address behind a local name, such as "aws".
func (r Requirements) ProviderType(localName string) string {
	if source := r.Providers[localName].Source; source != "" {
		return strings.ToLower(path.Base(source))
	}
	return localName
}

func (r *Requirements) add(terraform *hclsyntax.Block) {
	if constraint, ok := constraintText(argumentExpr(terraform.Body, "required_version")); ok {
		r.Terraform = append(r.Terraform, constraint)
	}
	for _, block := range terraform.Body.Blocks {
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

// LockedVersions reads a dependency lock file into versions by provider type.
// A file that does not parse locks nothing.
func LockedVersions(source []byte) map[string]string {
	locked := map[string]string{}
	file, diags := hclsyntax.ParseConfig(source, ".terraform.lock.hcl", hcl.InitialPos)
	body, ok := file.Body.(*hclsyntax.Body)
	if diags.HasErrors() || !ok {
		return locked
	}
	for _, block := range body.Blocks {
		if version, ok := Text(argumentExpr(block.Body, "version")); ok && block.Type == "provider" && len(block.Labels) == 1 {
			locked[strings.ToLower(path.Base(block.Labels[0]))] = version
		}
	}
	return locked
}
