package safety

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// A module is the files that are linted, and some ways to deploy them.
type module struct {
	files       harness.Files
	assignments []assignment
}

// An assignment has the HCL of the variables that are set, the content of each data file,
// the result of each data source, the workspace and the release of the google provider.
type assignment map[string]string

const (
	workspace     = "the workspace"
	googleRelease = "the google provider"
)

func (a assignment) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintf(&text, "  %s: %s\n", name, strings.TrimSpace(a[name]))
	}
	return text.String()
}

// An input is something that differs between deployments. Its first choice is what the linter sees, and "" leaves a variable unset.
type input struct {
	name    string
	choices []string
}

type generator struct {
	*rand.Rand
	files  harness.Files
	inputs []input
	names  int
	// shared are the expressions that name a value, so that a second place can read the same literal.
	shared []sharedValue
	// instances are expressions that give a list of all instances of a faulty resource.
	instances []sharedInstances
}

type sharedValue struct {
	expression string
	domain     domain
}

type sharedInstances struct {
	// all is a list, and one is its member where the resource has neither count nor for_each.
	all, one string
	fault    *fault
}

func generate(seed uint64) module {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), files: harness.Files{}}
	g.input(workspace, "default", "prod")
	g.requireProviders()
	first := pick(g, faults...)
	first.write(g, first)
	// A second fault of the same kind is likely to share values with the first.
	if g.oneIn(3) {
		second := pick(g, first, pick(g, faults...))
		second.write(g, second)
	}
	for range g.IntN(3) {
		g.reader()
	}
	g.files["main.tf"] = string(hclwrite.Format([]byte(g.files["main.tf"])))
	return module{g.files, g.assignments()}
}

func (g *generator) requireProviders() {
	google := pick(g,
		input{">= 6.15, < 7", []string{"6.50.0", "6.15.0"}},
		input{"~> 6.20", []string{"6.50.0", "6.20.0"}},
		input{">= 5.0, < 7", []string{"6.50.0", "5.42.0"}},
	)
	g.input(googleRelease, google.choices...)
	g.write(`terraform {
required_providers {
aws = { source = "hashicorp/aws", version = "~> 6.20.0" }
azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
google = { source = "hashicorp/google", version = %q }
}
}`, google.name)
}

// assignments starts with what the linter sees. The others depart from it in a few inputs, or in many.
func (g *generator) assignments() []assignment {
	const count = 16
	all := make([]assignment, count)
	for i := range all {
		all[i] = assignment{}
		for _, in := range g.inputs {
			choice := in.choices[0]
			if i > 0 && !g.oneIn(2+i%2*4) {
				choice = pick(g, in.choices...)
			}
			if choice != "" {
				all[i][in.name] = choice
			}
		}
	}
	return all
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// either runs one of some alternatives. Those that are not picked must leave no trace in the module.
func (g *generator) either(alternatives ...func() string) string { return pick(g, alternatives...)() }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) name(stem string) string {
	g.names++
	return fmt.Sprint(stem, g.names)
}

func (g *generator) write(format string, args ...any) {
	g.files["main.tf"] += fmt.Sprintf(format, args...) + "\n\n"
}

func (g *generator) input(name string, choices ...string) {
	g.inputs = append(g.inputs, input{name, choices})
}

// variable declares one with some values that callers pass. Without a fallback it is required, and without a type it takes any.
func (g *generator) variable(constraint, fallback string, passed ...string) string {
	name := g.name("v")
	body := ""
	if constraint != "" {
		body += "type = " + constraint + "\n"
	}
	if fallback != "" {
		body += "default = " + fallback + "\n"
		passed = append([]string{""}, passed...)
	}
	g.write("variable %q {\n%s}", name, body)
	g.input("var."+name, passed...)
	return "var." + name
}

func (g *generator) local(expression string) string {
	name := g.name("l")
	g.write("locals {\n%s = %s\n}", name, expression)
	return "local." + name
}

// dataFile writes a file with the first of some contents, and returns its quoted name.
func (g *generator) dataFile(extension string, contents ...string) string {
	name := g.name("data") + extension
	g.files[name] = contents[0]
	g.input(name, contents...)
	return fmt.Sprintf("%q", name)
}

// call writes a module with the variables a0, a1 and so on, and a call that passes the arguments to them.
func (g *generator) call(repetition, body string, arguments ...string) string {
	name := g.name("m")
	passed := ""
	for i, argument := range arguments {
		body = fmt.Sprintf("variable \"a%d\" {}\n\n%s", i, body)
		passed += fmt.Sprintf("a%d = %s\n", i, argument)
	}
	g.files[name+"/main.tf"] = string(hclwrite.Format([]byte(body + "\n")))
	g.write("module %q {\nsource = \"./%[1]s\"\n%s%s}", name, repetition, passed)
	return "module." + name
}
