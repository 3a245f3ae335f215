package config

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

func (s scope) evalTemplate(expr *hclsyntax.TemplateExpr) *Value {
	if literal, ok := syntax.Text(expr); ok && (len(expr.Parts) != 1 || expr.IsStringLiteral()) {
		return s.asLiteral(text(literal), expr)
	}
	parts := make([]*Value, len(expr.Parts))
	for i, part := range expr.Parts {
		if literal, ok := part.(*hclsyntax.LiteralValueExpr); ok {
			parts[i] = fromPrimitive(literal.Val)
		} else {
			parts[i] = s.eval(part)
		}
	}
	result := s.concatenate(parts)
	if !s.template && result.operation.name == opTemplate {
		result.operation.template = expr
	}
	return result
}

func (s scope) evalTemplateJoin(expr *hclsyntax.TemplateJoinExpr) *Value {
	tuple := s.eval(expr.Tuple)
	if !tuple.kind.sequence() {
		return s.giveUp(tuple)
	}
	parts := make([]*Value, len(tuple.parts.members))
	for i, m := range tuple.parts.members {
		parts[i] = m.value
	}
	return s.concatenate(parts).via(route{by: tuple})
}

func (t *Tree) concatenate(parts []*Value) *Value {
	known, size := true, 0
	for _, part := range parts {
		if part.kind == nullKind || part.kind > boolKind {
			return t.fail(parts...)
		}
		known = known && part.kind != unknownKind
		size += len(part.string())
	}
	if !known {
		result := &Value{nullability: neverNull}
		if size > 0 {
			result.nullability = neverEmpty
		}
		return result.from(opTemplate, whole, parts...)
	}
	if !t.budget.fits(float64(size)) {
		return t.giveUp(parts...)
	}
	var joined strings.Builder
	joined.Grow(size)
	for _, part := range parts {
		content, ok := part.Text()
		if !ok {
			return t.giveUp(parts...)
		}
		joined.WriteString(content)
	}
	return text(joined.String()).from(opTemplate, whole, parts...)
}
