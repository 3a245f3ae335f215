package config

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// declaredType is a variable's type constraint. Unlike typeexpr's own, its defaults know where they are written.
type declaredType struct {
	ty          cty.Type
	element     *declaredType
	attributes  map[string]*declaredType
	positions   []*declaredType
	optional    bool
	fallback    *Value
	hasDefaults bool
}

func (m *Module) declaredType(variable *syntax.Declaration) *declaredType {
	if declared, ok := m.tree.types[variable]; ok {
		return declared
	}
	constraint := variable.Body.Attributes["type"]
	declared := m.typeOf(constraint)
	if original := variable.OriginalType; variable.Overridden && original != constraint {
		// Terraform takes the type from an override file, but keeps the original's defaults of optional attributes.
		declared.takeDefaults(m.typeOf(original))
	}
	m.tree.types[variable] = declared
	return declared
}

func (m *Module) typeOf(constraint *hclsyntax.Attribute) *declaredType {
	if constraint != nil {
		expr := syntax.Unquote(constraint.Expr)
		switch hcl.ExprAsKeyword(expr) {
		case "list":
			return &declaredType{ty: cty.List(cty.DynamicPseudoType)}
		case "map":
			return &declaredType{ty: cty.Map(cty.DynamicPseudoType)}
		}
		if ty, _, diags := typeexpr.TypeConstraintWithDefaults(expr); !diags.HasErrors() {
			return m.describe(expr, ty)
		}
	}
	return &declaredType{ty: cty.DynamicPseudoType}
}

// takeDefaults replaces the type's defaults by those that another type, which may be nil, has at the same places.
func (d *declaredType) takeDefaults(other *declaredType) {
	if d == nil {
		return
	}
	other = cmp.Or(other, &declaredType{})
	d.fallback, d.hasDefaults = other.fallback, other.hasDefaults
	d.element.takeDefaults(other.element)
	for name, attribute := range d.attributes {
		attribute.takeDefaults(other.attributes[name])
	}
	for i, position := range d.positions {
		if i < len(other.positions) {
			position.takeDefaults(other.positions[i])
		} else {
			position.takeDefaults(nil)
		}
	}
}

// describe walks a type expression beside the type that typeexpr made of it.
func (m *Module) describe(expr hclsyntax.Expression, ty cty.Type) *declaredType {
	declared := &declaredType{ty: ty}
	call, ok := syntax.Unwrap(expr).(*hclsyntax.FunctionCallExpr)
	if !ok {
		return declared
	}
	include := func(inner hclsyntax.Expression, innerType cty.Type) *declaredType {
		part := m.describe(inner, innerType)
		declared.hasDefaults = declared.hasDefaults || part.hasDefaults || part.fallback != nil
		return part
	}
	if call.Name == "optional" {
		declared = m.describe(call.Args[0], ty)
		declared.optional = true
		if len(call.Args) > 1 {
			declared.fallback = m.tree.conform(m.scope().eval(call.Args[1]), declared)
		}
		return declared
	}
	switch argument := call.Args[0].(type) {
	case *hclsyntax.ObjectConsExpr:
		declared.attributes = map[string]*declaredType{}
		for _, item := range argument.Items {
			if name, _ := syntax.Text(item.KeyExpr); ty.HasAttribute(name) {
				declared.attributes[name] = include(item.ValueExpr, ty.AttributeType(name))
			}
		}
	case *hclsyntax.TupleConsExpr:
		for i, item := range argument.Exprs {
			declared.positions = append(declared.positions, include(item, ty.TupleElementType(i)))
		}
	default:
		if ty.IsCollectionType() {
			declared.element = include(argument, ty.ElementType())
		}
	}
	return declared
}

// eachDefault visits the defaults of the optional attributes inside the type, at any depth.
func (d *declaredType) eachDefault(visit func(*Value)) {
	if !d.hasDefaults {
		return
	}
	for _, part := range slices.Concat([]*declaredType{d.element}, d.positions, slices.Collect(maps.Values(d.attributes))) {
		if part != nil && part.fallback != nil {
			visit(part.fallback)
		}
		if part != nil {
			part.eachDefault(visit)
		}
	}
}

// conform applies a type's defaults and converts to it.
func (t *Tree) conform(v *Value, declared *declaredType) *Value {
	if declared.ty == cty.DynamicPseudoType {
		return v
	}
	return t.convert(t.withDefaults(v, declared), declared.ty).marked(typedMark)
}

