package safety

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// A folder has the declarations of one module by their addresses. A local is a block with a value, like an output.
type folder map[string]*hclsyntax.Block

// parse reads the main.tf of each folder.
func parse(files harness.Files) (map[string]folder, error) {
	folders := map[string]folder{}
	for name, text := range files {
		if path.Base(name) != "main.tf" {
			continue
		}
		file, diags := hclsyntax.ParseConfig([]byte(text), name, hcl.InitialPos)
		if diags.HasErrors() {
			return nil, diags
		}
		declared := folder{}
		for _, b := range file.Body.(*hclsyntax.Body).Blocks {
			switch b.Type {
			case "terraform":
			case "locals":
				for name, value := range b.Body.Attributes {
					declared["local."+name] = &hclsyntax.Block{Type: "local", Body: &hclsyntax.Body{Attributes: hclsyntax.Attributes{"value": value}}}
				}
			case "variable":
				declared["var."+b.Labels[0]] = b
			case "resource":
				declared[strings.Join(b.Labels, ".")] = b
			default:
				declared[b.Type+"."+strings.Join(b.Labels, ".")] = b
			}
		}
		folders[path.Dir(name)] = declared
	}
	return folders, nil
}

// A deployment is what a module comes to under one assignment.
type deployment struct {
	given     assignment
	instances map[string]*instance
	outputs   map[string]cty.Value
	// err joins all that would stop a plan.
	err error

	folders   map[string]folder
	functions map[string]function.Function
	view      view
}

// A view says what a reference to a resource gives.
type view int

const (
	// asWritten is what a plan passes on to other resources.
	asWritten view = iota
	// asStored is what the API holds.
	asStored
)

type instance struct {
	*block
	resourceType string
	// ignored are the entries of ignore_changes, in the form of the keys of block.flat.
	ignored []string
}

func evaluate(folders map[string]folder, given assignment, v view) *deployment {
	d := &deployment{given: given, instances: map[string]*instance{}, folders: folders, functions: functions(given), view: v}
	inputs := map[string]cty.Value{}
	for name, text := range given {
		if name, isVariable := strings.CutPrefix(name, "var."); isVariable {
			expr, diags := hclsyntax.ParseExpression([]byte(text), name, hcl.InitialPos)
			d.note(diags)
			inputs[name], diags = expr.Value(nil)
			d.note(diags)
		}
	}
	d.outputs = d.call(".", "", inputs)
	return d
}

func (d *deployment) note(diags hcl.Diagnostics) {
	if diags.HasErrors() {
		d.fail(diags)
	}
}

func (d *deployment) fail(err error) { d.err = errors.Join(d.err, err) }

// call evaluates everything in one instance of a module, and returns its outputs.
func (d *deployment) call(dir, prefix string, inputs map[string]cty.Value) map[string]cty.Value {
	s := &scope{deployment: d, declared: d.folders[dir], prefix: prefix, inputs: inputs, values: map[string]cty.Value{}}
	outputs := map[string]cty.Value{}
	for _, address := range slices.Sorted(maps.Keys(s.declared)) {
		value := s.named(address)
		if name, isOutput := strings.CutPrefix(address, "output."); isOutput {
			outputs[name] = value
		}
	}
	return outputs
}

// A scope is one instance of a module. The generator refers only to what it has already written, so there are no cycles.
type scope struct {
	*deployment
	declared       folder
	prefix         string
	inputs, values map[string]cty.Value
}

// bindings are each, count and the iterators of dynamic blocks.
type bindings map[string]cty.Value

func (s *scope) value(expr hcl.Expression, bound bindings) cty.Value {
	names := map[string]map[string]cty.Value{"terraform": {"workspace": cty.StringVal(s.given[workspace])}}
	for _, reference := range expr.Variables() {
		root := reference.RootName()
		if _, isBound := bound[root]; isBound || root == "terraform" {
			continue
		}
		if names[root] == nil {
			names[root] = map[string]cty.Value{}
		}
		name := reference[1].(hcl.TraverseAttr).Name
		if root != "data" {
			names[root][name] = s.named(root + "." + name)
			continue
		}
		sources := map[string]cty.Value{}
		for address, b := range s.declared {
			if b.Type == "data" && b.Labels[0] == name {
				sources[b.Labels[1]] = cty.ObjectVal(map[string]cty.Value{"insecure_value": cty.StringVal(s.given[address])})
			}
		}
		names[root][name] = cty.ObjectVal(sources)
	}
	context := &hcl.EvalContext{Variables: map[string]cty.Value{}, Functions: s.functions}
	maps.Copy(context.Variables, bound)
	for root, members := range names {
		context.Variables[root] = cty.ObjectVal(members)
	}
	value, diags := expr.Value(context)
	s.note(diags)
	return value
}

func (s *scope) named(address string) cty.Value {
	if value, done := s.values[address]; done {
		return value
	}
	b := s.declared[address]
	switch b.Type {
	case "local", "output":
		s.values[address] = s.value(b.Body.Attributes["value"].Expr, nil)
	case "variable":
		s.values[address] = s.variable(b)
		s.check(b.Body, nil)
	case "module":
		s.values[address] = s.repeat(b.Body, func(key string, bound bindings) cty.Value {
			inputs := s.block(b.Body, bound).arguments
			return cty.ObjectVal(s.call(path.Clean(inputs["source"].AsString()), s.prefix+address+key+".", inputs))
		})
	default:
		s.values[address] = s.repeat(b.Body, func(key string, bound bindings) cty.Value { return s.instance(s.prefix+address+key, b, bound) })
	}
	return s.values[address]
}

