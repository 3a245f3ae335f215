package syntax

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Declaration is a top-level block, with its overrides merged in.
type Declaration struct {
	*hclsyntax.Block
	// Address is how expressions refer to it: "var.x", "aws_vpc.main", "data.aws_vpc.main", "module.x".
	Address string
	// Overridden is set when an override file has a part in it, so that no one block is the whole of it.
	Overridden bool
	// OriginalType and TypeBesideDefault are set for an overridden variable: its type argument
	// outside the override files, and that of the block which gives the default. Either may be nil.
	OriginalType, TypeBesideDefault *hclsyntax.Attribute
	// Redeclared is set when another block has the address. Terraform refuses such a folder, so its files are not used together.
	Redeclared bool
}

// Module is what one folder declares.
type Module struct {
	Files        map[string]*File
	Declarations []*Declaration
	ByAddress    map[string]*Declaration
	Locals       map[string]*hclsyntax.Attribute
	Requirements Requirements
}

// Load parses a folder's files, given by name.
func Load(sources map[string][]byte, parse Parser) *Module {
	module := &Module{
		Files:        map[string]*File{},
		ByAddress:    map[string]*Declaration{},
		Locals:       map[string]*hclsyntax.Attribute{},
		Requirements: Requirements{Providers: map[string]Requirement{}},
	}
	files := parseAll(sources, parse)
	for _, file := range files {
		module.Files[file.Name] = file
		if !isOverride(file.Name) {
			for _, block := range file.Body.Blocks {
				module.add(block)
			}
		}
	}
	for _, file := range files {
		if isOverride(file.Name) {
			module.override(file)
		}
	}
	module.Requirements.addProviderBlocks(module.Declarations)
	return module
}

func (m *Module) add(block *hclsyntax.Block) {
	switch {
	case len(block.Labels) != labelCounts[block.Type]:
	case block.Type == "locals":
		maps.Copy(m.Locals, block.Body.Attributes)
	case block.Type == "terraform":
		m.Requirements.add(block)
	default:
		declaration := &Declaration{Block: block, Address: addressOf(block)}
		if earlier := m.ByAddress[declaration.Address]; earlier != nil {
			earlier.Redeclared, declaration.Redeclared = true, true
		}
		m.Declarations = append(m.Declarations, declaration)
		m.ByAddress[declaration.Address] = declaration
	}
}

func addressOf(block *hclsyntax.Block) string {
	labels := strings.Join(block.Labels, ".")
	switch block.Type {
	case "resource":
		return labels
	case "variable":
		return "var." + labels
	case "provider":
		if alias := block.Body.Attributes["alias"]; alias != nil {
			name, _ := Text(alias.Expr)
			labels += "." + name
		}
	}
	return block.Type + "." + labels
}

func argumentExpr(body *hclsyntax.Body, name string) hclsyntax.Expression {
	if argument := body.Attributes[name]; argument != nil {
		return argument.Expr
	}
	return nil
}

// Text returns the value of an argument that is a string literal, or "".
func (d *Declaration) Text(name string) string {
	text, _ := Text(argumentExpr(d.Body, name))
	return text
}

// CallsOf returns the module's calls of some functions.
func (m *Module) CallsOf(functions ...string) []*hclsyntax.FunctionCallExpr {
	var calls []*hclsyntax.FunctionCallExpr
	for _, file := range m.Files {
		if slices.ContainsFunc(functions, func(name string) bool { return bytes.Contains(file.Bytes, []byte(name)) }) {
			_ = hclsyntax.VisitAll(file.Body, func(node hclsyntax.Node) hcl.Diagnostics {
				if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && slices.Contains(functions, strings.TrimPrefix(call.Name, "core::")) {
					calls = append(calls, call)
				}
				return nil
			})
		}
	}
	return calls
}
