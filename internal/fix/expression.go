package fix

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// ExpressionsSince is the first release of Terraform that takes an expression outside quotes.
const ExpressionsSince = "0.12.0"

// Replace gives an argument another expression, as HCL.
func Replace(field config.Field, expression string) Fix {
	if !field.Whole() {
		return Fix{}
	}
	// The place includes the space after "=", so that this edit wins over a respelling of the old value.
	argument := field.Argument()
	return ReplaceIn(field, between(argument.SrcRange.Filename, argument.EqualsRange.End.Byte, argument.SrcRange.End.Byte), " "+expression)
}

// ReplaceForAll is Replace with an expression that also suits the instances without the fault. That is never safe.
func ReplaceForAll(field config.Field, expression string) Fix {
	replaced := Replace(field, expression)
	if !replaced.Exists() || field.Block.Instance.Module.Tree().TerraformHas(ExpressionsSince) == config.No {
		return Fix{}
	}
	return single(edit{change: replaced.edits[0].change})
}

// ReplaceIfTolerated is Replace with an expression that also suits some blocks without the fault. The rule has to call
// Pass.Tolerate for each of those blocks. The fix is never safe.
func ReplaceIfTolerated(field config.Field, expression string) Fix {
	replaced := Replace(field, expression)
	if replaced.Exists() {
		replaced.edits[0].tolerated = true
	}
	return replaced.Unsafe()
}

// Compute puts an expression, given as HCL, in the place of the string that the field's value is written as.
// That is never safe, since what carries the value may have to be known in the plan.
func Compute(field config.Field, expression string) Fix {
	computed := substitute(field, expression, keepsShape)
	if computed.Exists() {
		computed.edits[0].unknownUntilApply = true
	}
	return computed
}

// Unset puts null in the place of the string that the field's value is written as. That is never safe.
func Unset(field config.Field) Fix { return substitute(field, "null", changesShape) }

func substitute(field config.Field, expression string, shape shapeEffect) Fix {
	l, ok := literalOf(field)
	old, _ := field.Text()
	// A variable's declaration cannot call a function, and its default may be the only thing that keeps null out.
	if !ok || l.json || !l.matches(old) || field.InDefault() {
		return Fix{}
	}
	// The place of a respelling has line numbers and this one has none. So two edits of one string do not cancel each other,
	// and are made in successive passes.
	return l.edit(between(l.Range.Filename, l.Range.Start.Byte, l.Range.End.Byte), expression, shape).Unsafe()
}