func (s *scope) variable(b *hclsyntax.Block) cty.Value {
	value, given := s.inputs[b.Labels[0]]
	if !given {
		value = s.value(b.Body.Attributes["default"].Expr, nil)
	}
	constraint := b.Body.Attributes["type"]
	if constraint == nil {
		return value
	}
	wanted, defaults, diags := typeexpr.TypeConstraintWithDefaults(constraint.Expr)
	s.note(diags)
	if defaults != nil {
		value = defaults.Apply(value)
	}
	return s.convert(value, wanted)
}

func (s *scope) convert(value cty.Value, wanted cty.Type) cty.Value {
	converted, err := convert.Convert(value, wanted)
	if err != nil {
		s.fail(err)
		return cty.DynamicVal
	}
	return converted
}

// check evaluates the validations or preconditions in a body.
func (s *scope) check(body *hclsyntax.Body, bound bindings) {
	for _, b := range body.Blocks {
		if condition := b.Body.Attributes["condition"].Expr; !s.value(condition, bound).RawEquals(cty.True) {
			s.fail(fmt.Errorf("the condition at %s does not hold", condition.Range()))
		}
	}
}

// members returns the keys and values that a for_each runs over.
func (s *scope) members(expr hcl.Expression, bound bindings) []cty.Value {
	collection := s.value(expr, bound)
	if !collection.IsWhollyKnown() || collection.IsNull() || !collection.CanIterateElements() {
		s.fail(fmt.Errorf("the for_each at %s is no collection", expr.Range()))
		return nil
	}
	var members []cty.Value
	for key, value := range collection.Elements() {
		members = append(members, cty.ObjectVal(map[string]cty.Value{"key": key, "value": value}))
	}
	return members
}

// repeat makes the instances that count or for_each ask for, and returns what a reference to all of them gives.
func (s *scope) repeat(body *hclsyntax.Body, one func(key string, bound bindings) cty.Value) cty.Value {
	if count := body.Attributes["count"]; count != nil {
		number := s.convert(s.value(count.Expr, nil), cty.Number)
		if !number.IsKnown() {
			return cty.DynamicVal
		}
		var all []cty.Value
		n, _ := number.AsBigFloat().Int64()
		for i := range n {
			all = append(all, one(fmt.Sprintf("[%d]", i), bindings{"count": cty.ObjectVal(map[string]cty.Value{"index": cty.NumberIntVal(i)})}))
		}
		return cty.TupleVal(all)
	}
	if forEach := body.Attributes["for_each"]; forEach != nil {
		all := map[string]cty.Value{}
		for _, each := range s.members(forEach.Expr, nil) {
			key := each.GetAttr("key").AsString()
			all[key] = one(fmt.Sprintf("[%q]", key), bindings{"each": each})
		}
		return cty.ObjectVal(all)
	}
	return one("", nil)
}

func (s *scope) instance(address string, b *hclsyntax.Block, bound bindings) cty.Value {
	made := &instance{block: s.block(b.Body, bound), resourceType: b.Labels[0]}
	for _, lifecycle := range b.Body.Blocks {
		if lifecycle.Type == "lifecycle" {
			s.check(lifecycle.Body, bound)
			made.ignored = s.ignored(lifecycle.Body)
		}
	}
	s.instances[address] = made
	seen := made.block
	if s.view == asStored {
		seen = made.stored(s.given)
	}
	attributes := seen.attributes(faultOf(made.resourceType).unset())
	attributes["id"] = cty.StringVal(address)
	return cty.ObjectVal(attributes)
}

func (s *scope) ignored(lifecycle *hclsyntax.Body) []string {
	argument := lifecycle.Attributes["ignore_changes"]
	if argument == nil {
		return nil
	}
	entries, diags := hcl.ExprList(argument.Expr)
	s.note(diags)
	var paths []string
	for _, entry := range entries {
		traversal, diags := hcl.AbsTraversalForExpr(entry)
		s.note(diags)
		steps := []string{traversal.RootName()}
		for _, step := range traversal[1:] {
			switch step := step.(type) {
			case hcl.TraverseAttr:
				steps = append(steps, step.Name)
			case hcl.TraverseIndex:
				steps = append(steps, s.convert(step.Key, cty.String).AsString())
			}
		}
		paths = append(paths, strings.Join(steps, "."))
	}
	return paths
}

func (s *scope) block(body *hclsyntax.Body, bound bindings) *block {
	b := newBlock()
	for name, argument := range body.Attributes {
		if name != "count" && name != "for_each" {
			b.arguments[name] = s.value(argument.Expr, bound)
		}
	}
	for _, nested := range body.Blocks {
		switch nested.Type {
		case "lifecycle":
		case "dynamic":
			name := nested.Labels[0]
			for _, member := range s.members(nested.Body.Attributes["for_each"].Expr, bound) {
				inner := bindings{name: member}
				maps.Copy(inner, bound)
				b.blocks[name] = append(b.blocks[name], s.block(nested.Body.Blocks[0].Body, inner))
			}
		default:
			b.blocks[nested.Type] = append(b.blocks[nested.Type], s.block(nested.Body, bound))
		}
	}
	return b
}
