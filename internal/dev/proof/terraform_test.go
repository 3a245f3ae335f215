//go:build prove

package proof

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// A workspace is a folder in which Terraform runs with the given releases, and nothing of the user's environment.
type workspace struct {
	t         *testing.T
	dir, home string
	env       []string
	// program is "terraform" or "tofu".
	program string
	// args go to every plan and apply.
	args []string
}

// sources are the addresses by which a configuration may ask for the release: its own, and the one that Terraform assumes.
func (r Release) sources() []string {
	assumed := "hashicorp/" + r.Provider
	return slices.Compact([]string{cmp.Or(catalog.Described().Named(r.Provider).Source, assumed), assumed})
}

// requirement is the terraform block that pins the release.
func (r Release) requirement() string {
	return fmt.Sprintf("terraform {\n  required_providers {\n    %s = { source = %q, version = %q }\n  }\n}\n", r.Provider, r.sources()[0], r.Version)
}

func newWorkspace(t *testing.T, releases ...Release) *workspace {
	t.Helper()
	// An override needs no `init`, and saves hashing a provider of a gigabyte on every command.
	overrides := ""
	for _, r := range releases {
		for _, source := range r.sources() {
			overrides += fmt.Sprintf("    %q = %q\n", source, filepath.Join(tools, r.String()))
		}
	}
	w := &workspace{t: t, dir: t.TempDir(), home: t.TempDir(), program: "terraform"}
	// Until a mock takes its place, the proxy is a closed port.
	w.env = []string{"HOME=" + w.home, "HTTPS_PROXY=http://127.0.0.1:1", "CHECKPOINT_DISABLE=1", "GOGC=400"}
	w.write(w.home, harness.Files{".terraformrc": "provider_installation {\n  dev_overrides {\n" + overrides + "  }\n}\n"})
	return w
}

func (w *workspace) write(dir string, files harness.Files) {
	w.t.Helper()
	if err := files.Write(dir); err != nil {
		w.t.Fatal(err)
	}
}

// terraform returns what a command prints. Its errors are part of that, as JSON; any other failure ends the test.
func (w *workspace) terraform(args ...string) []byte {
	w.t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(w.t.Context(), filepath.Join(tools, w.program), args...)
	cmd.Dir, cmd.Env, cmd.Stderr = w.dir, w.env, &stderr
	out, err := cmd.Output()
	if err != nil && !bytes.Contains(out, []byte(`"severity"`)) {
		w.t.Fatalf("terraform %s: %v\n%s%s", args[0], err, out, &stderr)
	}
	return out
}

type diagnostic struct {
	Severity, Summary, Detail string
	Range                     struct {
		Filename string
		Start    struct{ Line int }
	}
}

func (d diagnostic) String() string {
	return fmt.Sprintf("%s:%d: %s: %s", d.Range.Filename, d.Range.Start.Line, d.Summary, d.Detail)
}

// validate returns the errors of `terraform validate`.
func (w *workspace) validate() []diagnostic {
	w.t.Helper()
	var report struct{ Diagnostics []diagnostic }
	if err := json.Unmarshal(w.terraform("validate", "-json"), &report); err != nil {
		w.t.Fatal(err)
	}
	return slices.DeleteFunc(report.Diagnostics, func(d diagnostic) bool { return d.Severity != "error" })
}

// An outcome is what a plan or an apply set out to do, and its errors.
type outcome struct {
	changes []string // "update aws_vpc.main", sorted
	errors  []string
}

func (w *workspace) operate(args ...string) outcome {
	w.t.Helper()
	var result outcome
	for line := range bytes.Lines(w.terraform(slices.Concat(args, w.args, []string{"-json", "-input=false"})...)) {
		var event struct {
			Type       string
			Diagnostic diagnostic
			Change     struct {
				Action   string
				Resource struct{ Addr string }
			}
		}
		if err := json.Unmarshal(line, &event); err != nil {
			w.t.Fatalf("terraform %s printed %s: %v", args[0], line, err)
		}
		switch {
		case event.Type == "planned_change" && event.Change.Action != "read":
			result.changes = append(result.changes, event.Change.Action+" "+event.Change.Resource.Addr)
		case event.Diagnostic.Severity == "error":
			result.errors = append(result.errors, event.Diagnostic.String())
		}
	}
	slices.Sort(result.changes)
	return result
}
