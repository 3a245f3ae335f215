package syntax

import (
	"cmp"
	"path"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

const terraformRegistry, openTofuRegistry = "registry.terraform.io/", "registry.opentofu.org/"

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

// Provider returns the provider behind a local name, as ProviderAt names it.
func (r Requirements) Provider(localName string) string {
	return ProviderAt(cmp.Or(r.Providers[localName].Source, localName))
}

// ProviderAt names the provider at a source address. One of HashiCorp's, the built-in one and PagerDuty's go by their
// type, such as "aws". Any other goes by its namespace and type, after its host unless that is a public registry.
func ProviderAt(source string) string {
	source = strings.ToLower(source)
	// OpenTofu's registry serves builds of the same code under the same versions.
	for _, host := range []string{terraformRegistry, openTofuRegistry} {
		source = strings.TrimPrefix(source, host)
	}
	switch namespace, name := path.Split(source); namespace {
	// The last two held the providers that came with Terraform before 0.13.
	case "hashicorp/", "opentofu/", "terraform.io/builtin/", "-/", "terraform-providers/":
		return name
	}
	if source == "pagerduty/pagerduty" {
		return "pagerduty"
	}
	return source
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

// Lock is what a dependency lock file says.
type Lock struct {
	// Versions has the releases of each provider, as ProviderAt names it: one for each public registry that it is locked from.
	Versions map[string][]string
	// OpenTofu is set when the file names OpenTofu's registry and not Terraform's.
	OpenTofu bool
}

// ParseLock reads a dependency lock file. One that does not parse locks nothing.
func ParseLock(source []byte) *Lock {
	lock := &Lock{Versions: map[string][]string{}}
	file, diags := hclsyntax.ParseConfig(source, ".terraform.lock.hcl", hcl.InitialPos)
	body, ok := file.Body.(*hclsyntax.Body)
	if diags.HasErrors() || !ok {
		return lock
	}
	hosts := map[string]bool{}
	for _, block := range body.Blocks {
		if version, ok := Text(argumentExpr(block.Body, "version")); ok && block.Type == "provider" && len(block.Labels) == 1 {
			provider := ProviderAt(block.Labels[0])
			lock.Versions[provider] = append(lock.Versions[provider], version)
			hosts[strings.SplitAfter(block.Labels[0], "/")[0]] = true
		}
	}
	lock.OpenTofu = hosts[openTofuRegistry] && !hosts[terraformRegistry]
	return lock
}
