package fix_test

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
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

func TestFilledValueStaysText(t *testing.T) {
	object := func(tree *config.Tree) config.Field { return tree.Instances("terraform_data")[0].Field("input").JSON() }
	for _, written := range []string{
		`jsonencode({ a = "}" })`, `"{\"a\": \"}\"}"`, `"{\"a\": \"${1 + 1}\", \"KEY\": null}"`,
		"<<END\n{\"a\": \"$${b}\"}\nEND", "<<-END\n    {\n      \"a\": ${1 + 1}\n    }\n  END",
	} {
		for _, text := range []string{`say "hi"`, `${file("x")}`, `%{ if true }`, `$${a} %%{b}`, `a\`, "two\nEND\nlines", "$", "größe #", "for", "null"} {
			tree := harness.Files{"main.tf": "resource \"terraform_data\" \"a\" {\n  input = " + written + "\n}\n"}.Load(nil)
			missing, ok := fix.MissingEntryIn(object(tree), "KEY")
			if !ok {
				t.Fatalf("no place for a key in %s", written)
			}
			filled := missing.Fill(cty.ObjectVal(map[string]cty.Value{text: cty.StringVal(text)}))
			planner := fix.Planner{Tree: tree, AllowUnsafe: true, Proposals: map[*config.Tree][]fix.Proposal{tree: {{Fix: filled}}}, Propose: func(*config.Tree) []fix.Proposal { return nil }}
			requests := []*fix.Request{{File: "main.tf", Fix: filled, Tree: tree}}
			planner.Plan(requests)
			fixed := string(planner.Apply(requests)["main.tf"])
			if fixed == "" {
				t.Errorf("no fix writes %q into %s", text, written)
			} else if got, _ := object(harness.Files{"main.tf": fixed}.Load(nil)).Member("KEY").Member(text).Text(); got != text {
				t.Errorf("%q became %q in %s", text, got, fixed)
			}
		}
	}
}
