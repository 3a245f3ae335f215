package fix_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// outcome is what becomes of a fix, as a user sees it.
type outcome string

const (
	// safe is made by every --fix, unsafe only with unsafe_fixes, and withdrawn never.
	safe      outcome = "safe"
	unsafe    outcome = "unsafe"
	withdrawn outcome = "withdrawn"
)

// madeUpRule returns the fixes that it offers for an instance of acme_thing.
type madeUpRule func(thing *config.Instance) []fix.Proposal

// offer proposes a fix for a fault that is certain, on every release.
func offer(f fix.Fix) []fix.Proposal {
	return []fix.Proposal{{Fix: f, Provider: "acme", Sure: true, Always: true}}
}

// wherever offers a fix for each value that an argument may have and that is some text.
func wherever(name, text string, repair func(config.Field) fix.Fix) madeUpRule {
	return func(thing *config.Instance) (proposals []fix.Proposal) {
		for _, field := range thing.Field(name).Candidates() {
			if has(field, text) {
				proposals = append(proposals, fix.Proposal{Fix: repair(field), Provider: "acme", Sure: true, Always: field.Certain()})
			}
		}
		return proposals
	}
}

func has(field config.Field, text string) bool {
	written, known := field.Text()
	return known && written == text
}

// ifBasic limits a rule to the things that are known to have the basic tier.
func (rule madeUpRule) ifBasic() madeUpRule {
	return func(thing *config.Instance) []fix.Proposal {
		if !has(thing.Field("tier"), "basic") {
			return nil
		}
		return rule(thing)
	}
}

func (rule madeUpRule) with(change func(*fix.Proposal)) madeUpRule {
	return func(thing *config.Instance) []fix.Proposal {
		proposals := rule(thing)
		for i := range proposals {
			change(&proposals[i])
		}
		return proposals
	}
}

func (rule madeUpRule) onReleases(introduced, fixed string) madeUpRule {
	return rule.with(func(p *fix.Proposal) { p.Releases = version.Range{Introduced: introduced, Fixed: fixed} })
}

func (rule madeUpRule) markedUnsafe() madeUpRule {
	return rule.with(func(p *fix.Proposal) { p.Fix = p.Fix.Unsafe() })
}

func (rule madeUpRule) unsure() madeUpRule {
	return rule.with(func(p *fix.Proposal) { p.Sure = false })
}

func (rule madeUpRule) and(other madeUpRule) madeUpRule {
	return func(thing *config.Instance) []fix.Proposal { return append(rule(thing), other(thing)...) }
}

func (rule madeUpRule) propose(tree *config.Tree) (proposals []fix.Proposal) {
	for _, thing := range tree.Instances("acme_thing") {
		proposals = append(proposals, rule(thing)...)
	}
	return proposals
}

// thing returns the resource acme_thing.a with some lines as its body.
func thing(lines ...string) string { return block(`resource "acme_thing" "a"`, lines...) }

// other returns a resource that no rule looks at.
func other(lines ...string) string { return block(`resource "acme_other" "b"`, lines...) }

func block(header string, lines ...string) string {
	return header + " {\n" + strings.Join(lines, "\n") + "\n}\n"
}

func variable(name, fallback string) string {
	return block(`variable "`+name+`"`, "default = "+fallback)
}
func local(definition string) string { return block("locals", definition) }
func output(value string) string     { return block(`output "o"`, "value = "+value) }
func ignoring(entry string) string   { return block("lifecycle", "ignore_changes = ["+entry+"]") }

func onTerraform(constraint string) string {
	return block("terraform", `required_version = "`+constraint+`"`)
}

func onProvider(constraint string) string {
	return block("terraform", block("required_providers", `acme = { version = "`+constraint+`" }`))
}

// scene is a main.tf, and what the planner knows besides.
type scene struct {
	module string
	beside harness.Files
	// varFile has the values of a second known deployment, as HCL by the variable's name.
	varFile map[string]string
	// callers are root modules that have this one in the folder "shared".
	callers []string
	// linked is set if another folder links to main.tf.
	linked bool
}

