//go:build ci

package e2e

import (
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

const (
	settledData = "resource \"terraform_data\" \"release\" {\n  input = \"first\"\n}\n"
	stampedData = "resource \"terraform_data\" \"release\" {\n  input = timestamp()\n}\n"
)

// forBothPrograms runs a test with Terraform and with OpenTofu. It is given a function that runs a script with that program.
func forBothPrograms(t *testing.T, test func(t *testing.T, sh func(dir, script string, wantExit int) string)) {
	for _, program := range []string{"terraform", "tofu"} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.copyPlugin()
			test(t, func(dir, script string, wantExit int) string {
				return u.sh(dir, strings.ReplaceAll(script, "terraform ", program+" "), wantExit)
			})
		})
	}
}

func TestRecipesForLeftoverDiffs(t *testing.T) {
	t.Parallel()
	forBothPrograms(t, func(t *testing.T, sh func(dir, script string, wantExit int) string) {
		for _, heading := range []string{"After an apply", "In a pipeline"} {
			script := "terraform apply -auto-approve\n" + codeBlock(t, "leftover-diffs.md", heading, "sh")
			sh(folder(t, harness.Files{"main.tf": settledData}), script, passed)
			contains(t, sh(folder(t, harness.Files{"main.tf": stampedData}), script, foundIssues), "made by the clock")
		}
		script := codeBlock(t, "leftover-diffs.md", "In a module's tests", "sh")
		const example = "module \"tested\" {\n  source = \"../..\"\n}\n"
		sh(folder(t, harness.Files{"main.tf": settledData, "examples/basic/main.tf": example}), script, passed)
		dir := folder(t, harness.Files{"main.tf": stampedData, "examples/basic/main.tf": example})
		contains(t, sh(dir, script, foundIssues), "on main.tf line 2", "input = ", "Destroy complete")
		sh(dir, "test ! -e examples/basic/plan.json && test ! -e examples/basic/next", passed)
	})
}

func TestRealFilesThatAreNoSecondPlanAreRefused(t *testing.T) {
	t.Parallel()
	const module = stampedData + `
variable "ready" {
  default = true
}

resource "terraform_data" "guarded" {
  lifecycle {
    precondition {
      condition     = var.ready
      error_message = "Not ready."
    }
  }
}
`
	saved := func(options string) string {
		return "terraform plan -out=next " + options + " || true\nterraform show -json next > plan.json"
	}
	forBothPrograms(t, func(t *testing.T, sh func(dir, script string, wantExit int) string) {
		dir := folder(t, harness.Files{"main.tf": module})
		lint := func(script string, wantExit int) string {
			sh(dir, script, passed)
			return sh(dir, "tflint "+onlyLeftover, wantExit)
		}
		contains(t, lint(saved(""), failed), "from before the first apply")
		sh(dir, "terraform apply -auto-approve", passed)
		for script, complaint := range map[string]string{
			"terraform plan -out=plan.json":         "saved plan in Terraform's own format",
			"terraform plan > plan.json":            "is not JSON",
			"terraform plan -json > plan.json":      "is the log of",
			"terraform show -json > plan.json":      "is a state",
			"cp terraform.tfstate plan.json":        "is a state",
			"terraform version -json > plan.json":   "is not a plan",
			saved("-destroy"):                       "without -destroy",
			saved("-refresh-only"):                  "leaves resources out",
			saved("-target=terraform_data.release"): "leaves resources out",
			saved("-var=ready=false"):               "ended in an error",
		} {
			contains(t, lint(script, failed), complaint)
		}
		contains(t, lint(saved("-replace=terraform_data.guarded"), foundIssues), "was made with -replace for terraform_data.guarded")
	})
}
