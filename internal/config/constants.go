package config

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// TextFunction is a function from texts to a text that Terraform does not have. It reports whether it has a result.
type TextFunction func(args []string) (string, bool)

// Constants evaluates the expressions of a file that is no part of a module: a var file or a Terragrunt unit.
// Only locals and pure functions have a value there. All else is unknown, data files included.
type Constants struct{ module *Module }

// NewConstants returns an evaluator for a file of size bytes, with the file's locals and any functions besides Terraform's.
func NewConstants(size int, locals hclsyntax.Attributes, functions map[string]TextFunction) Constants {
	t := newTree(nil, nil, nil)
	t.general, t.budget, t.textFunctions = true, newBudget(size), functions
	t.Root = &Module{tree: t, folder: &folder{Module: &syntax.Module{Locals: locals}}, Existence: Existence{Presence: Present}}
	return Constants{t.Root}
}

// Shallow reports whether the brackets of a text nest little enough for a recursive parser.
func Shallow(text []byte) bool { return newBudget(0).shallow(string(text)) }

// Evaluate returns the value of an expression, and whether Terraform could evaluate it.
func (c Constants) Evaluate(expr hclsyntax.Expression) (*Input, bool) {
	t, outcome := c.module.tree, Yes
	value := t.separately(c.module, expr.Range(), func() (value *Value) {
		value, outcome = t.catchFailures(func() *Value { return c.module.scope().eval(expr) })
		return value
	})
	return newInput(value, expr.Range()), outcome != No
}

// Entry returns the value that a map has under a key, or nil if it is sure to have none.
func (c Constants) Entry(of *Input, key string) *Input {
	if of.value.kind.mapping() {
		if m, found := of.value.find(key); found {
			return newInput(m.value, of.at)
		}
		return nil
	}
	t := c.module.tree
	return newInput(t.separately(c.module, hcl.Range{}, func() *Value { return t.indexOrNull(of.value, text(key)) }), of.at)
}

// Exceeded reports whether an expression was past a limit.
func (c Constants) Exceeded() bool { return len(c.module.tree.budget.limits) > 0 }

func (t *Tree) callText(function TextFunction, args []*Value) *Value {
	texts := make([]string, len(args))
	for i, arg := range args {
		if !arg.IsString() {
			return t.giveUp(args...)
		}
		texts[i] = arg.string()
	}
	if result, ok := function(texts); ok {
		return text(result)
	}
	return t.giveUp(args...)
}
