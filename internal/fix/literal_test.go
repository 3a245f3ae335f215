package fix_test

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/harness"
)

func TestUsersTextStaysText(t *testing.T) {
	input := func(tree *config.Tree) config.Field { return tree.Instances("terraform_data")[0].Field("input") }
	document := func(tree *config.Tree) config.Field { return input(tree).JSON() }
	forms := []struct {
		name, text string
		object     func(*config.Tree) config.Field
	}{
		{"main.tf", `resource "terraform_data" "a" { input = { old = "old" } }`, input},
		{"main.tf.json", `{"resource": {"terraform_data": {"a": {"input": {"old": "old"}}}}}`, input},
		{"main.tf", "resource \"terraform_data\" \"a\" {\n  input = <<END\n{\"old\": \"old\"}\nEND\n}\n", document},
	}
	for _, form := range forms {
		for _, text := range []string{`say "hi"`, `${file("x")}`, `%{ if true }`, `$${a} %%{b}`, `a\`, "two\nEND\nlines", "$", "größe #", "for", "null"} {
			tree := harness.Files{form.name: form.text}.Load(nil)
			propose := func(tree *config.Tree) []fix.Proposal {
				object := form.object(tree)
				return []fix.Proposal{{Fix: fix.All(fix.Respell(object.Member("old"), text), fix.AddItem(object, text, cty.StringVal(text))), Sure: true}}
			}
			planner := fix.Planner{Tree: tree, Proposals: map[*config.Tree][]fix.Proposal{tree: propose(tree)}, Propose: propose}
			requests := []*fix.Request{{File: form.name, Fix: planner.Proposals[tree][0].Fix, Tree: tree}}
			planner.Plan(requests)
			fixed := string(planner.Apply(requests)[form.name])
			if !strings.Contains(fixed, "terraform_data") {
				t.Errorf("no fix writes %q into %s", text, form.text)
				continue
			}
			object := form.object(harness.Files{form.name: fixed}.Load(nil))
			for _, key := range []string{"old", text} {
				if got, _ := object.Member(key).Text(); got != text {
					t.Errorf("%q became %q in %s", text, got, fixed)
				}
			}
		}
	}
}
