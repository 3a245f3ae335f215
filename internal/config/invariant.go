package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// invariant is an expression inside a repeated block or a loop. Where it does not name the
// instance or the element, as the splat in element(aws_subnet.a[*].id, count.index), it is evaluated once.
type invariant struct {
	// varies is set once the expression is known to differ from one round to the next.
	varies bool
	value  *Value
	// failures and possibleFailures are what the evaluation added to the tree's counters. A try() around the expression has
	// to see them each time.
	failures, possibleFailures int
}

type invariantKey struct {
	module      *Module
	expr        hclsyntax.Expression
	switchedOff bool
}

func (s scope) evalOnce(expr hclsyntax.Expression) *Value {
	if s.names == nil || s.template || !mayBeCostly(expr) || s.inSplat() {
		return s.evalNode(expr)
	}
	key := invariantKey{s.module, expr, s.switchedOff}
	known := s.invariants[key]
	switch {
	case known == nil:
		// Most expressions are evaluated only once, and are not worth a closer look.
		s.invariants[key] = &invariant{}
		return s.evalNode(expr)
	case known.value != nil:
		s.failures, s.possibleFailures = s.failures+known.failures, s.possibleFailures+known.possibleFailures
		return known.value
	case known.varies || slices.ContainsFunc(expr.Variables(), s.binds):
		known.varies = true
		return s.evalNode(expr)
	}
	failures, possibleFailures := s.failures, s.possibleFailures
	value := s.evalNode(expr)
	if known.varies = value.Impure(); !known.varies {
		known.value, known.failures, known.possibleFailures = value, s.failures-failures, s.possibleFailures-possibleFailures
	}
	return value
}

func mayBeCostly(expr hclsyntax.Expression) bool {
	switch expr.(type) {
	case *hclsyntax.SplatExpr, *hclsyntax.ForExpr, *hclsyntax.FunctionCallExpr, *hclsyntax.ConditionalExpr,
		*hclsyntax.ObjectConsExpr, *hclsyntax.TupleConsExpr:
		return true
	}
	return false
}

func (s scope) binds(reference hcl.Traversal) bool {
	for name := s.names; name != nil; name = name.outer {
		if name.name == reference.RootName() {
			return true
		}
	}
	return false
}

// inSplat reports whether an expression may read the element of a splat, which has no name.
func (s scope) inSplat() bool {
	for name := s.names; name != nil; name = name.outer {
		if name.item != nil {
			return true
		}
	}
	return false
}
