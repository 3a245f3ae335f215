package syntax

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
)

// IsVarFile reports whether a file of this name holds values of variables.
func IsVarFile(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".tfvars")
}

// ParseVarFile returns the expression that a var file gives each variable.
// If Terraform would refuse the file, it returns nil and the line at fault.
func ParseVarFile(name string, source []byte) (values map[string]hclsyntax.Expression, faultyLine int) {
	parse := hcljson.Parse
	if !IsJSON(name) {
		parse = func(source []byte, name string) (*hcl.File, hcl.Diagnostics) {
			return hclsyntax.ParseConfig(source, name, hcl.InitialPos)
		}
	}
	file, diags := parse(source, name)
	if diags.HasErrors() {
		return nil, FirstLine(diags)
	}
	arguments, diags := file.Body.JustAttributes()
	values = map[string]hclsyntax.Expression{}
	for variable, argument := range arguments {
		expr, native := argument.Expr.(hclsyntax.Expression)
		if !native {
			expr = fromJSON(argument.Expr, asPlainText)
		}
		values[variable], diags = expr, append(diags, refuseNonConstant(expr)...)
	}
	if diags.HasErrors() {
		return nil, FirstLine(diags)
	}
	return values, 0
}

// refuseNonConstant finds references and function calls, which a var file may not have.
func refuseNonConstant(expr hclsyntax.Expression) hcl.Diagnostics {
	refuse := func(at hcl.Range) hcl.Diagnostics { return hcl.Diagnostics{{Severity: hcl.DiagError, Subject: &at}} }
	if references := expr.Variables(); len(references) > 0 {
		return refuse(references[0].SourceRange())
	}
	return hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok {
			return refuse(call.NameRange)
		}
		return nil
	})
}

// FirstLine returns the first line that has an error. The text of an error may quote the file, so messages give only the line.
func FirstLine(diags hcl.Diagnostics) int {
	first := 0
	for _, diag := range diags {
		if diag.Subject != nil && (first == 0 || diag.Subject.Start.Line < first) {
			first = diag.Subject.Start.Line
		}
	}
	return max(first, 1)
}
