package host

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/terraform-linters/tflint-plugin-sdk/hclext"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/policy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// Options are the settings of the plugin block.
type Options struct {
	AllRules    bool
	UnsafeFixes bool
	Versions    map[string]version.Allowed
	// Now is zero unless the clock is pinned.
	Now time.Time
	// Baseline is "" unless policies are to be compared with earlier ones.
	Baseline string
	// Plan is "" unless the plan after an apply is in another file than usual.
	Plan string
	// VarFiles are patterns that take the place of the search for var files, unless they are nil.
	VarFiles []string
	// Dir is the absolute folder of the file that the settings stand in.
	Dir string
}

// Pass returns the settings for one pass.
func (o Options) Pass() lint.Options {
	return lint.Options{Now: cmp.Or(o.Now, time.Now()), UnsafeFixes: o.UnsafeFixes, Baseline: lint.Baseline{Source: o.Baseline, Dir: o.Dir}, Plan: o.Plan}
}

type option struct {
	name    string
	ty      cty.Type
	allowed string
	// set reports whether the value, which has the option's type, is allowed.
	set func(*Options, cty.Value) bool
}

var options = []option{
	{"preset", cty.String, `"recommended" or "all"`, func(o *Options, v cty.Value) bool {
		o.AllRules = v.AsString() == "all"
		return o.AllRules || v.AsString() == "recommended"
	}},
	{"unsafe_fixes", cty.Bool, "true or false", func(o *Options, v cty.Value) bool {
		o.UnsafeFixes = v.True()
		return true
	}},
	{"provider_versions", cty.Map(cty.String), "a map from provider types (" + strings.Join(catalog.Described().Names(), ", ") + `) to exact versions, such as { azurerm = "3.90.0" }`, setVersions},
	{"var_files", cty.List(cty.String), `a list of patterns from the linted folder, such as ["env/*.tfvars"]`, setVarFiles},
	{"now", cty.String, `a time in RFC 3339, such as "2026-01-01T00:00:00Z"`, func(o *Options, v cty.Value) bool {
		var err error
		o.Now, err = time.Parse(time.RFC3339, v.AsString())
		return err == nil
	}},
	{"baseline", cty.String, `"git:" and a revision, such as "git:origin/main", or a file written by ` + "`terraform show -json`", func(o *Options, v cty.Value) bool {
		o.Baseline = v.AsString()
		return policy.ValidBaseline(o.Baseline)
	}},
	{"plan", cty.String, `the name of a file, from the linted folder, such as "plan.json"`, func(o *Options, v cty.Value) bool {
		o.Plan = v.AsString()
		return o.Plan != ""
	}},
}

// setVersions takes only the providers that rows have versions of. Any other name is a slip that would change nothing.
func setVersions(o *Options, v cty.Value) bool {
	o.Versions = map[string]version.Allowed{}
	for provider, release := range v.AsValueMap() {
		if release.IsNull() || !slices.Contains(catalog.Described().Names(), provider) {
			return false
		}
		allowed, err := version.Exactly(release.AsString(), "provider_versions")
		if err != nil {
			return false
		}
		o.Versions[provider] = allowed
	}
	return true
}

func setVarFiles(o *Options, v cty.Value) bool {
	o.VarFiles = []string{}
	for _, pattern := range v.AsValueSlice() {
		if pattern.IsNull() || !deployment.ValidPattern(pattern.AsString()) {
			return false
		}
		o.VarFiles = append(o.VarFiles, pattern.AsString())
	}
	return true
}

func optionSchema() *hclext.BodySchema {
	schema := &hclext.BodySchema{}
	for _, o := range options {
		schema.Attributes = append(schema.Attributes, hclext.AttributeSchema{Name: o.name})
	}
	return schema
}

// ParseOptions reads the arguments of the plugin block.
func ParseOptions(arguments hcl.Attributes) (Options, error) {
	var parsed Options
	for _, o := range options {
		argument := arguments[o.name]
		if argument == nil {
			continue
		}
		// TFLint starts the plugin in the folder from which it read the file, so here the working directory is right.
		parsed.Dir, _ = filepath.Abs(filepath.Dir(argument.Range.Filename))
		value, diags := argument.Expr.Value(nil)
		value, err := convert.Convert(value, o.ty)
		if diags.HasErrors() || err != nil || (!value.IsNull() && !o.set(&parsed, value)) {
			return Options{}, fmt.Errorf("%s:%d: %s must be %s", argument.Range.Filename, argument.Range.Start.Line, o.name, o.allowed)
		}
	}
	return parsed, nil
}
