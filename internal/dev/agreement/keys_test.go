//go:build ci

package agreement

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/rules"
)

const keyNames = `resource "terraform_data" "source" { count = 2 }
locals {
  ids     = terraform_data.source[*].id
  id      = terraform_data.source[0].id
  unknown = %s
}
`

// keysModule returns a module with each argument of the table, and the arguments by their line in it.
func keysModule(t *testing.T, condition string) (*harness.Fixture, map[int]string) {
	t.Helper()
	table, err := os.ReadFile("testdata/keys.txt")
	if err != nil {
		t.Fatal(err)
	}
	module, arguments := fmt.Sprintf(keyNames, condition), map[int]string{}
	for argument := range strings.SplitSeq(strings.TrimSpace(string(table)), "\n") {
		arguments[strings.Count(module, "\n")+2] = argument
		module += fmt.Sprintf("resource \"terraform_data\" \"r%d\" {\n  %s\n}\n", len(arguments), argument)
	}
	return harness.Parse("unknown_instance_key/keys.txtar", "-- main.tf --\n"+module), arguments
}

func TestEveryReportedInstanceKeyFailsThePlan(t *testing.T) {
	// To Terraform the conditions are alike, but the model can tell how two of them will turn out.
	leastReported := map[string]int{`local.id != ""`: 105, `local.id == ""`: 91, `local.id == "a"`: 111}
	reported := map[int]string{}
	for condition, least := range leastReported {
		fixture, _ := keysModule(t, condition)
		run, err := fixture.Plan(fixture.Rules(rules.All()))
		if err != nil {
			t.Fatal(err)
		}
		for _, issue := range run.Issues {
			reported[issue.Range.Start.Line] = condition
		}
		if t.Logf("%d arguments are reported with %s", len(run.Issues), condition); len(run.Issues) < least {
			t.Errorf("that is fewer than %d", least)
		}
	}
	fixture, arguments := keysModule(t, `local.id != ""`)
	forBothPrograms(t, func(t *testing.T, program string) {
		fails := map[int]bool{}
		for _, d := range newWorkspace(t, program, fixture.Files).planErrors() {
			if fails[d.Range.Start.Line] = true; !strings.Contains(d.Detail, "cannot be determined until apply") {
				t.Errorf("%s fails for another reason: %s", arguments[d.Range.Start.Line], d.Detail)
			}
		}
		for line, condition := range reported {
			if !fails[line] {
				t.Errorf("%s is reported with %s, but %s plans it", arguments[line], condition, program)
			}
		}
		t.Logf("%d of %d arguments fail the plan", len(fails), len(arguments))
	})
}
