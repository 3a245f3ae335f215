// Package host connects the rules to TFLint. No other package knows the plugin SDK.
package host

import (
	"runtime/debug"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/terraform-linters/tflint-plugin-sdk/hclext"
	"github.com/terraform-linters/tflint-plugin-sdk/plugin"
	"github.com/terraform-linters/tflint-plugin-sdk/tflint"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

// presetName stands for the preset wherever TFLint takes a rule's name to switch it on or off.
// With --only it keeps the fixers of other rulesets out of a run.
const presetName = project.Name

// Serve answers TFLint until it hangs up.
func Serve(rules []*lint.Rule) {
	// The syntax trees are most of the heap and live to the end, so frequent collections only mark them again.
	debug.SetGCPercent(200)
	// Near the limits of the analysis, collect garbage more often rather than let the heap grow.
	debug.SetMemoryLimit(1 << 30)
	set := &ruleSet{rules: rules}
	set.Name, set.Version = project.Name, project.Version()
	// TFLint refuses a name on the command line that no ruleset lists.
	set.Rules = []tflint.Rule{&label{name: presetName}}
	for _, rule := range rules {
		set.Rules = append(set.Rules, &label{name: rule.Name})
	}
	plugin.Serve(&plugin.ServeOpts{RuleSet: set})
}

type ruleSet struct {
	tflint.BuiltinRuleSet
	rules   []*lint.Rule
	global  *tflint.Config
	options Options
	parsed  syntax.Cache
	// passes counts the checks of the linted module, which --fix repeats until nothing changes.
	passes int
	// defaulted are the variables that had their default before the first fix. The host goes on giving that old default.
	defaulted map[string]bool
}

// ApplyGlobalConfig enables one rule that runs all the others, so that a module is loaded once
// and the fixes of a pass are merged. The language server calls it again for every change.
func (s *ruleSet) ApplyGlobalConfig(global *tflint.Config) error {
	s.global, s.options, s.passes, s.defaulted = global, Options{}, 0, map[string]bool{}
	s.EnabledRules = []tflint.Rule{&dispatcher{label: label{name: presetName}, set: s}}
	return nil
}

func (s *ruleSet) ConfigSchema() *hclext.BodySchema { return optionSchema() }

func (s *ruleSet) ApplyConfig(content *hclext.BodyContent) (err error) {
	arguments := hcl.Attributes{}
	for name, argument := range content.Attributes {
		arguments[name] = argument.AsNative()
	}
	s.options, err = ParseOptions(arguments)
	return err
}

func (s *ruleSet) enabled() []*lint.Rule {
	return slices.DeleteFunc(slices.Clone(s.rules), func(rule *lint.Rule) bool { return !s.enables(rule) })
}

func (s *ruleSet) enables(rule *lint.Rule) bool {
	only := s.global.Only
	switch {
	case slices.Contains(only, rule.Name):
		return true
	case len(only) > 0 && !slices.Contains(only, presetName):
		return false
	}
	// TFLint passes --enable-rule and --disable-rule on as rule blocks.
	if block := s.global.Rules[rule.Name]; block != nil {
		return block.Enabled
	}
	return s.enablesPreset() && (rule.Stage == lint.Recommended || (rule.Stage == lint.OptIn && s.options.AllRules))
}

func (s *ruleSet) enablesPreset() bool {
	if slices.Contains(s.global.Only, presetName) {
		return true
	}
	if block := s.global.Rules[presetName]; block != nil {
		return block.Enabled
	}
	return !s.global.DisabledByDefault
}

// label is a name in the form that the SDK lists rules in. An issue brings its own severity and link.
type label struct {
	tflint.DefaultRule
	name string
}

func (l *label) Name() string              { return l.name }
func (l *label) Enabled() bool             { return true }
func (l *label) Severity() tflint.Severity { return tflint.ERROR }
func (l *label) Check(tflint.Runner) error { return nil }
