package config

import (
	"path/filepath"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// scope is where an expression is evaluated.
type scope struct {
	*Tree
	module *Module
	names  *binding
	// switchedOff is set inside a block that the inputs leave out. It sees the resources that are left out with it.
	switchedOff bool
	// template is set inside a template file, which sees only the names that it was given.
	template bool
}

// binding is a name such as each, count, or the variable of a for expression.
type binding struct {
	name string
	// item stands in for the name in a splat expression.
	item  *hclsyntax.AnonSymbolExpr
	value *Value
	outer *binding
}

func (s scope) with(name string, value *Value) scope {
	s.names = &binding{name: name, value: value, outer: s.names}
	return s
}

func (s scope) eval(expr hclsyntax.Expression) *Value {
	b := s.budget
	if b.nesting >= maxNesting {
		b.exceeded("expressions and references nest more than %d deep", maxNesting)
		return s.giveUp()
	}
	if !b.spend(1) {
		return s.giveUp()
	}
	b.nesting++
	value := s.evalOnce(expr)
	b.nesting--
	switch {
	case value.parts == nil:
	case len(value.parts.members) > maxMembers:
		b.exceeded("a collection has more than %d members", maxMembers)
		return s.giveUp()
	case value.parts.size > maxValueBytes:
		b.fits(float64(value.parts.size))
		return s.giveUp()
	}
	return value
}

func (s scope) evalNode(expr hclsyntax.Expression) *Value {
	switch expr := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		return s.asLiteral(fromPrimitive(expr.Val), expr)
	case *hclsyntax.ParenthesesExpr:
		return s.eval(expr.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return s.eval(expr.Wrapped)
	case *hclsyntax.TemplateExpr:
		return s.evalTemplate(expr)
	case *hclsyntax.TemplateJoinExpr:
		return s.evalTemplateJoin(expr)
	case *hclsyntax.ScopeTraversalExpr:
		return s.evalReference(expr.Traversal)
	case *hclsyntax.RelativeTraversalExpr:
		return s.traverse(s.eval(expr.Source), expr.Traversal)
	case *hclsyntax.IndexExpr:
		return s.index(s.eval(expr.Collection), s.eval(expr.Key))
	case *hclsyntax.TupleConsExpr:
		return s.asLiteral(tupleOf(s.evalAll(expr.Exprs)), expr)
	case *hclsyntax.ObjectConsExpr:
		return s.evalObject(expr)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(expr.Wrapped); name != "" && !expr.ForceNonLiteral {
			return s.asLiteral(text(name), expr)
		}
		return s.eval(expr.Wrapped)
	case *hclsyntax.ConditionalExpr:
		return s.evalConditional(expr)
	case *hclsyntax.BinaryOpExpr:
		return s.evalBinary(expr)
	case *hclsyntax.UnaryOpExpr:
		return s.operate(expr.Op, s.eval(expr.Val))
	case *hclsyntax.ForExpr:
		return s.evalFor(expr)
	case *hclsyntax.SplatExpr:
		return s.evalSplat(expr)
	case *hclsyntax.FunctionCallExpr:
		return s.evalCall(expr)
	case *hclsyntax.AnonSymbolExpr:
		for name := s.names; name != nil; name = name.outer {
			if name.item == expr {
				return name.value
			}
		}
	}
	return s.giveUp()
}

func (s scope) evalAll(exprs []hclsyntax.Expression) []*Value {
	values := make([]*Value, len(exprs))
	for i, expr := range exprs {
		values[i] = s.eval(expr)
	}
	return values
}

func (s scope) asLiteral(v *Value, expr hclsyntax.Expression) *Value {
	if !s.template {
		v.source = &Source{Range: expr.Range(), Expr: expr, identity: rangeIdentity(expr.Range())}
	}
	return v
}

func (s scope) evalObject(expr *hclsyntax.ObjectConsExpr) *Value {
	members := make([]member, len(expr.Items))
	for i, item := range expr.Items {
		members[i] = member{key: s.convert(s.eval(item.KeyExpr), cty.String), value: s.eval(item.ValueExpr)}
		if members[i].key.kind == nullKind {
			return s.fail(members[i].value)
		}
	}
	return s.asLiteral(collect(objectKind, members), expr)
}

func (s scope) traverse(v *Value, steps hcl.Traversal) *Value {
	for _, step := range steps {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			if v.kind.sequence() {
				return s.failLookup(v, text(step.Name))
			}
			v = s.index(v, text(step.Name))
		case hcl.TraverseIndex:
			v = s.index(v, fromPrimitive(step.Key))
		}
	}
	return v
}

