//go:build ci

// Package agreement compares the model with the plans of real Terraform and OpenTofu.
// Its modules use only the built-in provider, so nothing is downloaded and nothing is reached.
package agreement

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// forBothPrograms runs a test with each of the two programs, which have to be on the PATH.
func forBothPrograms(t *testing.T, test func(t *testing.T, program string)) {
	t.Helper()
	for _, program := range []string{"terraform", "tofu"} {
		t.Run(program, func(t *testing.T) { test(t, program) })
	}
}

func filesOf(t *testing.T, name string) harness.Files {
	t.Helper()
	archives, err := harness.Load("testdata/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archives[0].Files
}

// workspace is an initialised root module with no state, so that every managed resource has a pending change.
type workspace struct {
	t            *testing.T
	program, dir string
}

func newWorkspace(t *testing.T, program string, files harness.Files) workspace {
	t.Helper()
	w := workspace{t, program, t.TempDir()}
	if err := files.Write(w.dir); err != nil {
		t.Fatal(err)
	}
	w.run("init", "-no-color")
	return w
}

func (w workspace) command(args ...string) *exec.Cmd {
	command := exec.Command(w.program, args...)
	command.Dir = w.dir
	command.Env = append(command.Environ(), "CHECKPOINT_DISABLE=1", "TF_INPUT=0")
	return command
}

func (w workspace) run(args ...string) []byte {
	w.t.Helper()
	var stderr strings.Builder
	command := w.command(args...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		w.t.Fatalf("%s %s: %v\n%s", w.program, args[0], err, &stderr)
	}
	return output
}

type plannedChange struct {
	Address, Mode string
	Change        struct{ After struct{ Input any } }
}

func (w workspace) plan(args ...string) []plannedChange {
	w.t.Helper()
	w.run(append([]string{"plan", "-no-color", "-out=plan"}, args...)...)
	var plan struct {
		Changes []plannedChange `json:"resource_changes"`
	}
	if err := json.Unmarshal(w.run("show", "-json", "plan"), &plan); err != nil {
		w.t.Fatal(err)
	}
	return plan.Changes
}

type diagnostic struct {
	Severity, Summary, Detail string
	Range                     struct{ Start struct{ Line int } }
}

// planErrors returns the errors of a plan that has to fail.
func (w workspace) planErrors() []diagnostic {
	w.t.Helper()
	output, err := w.command("plan", "-json").Output()
	if err == nil {
		w.t.Fatalf("%s plans without an error", w.program)
	}
	var found []diagnostic
	for line := range bytes.Lines(output) {
		var event struct{ Diagnostic diagnostic }
		if err := json.Unmarshal(line, &event); err != nil {
			w.t.Fatal(err)
		}
		if event.Diagnostic.Severity == "error" {
			found = append(found, event.Diagnostic)
		}
	}
	return found
}
