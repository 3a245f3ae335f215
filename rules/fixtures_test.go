package rules

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

var update = flag.Bool("update", false, "rewrite the golden files and the generated parts of the manual")

var build func() (*harness.TFLint, error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "converge")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	build = sync.OnceValues(func() (*harness.TFLint, error) { return harness.Build(dir) })
	m.Run()
}

func builtTFLint(t *testing.T) *harness.TFLint {
	t.Helper()
	tflint, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return tflint
}

func fixtures(t *testing.T) []*harness.Fixture {
	t.Helper()
	all, err := harness.Load("testdata/*/*.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func run(t *testing.T, f *harness.Fixture) harness.Run {
	t.Helper()
	result, err := f.Run(f.Rules(All()), nil)
	if err != nil {
		t.Fatalf("%s: %v", f.Name(), err)
	}
	return result
}

func TestFixtures(t *testing.T) {
	tflint := builtTFLint(t)
	for _, f := range fixtures(t) {
		t.Run(f.Name(), func(t *testing.T) {
			t.Parallel()
			if err := tflint.Check(f, All(), t.TempDir(), *update); err != nil {
				t.Error(err)
			}
		})
	}
	t.Run("the harness can fail", func(t *testing.T) { testHarnessFails(t, tflint) })
}

func testHarnessFails(t *testing.T, tflint *harness.TFLint) {
	const schedule = "-- %smain.tf --\nresource \"azurerm_automation_schedule\" \"nightly\" {\n  timezone = %q%s\n}\n"
	const want = " # want converge_rewritten_value"
	golden := fmt.Sprintf(schedule, "fixed/", "Etc/UTC", want)
	for complaint, text := range map[string]string{
		"unexpected converge_rewritten_value": fmt.Sprintf(schedule, "", "UTC", ""),
		"missing converge_rewritten_value":    fmt.Sprintf(schedule, "", "Etc/UTC", want),
		"missing converge_rewritten_value er": fmt.Sprintf(schedule, "", "UTC", want+" error") + golden,
		"messages differ from the golden":     fmt.Sprintf(schedule, "", "UTC", want) + "-- messages --\nmain.tf:2: warning: another text\n" + golden,
		"differs from the golden":             fmt.Sprintf(schedule, "", "UTC", want),
		`"never-print: UTC" does not hold`:    "never-print: UTC\n" + fmt.Sprintf(schedule, "", "UTC", want) + golden,
	} {
		err := tflint.Check(harness.Parse("broken/fixture.txtar", "providers: azurerm 4.74.0\n"+text), All(), t.TempDir(), false)
		if err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("want the complaint %q, got %v", complaint, err)
		}
	}
}

func TestWindowsFilesGiveTheSameResult(t *testing.T) {
	describe := func(result harness.Run) []string {
		var lines []string
		for _, issue := range result.Issues {
			lines = append(lines, fmt.Sprint(issue.Range.Filename, issue.Range.Start.Line, issue.Rule.Name, issue.Severity, issue.Fixable()))
		}
		return lines
	}
	for _, f := range fixtures(t) {
		plain := run(t, f)
		for name, text := range f.Files {
			if syntax.IsConfig(name) && !syntax.IsJSON(name) {
				f.Files[name] = "\ufeff" + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\r\n")
			}
		}
		windows := run(t, f)
		if difference := cmp.Diff(describe(plain), describe(windows)); difference != "" {
			t.Errorf("%s (-plain +windows):\n%s", f.Name(), difference)
		}
		for name, text := range plain.Fixed {
			want := strings.ReplaceAll(strings.TrimSuffix(string(text), "\n"), "\n", "\r\n")
			if difference := cmp.Diff(want, string(windows.Fixed[name])); difference != "" && !syntax.IsJSON(name) {
				t.Errorf("%s, fixed %s (-want +got):\n%s", f.Name(), name, difference)
			}
		}
	}
}
