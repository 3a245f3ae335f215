// Package remedy has the advice and the fixes for a value that has to be written in another form. Rows and checks share them.
package remedy

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Respelling returns the reason and the advice for a value that is stored as another text.
func Respelling(field config.Field, stored string) (reason, advice string) {
	reason, advice = "is read back in another form", "write it as the state has it"
	if field.MayQuote(stored) {
		reason, advice = "is read back as "+field.Quote(stored), write(field, stored)
	}
	if MayBeTyped(field) {
		advice = "convert it to that text " + AtArgument(field)
	}
	return reason, advice
}

// write is the advice to give a field another text.
func write(field config.Field, text string) string {
	if computedBy, _ := field.Function(); computedBy != "" {
		return "make the expression give " + field.Quote(text)
	}
	return "write " + field.Quote(text)
}

// MayBeTyped reports whether the value may pass through a variable of type number or bool, which would refuse another text.
func MayBeTyped(field config.Field) bool {
	_, isNumber := field.Number()
	_, isBool := field.Bool()
	if (!isNumber && !isBool) || field.Key == field.Value || (field.Argument() != nil && len(field.Argument().Expr.Variables()) == 0) {
		return false
	}
	if computedBy, _ := field.Function(); computedBy != "" {
		return !field.IsString()
	}
	source, written := field.Literal()
	if !written || !field.IsString() {
		return true
	}
	_, quoted := syntax.Text(source.Expr)
	return !quoted
}

// Respell is fix.Respell for a literal that can hold any text.
func Respell(field config.Field, stored string) fix.Fix {
	if MayBeTyped(field) {
		return fix.Fix{}
	}
	return fix.Respell(field, stored)
}

// AtArgument names the place of an edit that is not where the finding stands.
func AtArgument(field config.Field) string {
	return fmt.Sprintf("at %s:%d", filepath.ToSlash(field.Range().Filename), field.Range().Start.Line)
}

// Converting is the Advise of a string argument that is often given a number or a bool.
// The expression has VALUE in the place of what the argument is given now.
func Converting(expression string) func(config.Field, string) string {
	return func(field config.Field, stored string) string {
		if !MayBeTyped(field) {
			_, advice := Respelling(field, stored)
			return advice
		}
		given := "VALUE"
		if field.Whole() {
			if reference, isReference := field.Argument().Expr.(*hclsyntax.ScopeTraversalExpr); isReference {
				given = field.Block.Text(reference)
			}
		}
		return fmt.Sprintf("convert it %s, as in %s = %s", AtArgument(field), field.Name, strings.ReplaceAll(expression, "VALUE", given))
	}
}

// NoFix is the Fix of a row whose stored form may not be what the user meant.
func NoFix(config.Field, string) fix.Fix { return fix.Fix{} }

// PadTime respells a literal. Any other value is padded at the argument, which leaves a time with two digits as it is.
func PadTime(field config.Field, stored string) fix.Fix {
	if respelt := Respell(field, stored); respelt.Exists() || !field.Whole() {
		return respelt
	}
	return fix.ReplaceForAll(field, fmt.Sprintf(`format("%%0%ds", %s)`, len(stored), field.Block.Text(field.Argument().Expr)))
}
