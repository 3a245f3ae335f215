// Package e2e tests the plugin in the ways that people use it: on the command line, in an editor and in a pipeline.
// The tests behind the build tag "ci" need programs besides Go and make, which .ci/run installs.
package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// TFLint's exit codes.
const (
	passed      = 0
	failed      = 1
	foundIssues = 2
)

var tflint *harness.TFLint

func TestMain(m *testing.M) {
	pluginDir, err := os.MkdirTemp("", "converge")
	must(err)
	defer os.RemoveAll(pluginDir)
	tflint, err = harness.Build(pluginDir)
	must(err)
	m.Run()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// folder returns a new folder with the files. Its .tflint.hcl enables this plugin alone, unless the files bring their own.
func folder(t testing.TB, files harness.Files) string {
	t.Helper()
	// On macOS the temporary folder lies behind a link, which a process's working directory does not show.
	dir, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	check(t, harness.Files{".tflint.hcl": harness.Config("")}.Write(dir))
	check(t, files.Write(dir))
	return dir
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(text)
}

// run returns what a command prints, and stops the test on another exit code.
func run(t testing.TB, command *exec.Cmd, wantExit int) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	command.Stdout, command.Stderr = &out, &errs
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) {
		check(t, err)
	}
	if exit := command.ProcessState.ExitCode(); exit != wantExit {
		t.Fatalf("%s exits with %d, want %d:\n%s%s", command, exit, wantExit, &out, &errs)
	}
	return out.String(), errs.String()
}

// wantFindings lints a folder, and compares its findings as "file:line rule" in any order.
func wantFindings(t testing.TB, dir string, args []string, want ...string) {
	t.Helper()
	issues, err := tflint.Lint(dir, args...)
	check(t, err)
	var got []string
	for _, issue := range issues {
		got = append(got, issue.Place()+" "+issue.Rule.Name)
	}
	slices.Sort(got)
	equal(t, fmt.Sprint("findings of tflint ", args), got, slices.Sorted(slices.Values(want)))
}
