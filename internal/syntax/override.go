package syntax

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// override merges an override file into the module, as Terraform does.
func (m *Module) override(file *File) {
	// The file's own constraints add up, and take the place of all earlier ones.
	earlier := m.Requirements.Terraform
	m.Requirements.Terraform = nil
	for _, block := range file.Body.Blocks {
		switch block.Type {
		case "locals", "terraform":
			m.add(block)
		case "resource", "data", "action", "module", "variable", "output", "provider":
			m.overrideDeclaration(block)
		}
	}
	if m.Requirements.Terraform == nil {
		m.Requirements.Terraform = earlier
	}
}

func (m *Module) overrideDeclaration(block *hclsyntax.Block) {
	base := m.ByAddress[addressOf(block)]
	if base == nil {
		// A provider's default configuration is there, and empty, even if no block is written.
		if block.Type == "provider" && block.Body.Attributes["alias"] == nil {
			m.add(block)
		}
		return
	}
	if block.Type == "variable" {
		if !base.Overridden {
			base.OriginalType, base.TypeBesideDefault = base.Body.Attributes["type"], base.Body.Attributes["type"]
		}
		if block.Body.Attributes["default"] != nil {
			base.TypeBesideDefault = block.Body.Attributes["type"]
		}
	}
	base.Block, base.Overridden = merged(base.Block, block), true
}

// merged applies an override: an argument replaces its namesake, nested blocks replace
// all of their type, and a resource's lifecycle is merged argument by argument.
func merged(base, override *hclsyntax.Block) *hclsyntax.Block {
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}, SrcRange: base.Body.SrcRange}
	maps.Copy(body.Attributes, base.Body.Attributes)
	replaced := map[string]bool{}
	var added []*hclsyntax.Block
	for _, block := range override.Body.Blocks {
		name := BlockType(block)
		if !overrideApplies(base, override, name) {
			continue
		}
		if name == "lifecycle" && base.Type == "resource" {
			block = merged(cmp.Or(FirstBlock(base.Body, name), &hclsyntax.Block{Type: name, Body: &hclsyntax.Body{}}), block)
		}
		replaced[name], added = true, append(added, block)
		delete(body.Attributes, name)
	}
	for name, argument := range override.Body.Attributes {
		if overrideApplies(base, override, name) {
			replaced[name], body.Attributes[name] = true, argument
		}
	}
	kept := slices.DeleteFunc(slices.Clone(base.Body.Blocks), func(block *hclsyntax.Block) bool { return replaced[BlockType(block)] })
	body.Blocks = slices.Concat(kept, added)
	result := *base
	result.Body = body
	return &result
}

// overrideApplies reports whether Terraform takes an argument, or the blocks of a type, from an override. It silently
// ignores the others.
func overrideApplies(base, override *hclsyntax.Block, name string) bool {
	argument := override.Body.Attributes[name]
	switch {
	case base.Type == "lifecycle" && name == "ignore_changes":
		return IgnoresAll(argument) || (len(Items(argument)) > 0 && !IgnoresAll(base.Body.Attributes[name]))
	case base.Type == "lifecycle":
		return name == "create_before_destroy" || name == "prevent_destroy" || name == "action_trigger"
	case name == "lifecycle":
		return base.Type == "resource"
	case base.Type == "module" && name == "providers":
		passed, ok := argumentExpr(override.Body, name).(*hclsyntax.ObjectConsExpr)
		return ok && len(passed.Items) > 0
	}
	return name != "depends_on"
}

// IgnoresAll reports whether an ignore_changes argument, which may be nil, is the keyword all.
func IgnoresAll(argument *hclsyntax.Attribute) bool {
	return argument != nil && hcl.ExprAsKeyword(Unquote(argument.Expr)) == "all"
}
