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
	exprs := []hclsyntax.Expression{argument.Expr}
	if argument.Name == "depends_on" || argument.Name == "replace_triggered_by" {
		exprs = slices.Clone(syntax.Items(argument))
		for i := range exprs {
			exprs[i] = syntax.Unquote(exprs[i])
		}
	}
	var addresses []string
	for _, expr := range exprs {
		for _, traversal := range expr.Variables() {
			address, _ := addressIn(traversal)
			addresses = append(addresses, address)
		}
	}
	return addresses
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

// Deferral is why a data source is read during apply whenever something else has a pending change.
type Deferral struct {
	// Owner is the data source or the module call that has the cause.
	Owner *Resource
	// Range is the depends_on argument, or the argument with the reference.
	Range hcl.Range
	// On is the address of what it waits for.
	On string
	// Explicit is set for depends_on, and unset for a direct reference to a managed resource.
	Explicit bool
}

// Deferral returns the strongest reason for which a data source waits for the apply.
func (r *Resource) Deferral() (Deferral, bool) { return r.deferral(map[*Resource]bool{}) }

func (r *Resource) deferral(seen map[*Resource]bool) (Deferral, bool) {
	if seen[r] {
		return Deferral{}, false
	}
	seen[r] = true
	owners := []*Resource{r}
	for call := r.Module.Call; call != nil; call = call.Module.Call {
		owners = append(owners, call.Resource)
	}
	for _, owner := range owners {
		argument := owner.Declaration.Body.Attributes["depends_on"]
		if argument == nil {
			continue
		}
		for _, address := range addressesOf(argument) {
			if owner.Module.mayChange(address, seen) {
				return Deferral{Owner: owner, Range: argument.SrcRange, On: address, Explicit: true}, true
			}
		}
	}
	for _, argument := range syntax.Arguments(r.Declaration.Body) {
		for _, address := range addressesOf(argument) {
			target := r.Module.ByAddress[address]
			if target != nil && target.Type == "resource" && argument.Name != "count" && argument.Name != "for_each" && r.Module.mayChange(address, seen) {
				return Deferral{Owner: r, Range: argument.SrcRange, On: address}, true
			}
		}
	}
	return Deferral{}, false
}

// mayChange reports whether an entry of depends_on leads to a managed resource.
func (m *Module) mayChange(address string, seen map[*Resource]bool) bool {
	switch declaration := m.ByAddress[address]; {
	case declaration == nil || declaration.Type == "variable":
		return slices.ContainsFunc(m.named(address, false).Ingredients(false), func(i Ingredient) bool {
			return i.Reference != nil && i.Reference.Instance.Managed()
		})
	case declaration.Type == "data":
		_, deferred := m.Resource(address).deferral(seen)
		return deferred
	case declaration.Type == "module" && m.children[declaration] != nil:
		return len(m.Resource(address).instances) > 0 && slices.ContainsFunc(m.children[declaration].subtree(), (*folder).mayManage)
	}
	return len(m.Resource(address).instances) > 0
}

func (f *folder) mayManage() bool {
	return slices.ContainsFunc(f.Declarations, func(declaration *syntax.Declaration) bool {
		return declaration.Type == "resource" || (declaration.Type == "module" && f.children[declaration] == nil)
	})
}
