package safety

import (
	"maps"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/tryfunc"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	yaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// now is the last hour of a year that no other text holds. So a value with that year is made of the present time, and a lease is not.
var now = time.Date(2031, time.December, 31, 23, 0, 0, 0, time.UTC)

var fixedFunctions = map[string]function.Function{
	"can": tryfunc.CanFunc, "coalesce": stdlib.CoalesceFunc, "concat": stdlib.ConcatFunc, "contains": stdlib.ContainsFunc,
	"distinct": stdlib.DistinctFunc, "element": stdlib.ElementFunc, "flatten": stdlib.FlattenFunc, "format": stdlib.FormatFunc,
	"formatdate": stdlib.FormatDateFunc, "formatlist": stdlib.FormatListFunc, "join": stdlib.JoinFunc,
	"jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc, "keys": stdlib.KeysFunc, "length": stdlib.LengthFunc,
	"lookup": stdlib.LookupFunc, "lower": stdlib.LowerFunc, "merge": stdlib.MergeFunc, "regex": stdlib.RegexFunc,
	"replace": stdlib.ReplaceFunc, "slice": stdlib.SliceFunc, "sort": stdlib.SortFunc, "timeadd": stdlib.TimeAddFunc,
	"tolist": stdlib.MakeToFunc(cty.List(cty.DynamicPseudoType)), "tomap": stdlib.MakeToFunc(cty.Map(cty.DynamicPseudoType)),
	"toset": stdlib.MakeToFunc(cty.Set(cty.DynamicPseudoType)), "tostring": stdlib.MakeToFunc(cty.String), "try": tryfunc.TryFunc,
	"values": stdlib.ValuesFunc, "yamldecode": yaml.YAMLDecodeFunc, "zipmap": stdlib.ZipmapFunc,
	"timestamp": textFunction(func([]cty.Value) (cty.Value, error) { return cty.StringVal(now.Format(time.RFC3339)), nil }),
}

// functions returns those that the generator writes. Data files are part of the assignment.
func functions(given assignment) map[string]function.Function {
	all := maps.Clone(fixedFunctions)
	all["file"] = textFunction(func(args []cty.Value) (cty.Value, error) { return cty.StringVal(given[args[0].AsString()]), nil })
	all["templatefile"] = textFunction(func(args []cty.Value) (cty.Value, error) {
		name := args[0].AsString()
		template, diags := hclsyntax.ParseTemplate([]byte(given[name]), name, hcl.InitialPos)
		if diags.HasErrors() {
			return cty.NilVal, diags
		}
		text, diags := template.Value(&hcl.EvalContext{Variables: args[1].AsValueMap()})
		if diags.HasErrors() {
			return cty.NilVal, diags
		}
		return text, nil
	})
	return all
}

func textFunction(result func(args []cty.Value) (cty.Value, error)) function.Function {
	return function.New(&function.Spec{
		VarParam: &function.Parameter{Type: cty.DynamicPseudoType},
		Type:     function.StaticReturnType(cty.String),
		Impl:     func(args []cty.Value, _ cty.Type) (cty.Value, error) { return result(args) },
	})
}
