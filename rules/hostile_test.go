//go:build unix

package rules

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

const onAzurerm4 = `provider_versions = { azurerm = "4.74.0" }`

func scheduleIn(name, timezone string) string {
	return fmt.Sprintf("resource \"azurerm_automation_schedule\" %q {\n  timezone = %s\n}\n", name, timezone)
}

// doubling returns locals each of which uses the one before twice.
func doubling(first, step string) harness.Files {
	text := "locals {\n  v0 = " + first + "\n"
	for i := range 40 {
		text += fmt.Sprintf("  v%d = %s\n", i+1, strings.ReplaceAll(step, "@", fmt.Sprintf("local.v%d", i)))
	}
	return harness.Files{"hostile.tf": text + "}\nvariable \"open\" {}\n" + scheduleIn("hostile", "md5(jsonencode(local.v40))")}
}

func reading(expression string, files harness.Files) harness.Files {
	files["hostile.tf"] = scheduleIn("hostile", expression)
	return files
}

func nested(opening, closing string, depth int) string {
	return strings.Repeat(opening, depth) + strings.Repeat(closing, depth)
}

func TestHostileModulesLeaveTheOtherFindings(t *testing.T) {
	aliases := "a0: &a0 [x, x]\n"
	for i := range 40 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	cases := map[string]struct {
		files   harness.Files
		prepare func(dir string) error
		// limit is a part of the notice, or "" if the value is merely unknown.
		limit string
	}{
		"strings that double":     {files: doubling(`"ab"`, `"${@}${@}"`), limit: "larger than"},
		"lists that double":       {files: doubling(`["a"]`, "concat(@, @)"), limit: "members"},
		"trees that double":       {files: doubling(`"a"`, "[@, @]"), limit: "larger than"},
		"unknowns that double":    {files: doubling("var.open", `"${@}${@}"`)},
		"choices that double":     {files: doubling("var.open", `@ == "" ? [@] : [@, 1]`)},
		"numbers that square":     {files: doubling("10", "@ * @")},
		"a huge count":            {files: harness.Files{"hostile.tf": "resource \"azurerm_automation_schedule\" \"hostile\" {\n  count = 1e9\n}\n"}, limit: "instances"},
		"nested setproduct":       {files: reading("length(setproduct(setproduct(range(999), range(999)), range(999)))", harness.Files{}), limit: "steps"},
		"a wide format":           {files: reading(`format("%999999999999s", "a")`, harness.Files{}), limit: "larger than"},
		"deep JSON":               {files: reading(`jsondecode(file("a.json"))`, harness.Files{"a.json": nested("[", "]", 10_000)}), limit: "nests"},
		"deep YAML":               {files: reading(`yamldecode(file("a.yaml"))`, harness.Files{"a.yaml": nested("[", "]", 1_000_000)}), limit: "nests"},
		"YAML aliases":            {files: reading(`yamldecode(file("a.yaml"))`, harness.Files{"a.yaml": aliases}), limit: "parts"},
		"a deep template":         {files: reading(`templatefile("a.tftpl", {})`, harness.Files{"a.tftpl": "${" + nested("(", ")", 1_000_000) + "}"}), limit: "nests"},
		"a template in itself":    {files: reading(`templatefile("a.tftpl", {})`, harness.Files{"a.tftpl": `${templatefile("a.tftpl", {})}${templatefile("a.tftpl", {})}`}), limit: "nest"},
		"made-up functions":       {files: reading(`splat() ? filex() : enabled() == null`, harness.Files{})},
		"locals in a cycle":       {files: harness.Files{"hostile.tf": "locals {\n  a = local.b\n  b = local.a\n}\n" + scheduleIn("hostile", "local.a")}},
		"a corrupt lock file":     {files: harness.Files{".terraform.lock.hcl": "provider \"\x00{{{"}},
		"a corrupt list of calls": {files: harness.Files{"hostile.tf": "module \"m\" {\n  source = \"a/b/c\"\n}\n", ".terraform/modules/modules.json": "{}"}},
		"a pipe": {
			files:   reading(`file("pipe")`, harness.Files{}),
			prepare: func(dir string) error { return syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600) },
		},
		"a huge data file": {
			files: reading(`file("huge")`, harness.Files{"huge": ""}), limit: "data file",
			prepare: func(dir string) error { return os.Truncate(filepath.Join(dir, "huge"), 1<<30) },
		},
		"a loop of links": {
			files: reading(`length(fileset("data", "**"))`, harness.Files{"data/a": ""}), limit: "fileset",
			prepare: func(dir string) error {
				return errors.Join(os.Symlink(".", filepath.Join(dir, "data", "one")), os.Symlink(".", filepath.Join(dir, "data", "two")))
			},
		},
	}
	for name, hostile := range cases {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			hostile.files["main.tf"], hostile.files[".tflint.hcl"] = scheduleIn("plain", `"UTC"`), harness.Config(onAzurerm4)
			err := hostile.files.Write(dir)
			if err == nil && hostile.prepare != nil {
				err = hostile.prepare(dir)
			}
			issues, lintErr := builtTFLint(t).Lint(dir, "--fix")
			if err := errors.Join(err, lintErr); err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(issues, func(i harness.Issue) bool { return i.Place() == "main.tf:2" && i.Fixable }) {
				t.Errorf("the plain fault is not reported and fixed: %+v", issues)
			}
			if hostile.limit != "" && !slices.ContainsFunc(issues, func(i harness.Issue) bool {
				return i.Rule.Name == "converge_analysis_limit" && strings.Contains(i.Message, hostile.limit)
			}) {
				t.Errorf("no notice speaks of %q: %+v", hostile.limit, issues)
			}
		})
	}
}

// TFLint by itself does not survive this one.
func TestModuleThatCallsItself(t *testing.T) {
	call := "module \"%s\" {\n  source = \"./\"\n}\n"
	result := run(t, harness.Parse("hostile/self.txtar", "-- main.tf --\n"+fmt.Sprintf(call, "a")+fmt.Sprintf(call, "b")+scheduleIn("plain", `"UTC"`)))
	var rules []string
	for _, issue := range result.Issues {
		rules = append(rules, issue.Rule.Name)
	}
	if !slices.Contains(rules, "converge_analysis_limit") || !slices.Contains(rules, "converge_rewritten_value") {
		t.Errorf("got %v", rules)
	}
}

func TestFilesTooLargeToSendBackAreLeftAlone(t *testing.T) {
	padded := func(name string, mebibytes int) string {
		return scheduleIn(name, `"UTC"`) + strings.Repeat("#"+strings.Repeat("-", 1022)+"\n", mebibytes<<10)
	}
	dir := t.TempDir()
	files := harness.Files{"huge.tf": padded("huge", 5), "a.tf": padded("a", 3), "b.tf": padded("b", 3), ".tflint.hcl": harness.Config(onAzurerm4)}
	if err := errors.Join(files.Write(dir), harness.Files{"shared": scheduleIn("linked", `"UTC"`)}.Write(dir), os.Symlink("shared", filepath.Join(dir, "linked.tf"))); err != nil {
		t.Fatal(err)
	}
	files["linked.tf"] = ""
	_, err := builtTFLint(t).Lint(dir, "--fix")
	after, rereadErr := files.Reread(dir)
	if err := errors.Join(err, rereadErr); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"huge.tf": false, "linked.tf": false, "a.tf": true, "b.tf": true} {
		if fixed := strings.Contains(after[name], "Etc/UTC"); fixed != want {
			t.Errorf("%s: fixed is %t", name, fixed)
		}
	}
}
