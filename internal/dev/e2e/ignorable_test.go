package e2e

import (
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// notIgnorable needs TFLint 0.64, so the run on the oldest supported one leaves these tests out.
const notIgnorable = "rule \"converge_unpadded_time\" {\n  enabled   = true\n  ignorable = false\n}\n"

var ignoredRegion = strings.Replace(regionURL, `us-east4"`, `us-east4" # tflint-ignore: converge_rewritten_value`, 1)

func TestRuleThatIsNotIgnorableIsFixed(t *testing.T) {
	t.Parallel()
	for name, annotated := range map[string]func(start string) string{
		"line": func(start string) string {
			return weekly(start+" # tflint-ignore: converge_unpadded_time") + ignoredRegion
		},
		"file": func(start string) string { return "# tflint-ignore-file: all\n" + weekly(start) + regionURL },
	} {
		t.Run(name, func(t *testing.T) {
			dir := folder(t, harness.Files{".tflint.hcl": harness.Config("") + notIgnorable, "main.tf": annotated(`"6:00"`)})
			for _, args := range [][]string{nil, {"--fix"}} {
				issues, err := tflint.Lint(dir, args...)
				check(t, err)
				if len(issues) != 1 || issues[0].Rule.Name != "converge_unpadded_time" || !issues[0].Fixable {
					t.Errorf("want one fixable finding from tflint %v, got %v", args, issues)
				}
			}
			equal(t, "the fixed file", read(t, dir, "main.tf"), annotated(`"06:00"`))
		})
	}
}

// The bundled ruleset's first fix lets it remove the local in a second pass. Whichever ruleset goes first,
// it is only then that the time has no other reader and can be respelt, lines away from where the host saw it.
func TestRuleThatIsNotIgnorableIsFixedAfterItsLineHasMoved(t *testing.T) {
	t.Parallel()
	const unused = "locals {\n  label = \"at-${local.start}\"\n}\n\ndata \"google_compute_image\" \"unused\" {\n  name = local.label\n}\n\n"
	kept := func(start string) string {
		return "locals {\n  start = " + start + " # tflint-ignore: converge_unpadded_time\n}\n\n" + weekly("local.start") + ignoredRegion
	}
	dir := folder(t, harness.Files{".tflint.hcl": "plugin \"converge\" {\n  enabled = true\n}\n" + notIgnorable, "main.tf": unused + kept(`"6:00"`)})
	issues, err := tflint.Lint(dir, "--only=converge", "--only=terraform_unused_declarations", "--fix")
	check(t, err)
	for _, issue := range issues {
		if issue.Message == "" || issue.Rule.Name == "converge_rewritten_value" {
			t.Errorf("TFLint shows %v", issue)
		}
	}
	contains(t, read(t, dir, "main.tf"), kept(`"06:00"`))
}