func (t *Tree) withDefaults(v *Value, declared *declaredType) *Value {
	length, sized := v.Len()
	switch {
	case len(v.candidates()) > 0:
		return t.mapCandidates(v, func(candidate *Value) *Value { return t.withDefaults(candidate, declared) })
	case v.kind == unknownKind && v.parts == nil && v.hints == nil, sized && length == 0 && declared.element != nil:
		annotated := v.clone()
		annotated.hints = &unknownHints{declared: declared}
		return annotated
	case v.parts == nil || !declared.hasDefaults || !t.budget.spend(len(v.parts.members)):
		return v
	}
	members := slices.Clone(v.parts.members)
	for i, m := range members {
		part := declared.element
		if declared.attributes != nil && m.key != nil {
			part = declared.attributes[m.key.string()]
		} else if i < len(declared.positions) {
			part = declared.positions[i]
		}
		switch {
		case part == nil:
		case m.value.kind == nullKind && part.fallback != nil:
			members[i].value = part.fallback.via(route{by: m.value})
		default:
			members[i].value = t.withDefaults(m.value, part)
		}
	}
	if v.kind == unknownKind {
		return v.rebuilt(partlyKnown(v.parts.kind, members))
	}
	if v.kind.sequence() {
		return v.rebuilt(collect(tupleKind, members))
	}
	for name, attribute := range declared.attributes {
		if _, found := v.find(name); !found && attribute.fallback != nil {
			members = append(members, member{key: text(name), value: attribute.fallback})
		}
	}
	return v.rebuilt(collect(objectKind, members))
}

func (m *Module) variable(declaration *syntax.Declaration) *Value {
	declared := m.declaredType(declaration)
	arguments := declaration.Body.Attributes
	fallback := m.defaultOf(declaration)

	var value *Value
	switch {
	case m.Call != nil:
		value = m.passedByCall(declaration, declared, fallback)
	case m.tree.general:
		value = m.tree.generalInput(declaration, declared, fallback)
	default:
		value = m.input(declaration, declared, fallback)
	}
	if syntax.IsTrue(arguments["sensitive"]) || syntax.IsTrue(arguments["ephemeral"]) {
		return value.marked(sensitiveMark)
	}
	return value
}

// defaultOf returns a variable's default, or nil. It conforms first to the type in its own block, which an override file may replace.
func (m *Module) defaultOf(variable *syntax.Declaration) *Value {
	argument := variable.Body.Attributes["default"]
	if argument == nil {
		return nil
	}
	value := m.scope().eval(argument.Expr)
	if variable.Overridden {
		value = m.tree.conform(value, m.typeOf(variable.TypeBesideDefault))
	}
	return m.tree.conform(value, m.declaredType(variable))
}

func unsetVariable(declaration *syntax.Declaration, declared *declaredType, c nullability) *Value {
	// The identity goes by the name, so that it holds for two revisions of the module.
	value := unknownInput(TextIdentity("var").With(TextIdentity(declaration.Labels[0])), c)
	value.hints = &unknownHints{declared: declared}
	return value
}

func unknownInput(identity Identity, c nullability) *Value {
	return &Value{nullability: c, marks: inputMark, identity: identity, source: &Source{identity: identity}}
}

func refusesNull(variable *syntax.Declaration) bool {
	nullable := variable.Body.Attributes["nullable"]
	return nullable != nil && !syntax.IsTrue(nullable)
}

func (m *Module) passedByCall(declaration *syntax.Declaration, declared *declaredType, fallback *Value) *Value {
	name := declaration.Labels[0]
	argument := m.Call.body.Attributes[name]
	if argument == nil {
		if fallback == nil {
			return unknown()
		}
		return fallback
	}
	value := m.Call.Field(name).via(route{argument: &callArgument{call: m.Call, at: argument.SrcRange}})
	if fallback == nil || !refusesNull(declaration) {
		return m.tree.conform(value, declared)
	}
	orDefault := func(given *Value) *Value {
		if given.kind == nullKind {
			return fallback.via(route{by: given})
		}
		return m.tree.conform(given, declared)
	}
	if len(value.candidates()) > 0 {
		return m.tree.mapCandidates(value, orDefault)
	}
	return orDefault(value)
}