// plan returns the requests for all that a rule offers, after planning, and the new main.tf, which is empty if there is none.
func (s scene) plan(t *testing.T, rule madeUpRule, allowUnsafe bool) ([]*fix.Request, string) {
	t.Helper()
	if syntax.Parse("main.tf", []byte(s.module)).Broken {
		t.Fatalf("the module does not parse:\n%s", s.module)
	}
	files := harness.Files{"main.tf": s.module}
	maps.Copy(files, s.beside)
	tree := files.Load(nil)
	if s.callers != nil {
		var roots []*config.Root
		for _, caller := range s.callers {
			roots = append(roots, harness.Files{"main.tf": caller, "shared/main.tf": s.module}.Load(nil).AsRoot(nil, "shared"))
		}
		tree = tree.As(config.Deployment{Roots: config.NewRoots(roots...)})
	}
	proposals := rule.propose(tree)
	var requests []*fix.Request
	for _, proposal := range proposals {
		if proposal.Fix.Exists() {
			requests = append(requests, &fix.Request{File: "main.tf", Fix: proposal.Fix, Tree: tree})
		}
	}
	// Otherwise a fix would count as withdrawn that the planner never saw.
	if len(requests) == 0 {
		t.Fatalf("the rule offers no fix for:\n%s", s.module)
	}
	planner := fix.Planner{
		Tree: tree, AllowUnsafe: allowUnsafe, Proposals: map[*config.Tree][]fix.Proposal{tree: proposals},
		Propose: rule.propose, Shared: map[string]bool{"main.tf": s.linked},
	}
	if s.varFile != nil {
		planner.Deployments = func() []config.Deployment { return []config.Deployment{deploymentWith(t, s.varFile)} }
	}
	planner.Plan(requests)
	changed := planner.Apply(requests)
	for name := range changed {
		if name != "main.tf" {
			t.Errorf("%s is changed, though it has no finding", name)
		}
	}
	return requests, string(changed["main.tf"])
}

func deploymentWith(t *testing.T, values map[string]string) config.Deployment {
	t.Helper()
	inputs := map[string]*config.Input{}
	for name, text := range values {
		expr, diags := hclsyntax.ParseExpression([]byte(text), "other.tfvars", hcl.InitialPos)
		if diags.HasErrors() {
			t.Fatal(diags)
		}
		inputs[name], _ = config.NewConstants(len(text), nil, nil).Evaluate(expr)
	}
	return config.Deployment{OwnInputs: true, Inputs: func(name string) *config.Input { return inputs[name] }}
}

// expect plans without and with unsafe fixes, and checks that every fix of the rule has one outcome.
func (s scene) expect(t *testing.T, rule madeUpRule, want outcome) {
	t.Helper()
	byDefault, defaultText := s.plan(t, rule, false)
	allowed, allowedText := s.plan(t, rule, true)
	for i, request := range byDefault {
		got := withdrawn
		switch {
		case request.Fix.Exists():
			got = safe
		case allowed[i].Fix.Exists():
			got = unsafe
		}
		if got != want {
			t.Fatalf("fix %d is %s, want %s, in:\n%s", i, got, want, s.module)
		}
		if request.Withheld != (want == unsafe) {
			t.Errorf("fix %d is %s, but Withheld is %t", i, got, request.Withheld)
		}
	}
	if (defaultText != "") != (want == safe) || (allowedText != "") != (want != withdrawn) || (want == safe && defaultText != allowedText) {
		t.Errorf("the fix is %s, but --fix writes:\n%s\nand with unsafe_fixes:\n%s", want, defaultText, allowedText)
	}
}

// gateCase is a module of one file, and what becomes of the fixes that a rule offers in it.
type gateCase struct {
	name   string
	want   outcome
	rule   madeUpRule
	module string
}

func runGateCases(t *testing.T, cases []gateCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { scene{module: c.module}.expect(t, c.rule, c.want) })
	}
}
