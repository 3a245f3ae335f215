package rules

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// survives runs every rule, and fails if one panics or a fix breaks a file.
func survives(t *testing.T, files harness.Files) {
	f := harness.Parse("fuzz/input.txtar", "plugin: unsafe_fixes = true\nproviders: azurerm 3.62.1 google 5.42.0 pagerduty 1.7.4\n")
	f.Files = files
	result, err := f.Run(beforeApply(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range result.Fixed {
		if syntax.Parse(name, text).Broken {
			t.Fatalf("the fix broke %s:\n%s", name, text)
		}
	}
	valuesIn(result.Tree)
}

func seedWith(f *testing.F, suffix string) {
	all, err := harness.Load("testdata/*/*.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, fixture := range all {
		for _, name := range slices.Sorted(maps.Keys(fixture.Files)) {
			if strings.HasSuffix(name, suffix) && len(fixture.Files[name]) < 4<<10 {
				f.Add(fixture.Files[name])
			}
		}
	}
}

func FuzzModule(f *testing.F) {
	seedWith(f, ".tf")
	f.Fuzz(func(t *testing.T, text string) { survives(t, harness.Files{"main.tf": text}) })
}

func FuzzJSONSyntax(f *testing.F) {
	seedWith(f, ".tf.json")
	f.Add(`{"variable":{"v":{"type":"list(string)","default":["a"]}},"terraform":[{"required_providers":{"aws":{"version":"~> 5"}}}],
"resource":{"aws_vpc":{"a":{"for_each":"${toset(var.v)}","dynamic":{"b":{"for_each":[1],"content":{"c":"${b.value}"}}},
"lifecycle":{"ignore_changes":["tags.A"],"replace_triggered_by":["aws_vpc.b[each.key]"]}}}},"module":{"m":{"source":"./m"}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		survives(t, harness.Files{"main.tf.json": text, "override.tf.json": text})
	})
}

func FuzzExpression(f *testing.F) {
	table, err := os.ReadFile("../internal/config/testdata/console/expressions.txt")
	if err != nil {
		f.Fatal(err)
	}
	for expression := range strings.Lines(string(table)) {
		f.Add(strings.Replace(expression, `"a"`, "var.u", 1))
	}
	f.Fuzz(func(t *testing.T, expression string) {
		survives(t, harness.Files{"main.tf": "variable \"u\" {}\nlocals {\n  list = [1, var.u]\n  map = { a = \"UTC\" }\n  value = " + expression + "\n}\n" +
			"resource \"azurerm_automation_schedule\" \"a\" {\n  timezone = local.value\n}\nresource \"aws_vpc\" \"b\" {\n  for_each = local.value\n  tags = each.value\n}\n"})
	})
}

// FuzzText feeds the parsers that read a string: JSON documents, policy expressions, windows, durations, versions.
func FuzzText(f *testing.F) {
	for _, seed := range []string{
		`{"a": {"type": "string", "allowedValues": ["x"], "Value": null}}`, `{"if": {"field": "[concat(parameters('a'), '${var.u}')]"}, "then": ${var.u}}`,
		"sun:23:00-mon:01:30", "23:30-00:10", "1h30m", "7d", "2031-03-01T09:00:00.50+01:00", "~> 3.1, != 3.2.0-rc1", `provider "a/b/aws" { version = "5.0.0" }`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		heredoc, quoted := "<<END\n"+text+"\nEND", fix.Quote(text)
		module := "variable \"u\" {}\nterraform {\n  required_version = " + quoted + "\n  required_providers {\n    aws = " + quoted + "\n  }\n}\n"
		for resource, arguments := range map[string][]string{
			"azurerm_policy_definition":              {"parameters = " + heredoc, "policy_rule = " + heredoc},
			"azurerm_subscription_policy_assignment": {"parameters = " + heredoc, "policy_definition_id = azurerm_policy_definition.a.id"},
			"aws_db_instance":                        {"backup_window = " + quoted, "maintenance_window = " + quoted},
			"google_pubsub_topic":                    {"message_retention_duration = " + quoted},
			"google_secret_manager_secret":           {"expire_time = " + quoted},
		} {
			module += "resource \"" + resource + "\" \"a\" {\n" + strings.Join(arguments, "\n") + "\n}\n"
		}
		survives(t, harness.Files{"main.tf": module, ".terraform.lock.hcl": text})
	})
}
