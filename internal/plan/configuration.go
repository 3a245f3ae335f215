package plan

import (
	"maps"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
)

// configuredModule is what a plan records of the source that it was made from. It has no locals, dynamic blocks or lifecycle blocks.
type configuredModule struct {
	variables map[string]*tfjson.ConfigVariable
	// bodies has each resource and data source, and calls each module block, by its address in the module.
	bodies map[string]Body
	calls  map[string]*configuredModule
}

func configuredModuleOf(module *tfjson.ConfigModule) *configuredModule {
	m := &configuredModule{bodies: map[string]Body{}, calls: map[string]*configuredModule{}}
	if module == nil {
		return m
	}
	m.variables = module.Variables
	for _, resource := range module.Resources {
		if resource != nil && (resource.Mode == tfjson.ManagedResourceMode || resource.Mode == tfjson.DataResourceMode) {
			m.bodies[resource.Address] = Body{resource.Expressions}
		}
	}
	for name, call := range module.ModuleCalls {
		if call != nil {
			m.calls["module."+name] = configuredModuleOf(call.Module)
		}
	}
	return m
}

func (m *configuredModule) isSensitive(variable string) bool {
	return m.variables[variable] != nil && m.variables[variable].Sensitive
}

// RootBlocks returns the addresses of the root module's resources, data sources and module calls.
func (p *Plan) RootBlocks() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(p.configuration.bodies)), maps.Keys(p.configuration.calls))
}

// UsesDefault reports whether a variable has the value that was its default when the plan was made.
func (p *Plan) UsesDefault(variable string) bool {
	declared, value := p.configuration.variables[variable], p.Variables[variable]
	return declared != nil && value != nil && valueOf(declared.Default, nil, nil).Equal(value)
}

// Body returns the block of a resource or data source as it was written when the plan was made.
func (p *Plan) Body(address Address) (Body, bool) {
	m := p.configuration
	for _, call := range address[:len(address)-1] {
		if m = m.calls[call.Block]; m == nil {
			return Body{}, false
		}
	}
	body, found := m.bodies[address.Last().Block]
	return body, found
}

// Configures reports whether the source had a block for a resource when the plan was made.
func (p *Plan) Configures(address Address) bool {
	_, found := p.Body(address)
	return found
}

// Body is a block as it was written when the plan was made.
type Body struct{ expressions map[string]*tfjson.Expression }

// Expression is an argument as it was written when the plan was made. One that calls a function and refers to nothing has neither field.
type Expression struct {
	// Constant is the value of an expression that needs neither a name nor a function, or nil.
	Constant *Value
	// References has each name that the expression refers to, with all its prefixes: "var.zones[0]" and "var.zones".
	References []string
}

// Argument returns the expression of an argument, if it was written.
func (b Body) Argument(name string) (Expression, bool) {
	written := b.expressions[name]
	switch {
	case written == nil || written.ExpressionData == nil:
		return Expression{}, false
	case written.References != nil || written.ConstantValue == nil:
		return Expression{References: written.References}, true
	}
	return Expression{Constant: valueOf(written.ConstantValue, nil, nil)}, true
}

// Blocks returns the nested blocks of a type, apart from dynamic ones. A plan has no record of blocks
// that the provider nests as one object or as a map, or that stand for an argument.
func (b Body) Blocks(name string) []Body {
	var bodies []Body
	if written := b.expressions[name]; written != nil && written.ExpressionData != nil {
		for _, expressions := range written.NestedBlocks {
			bodies = append(bodies, Body{expressions})
		}
	}
	return bodies
}