func stepName(traversal hcl.Traversal, i int) string {
	if i < len(traversal) {
		switch step := traversal[i].(type) {
		case hcl.TraverseRoot:
			return step.Name
		case hcl.TraverseAttr:
			return step.Name
		}
	}
	return ""
}

// addressIn returns the address of what a reference names, and how many steps that takes.
func addressIn(traversal hcl.Traversal) (string, int) {
	root, name := traversal.RootName(), stepName(traversal, 1)
	switch root {
	case "data", "ephemeral":
		return root + "." + name + "." + stepName(traversal, 2), 3
	case "resource":
		return name + "." + stepName(traversal, 2), 3
	}
	return root + "." + name, 2
}

func (s scope) evalReference(traversal hcl.Traversal) *Value {
	for name := s.names; name != nil; name = name.outer {
		if name.name == traversal.RootName() {
			return s.traverse(name.value, traversal[1:])
		}
	}
	address, steps := addressIn(traversal)
	if s.template || steps > len(traversal) {
		return s.giveUp()
	}
	var value *Value
	switch address {
	case "path.module", "path.root", "path.cwd":
		value = s.path(address)
	case "terraform.workspace", "terraform.env":
		value = s.workspace
	default:
		value = s.module.valueOf(namedValue{address, s.switchedOff})
	}
	return s.traverse(value, traversal[steps:])
}

func (s scope) path(address string) *Value {
	switch {
	case s.general && address == "path.module":
		return unknownInput(TextIdentity(address).With(TextIdentity(s.module.Dir)), neverEmpty)
	case s.general:
		return unknownInput(TextIdentity(address), neverEmpty)
	case address == "path.module":
		return text(s.module.relativeDir())
	case address == "path.root":
		return text(".")
	}
	return text(filepath.ToSlash(s.files.Abs(s.Root.Dir)))
}

func (s scope) evalConditional(expr *hclsyntax.ConditionalExpr) *Value {
	condition := s.eval(expr.Condition)
	holds, decided := condition.Bool()
	if !decided && condition.kind != unknownKind {
		return s.fail(condition)
	}
	branch := func(branch hclsyntax.Expression, taken bool) *Value {
		if decided && taken {
			return s.eval(branch)
		}
		value, outcome := s.catchFailures(func() *Value { return s.eval(branch) })
		if !decided && outcome != Yes {
			s.possibleFailures++
		}
		return value
	}
	ifTrue, ifFalse := branch(expr.TrueResult, holds), branch(expr.FalseResult, !holds)

	var result *Value
	if decided {
		taken, other := ifTrue, ifFalse
		if !holds {
			taken, other = other, taken
		}
		result = s.unified(taken, other).via(route{by: condition})
	} else {
		result = s.mergeManyCandidates(oneOf([]member{
			{value: s.unified(ifTrue, ifFalse).via(route{by: condition}), when: isTrue(condition)},
			{value: s.unified(ifFalse, ifTrue).via(route{by: condition}), when: not(isTrue(condition))},
		})).from(opConditional, outline, condition)
		result.identity = result.Identity().With(ifTrue.Identity(), ifFalse.Identity())
	}
	result.choice = &choice{condition: condition, ifTrue: ifTrue, ifFalse: ifFalse}
	return result
}

// unified converts one branch of a conditional to the type that it has in common with the other.
func (t *Tree) unified(v, other *Value) *Value {
	if v.kind == unknownKind || other.kind == unknownKind || other.kind == nullKind || (v.kind == other.kind && v.parts == nil) {
		return v.marked(typedMark)
	}
	if t.budget.spend((v.size() + other.size()) / (4 * nodeSize)) {
		if ty, ok := unify([]*Value{v, other}); ok && !ty.Equals(v.ctyType()) {
			if converted, outcome := t.catchFailures(func() *Value { return t.convert(v, ty) }); outcome != No {
				v = converted
			}
		}
	}
	return v.marked(typedMark)
}
