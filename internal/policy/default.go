package policy

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// effectsByMildness go from doing nothing, over reporting, to changing resources and to blocking requests.
var effectsByMildness = []string{
	"Disabled", "Manual", "Audit", "AuditIfNotExists", "Append", "Modify", "AddToNetworkGroup", "Mutate", "DeployIfNotExists", "DenyAction", "Deny",
}

// emptyValues are by type. A DateTime has no empty value, and takes the start of Unix time.
var emptyValues = map[string]cty.Value{
	"String": cty.StringVal(""), "Array": cty.EmptyTupleVal, "Object": cty.EmptyObjectVal, "Boolean": cty.False,
	"Integer": cty.Zero, "Float": cty.Zero, "DateTime": cty.StringVal("1970-01-01T00:00:00Z"),
}

// Need is a policy's parameter that has no default.
type Need struct {
	Policy *Policy
	Parameter
}

// DefaultFor returns a default that suits several parameters, which are made from one text: the value that
// all assignments pass, a member's own default, an effect's mildest value, the first allowed one, or the type's empty one.
func (c *Index) DefaultFor(needs []Need) (cty.Value, bool) {
	// The default has to suit the members that it is passed to as well.
	var own, members []Parameter
	isEffect := false
	for _, need := range needs {
		own, isEffect = append(own, need.Parameter), isEffect || need.isEffect()
		for _, receiver := range c.receivers(need) {
			members, isEffect = append(members, receiver.Parameter), isEffect || receiver.isEffect()
		}
	}
	all := slices.Concat(own, members)
	candidates := c.commonValue(needs)
	for _, member := range members {
		candidates = appendCopy(candidates, member.Default())
	}
	var allowed []cty.Value
	for _, parameter := range all {
		for _, value := range parameter.AllowedValues().Members() {
			allowed = appendCopy(allowed, value)
		}
	}
	if isEffect || (allowed != nil && !slices.ContainsFunc(allowed, func(value cty.Value) bool { return mildness(value) == len(effectsByMildness) })) {
		slices.SortStableFunc(allowed, func(a, b cty.Value) int { return mildness(a) - mildness(b) })
		allowed = append(allowed, cty.StringVal(effectsByMildness[0]))
	}
	for _, value := range allowed {
		if own[0].Type() == "Array" && !value.Type().IsTupleType() {
			value = cty.TupleVal([]cty.Value{value})
		}
		candidates = append(candidates, value)
	}
	if empty, typed := emptyValues[own[0].Type()]; typed {
		candidates = append(candidates, empty)
	}
	for _, candidate := range candidates {
		if !slices.ContainsFunc(all, func(parameter Parameter) bool { return !parameter.accepts(candidate) }) {
			return candidate, true
		}
	}
	return cty.NilVal, false
}

// commonValue returns the one value that every assignment of the policies passes, or nothing.
func (c *Index) commonValue(needs []Need) []cty.Value {
	var common []cty.Value
	for _, need := range needs {
		for _, assignment := range c.assignmentsOf(need.Policy) {
			given, passes := assignment.Given(need.Name)
			if passes != config.Yes {
				return nil
			}
			value, ok := copyOf(given)
			if !ok || (common != nil && !common[0].RawEquals(value)) {
				return nil
			}
			common = []cty.Value{value}
		}
	}
	return common
}

// receivers returns the parameters of a set's members that one of its own is passed to.
func (c *Index) receivers(need Need) []Need {
	var receivers []Need
	for _, member := range c.Members(need.Policy) {
		for _, entry := range member.Values.Entries {
			if name, passed := PassedOn(Get(entry.Field, "value")); passed && member.Target != nil && strings.EqualFold(name, need.Name) {
				if parameter, declared := member.Target.Declared(entry.Name); declared {
					receivers = append(receivers, Need{member.Target, parameter})
				}
			}
		}
	}
	return receivers
}

func (n Need) isEffect() bool {
	if n.Policy.IsSet() {
		// The members may be built in.
		return strings.EqualFold(n.Name, "effect")
	}
	name, passed := PassedOn(Get(n.Policy.Field("policy_rule").JSON(), "then", "effect"))
	return passed && strings.EqualFold(name, n.Name)
}

// mildness is the place of a value in effectsByMildness, and past the end for any other.
func mildness(value cty.Value) int {
	if value.Type() == cty.String {
		if place := slices.Index(effectsByMildness, Spelling(effectsByMildness, value.AsString())); place >= 0 {
			return place
		}
	}
	return len(effectsByMildness)
}

// accepts reports whether a value is certain to be of the parameter's type, and among its allowed values.
func (p Parameter) accepts(value cty.Value) bool {
	// What a schema asks for is not checked, so an object has to be allowed outright or be given by someone.
	if !isOfType(value, p.Type()) || (value.RawEquals(cty.EmptyObjectVal) && !Get(p.Field, "schema", "required").IsNull()) {
		return false
	}
	list := p.AllowedValues()
	if length, sized := list.Len(); list.IsNull() || (sized && length == 0) {
		return true
	}
	var allowed []cty.Value
	for _, one := range list.Members() {
		if constant, ok := constantOf(one); ok && one.Certain() {
			allowed = append(allowed, constant)
		}
	}
	refused := func(one cty.Value) bool { return !slices.ContainsFunc(allowed, one.RawEquals) }
	return !refused(value) || (value.Type().IsTupleType() && !slices.ContainsFunc(value.AsValueSlice(), refused))
}

func isOfType(value cty.Value, kind string) bool {
	switch ty := value.Type(); kind {
	case "String", "DateTime":
		return ty == cty.String
	case "Array":
		return ty.IsTupleType()
	case "Object":
		return ty.IsObjectType()
	case "Boolean":
		return ty == cty.Bool
	case "Integer":
		return ty == cty.Number && value.AsBigFloat().IsInt()
	case "Float":
		return ty == cty.Number
	}
	return false
}

func appendCopy(values []cty.Value, field config.Field) []cty.Value {
	if value, ok := copyOf(field); ok {
		return append(values, value)
	}
	return values
}

// copyOf returns a value that may be written into a configuration file: it is no secret, and the same in every deployment.
func copyOf(field config.Field) (cty.Value, bool) {
	if field.IsNull() || !field.Certain() || field.Sensitive() || (!field.Portable() && !field.WrittenInTemplate()) {
		return cty.NilVal, false
	}
	return constantOf(field)
}

// constantOf returns a value as JSON holds it, with tuples and objects. One with an expression in it has no constant value.
func constantOf(field config.Field) (cty.Value, bool) {
	if _, primitive := field.Text(); primitive || field.IsNull() {
		if field.IsNull() {
			return cty.NullVal(cty.DynamicPseudoType), true
		}
		return field.Cty(), !isExpression(field)
	}
	var elements []cty.Value
	attributes := map[string]cty.Value{}
	for _, member := range field.Members() {
		value, ok := constantOf(member)
		if !ok {
			return cty.NilVal, false
		}
		if elements = append(elements, value); field.IsMap() {
			attributes[KeyOf(member)] = value
		}
	}
	if field.IsMap() {
		return cty.ObjectVal(attributes), true
	}
	return cty.TupleVal(elements), field.IsList()
}
