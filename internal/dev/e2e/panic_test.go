package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

func TestRuleThatPanicsFailsTheRun(t *testing.T) {
	t.Parallel()
	const complaint = "converge_buggy met a bug"
	buggy := *tflint
	buggy.PluginDir = t.TempDir()
	run(t, exec.Command("go", "build", "-o", buggy.Plugin(), "./testdata/buggy"), passed)
	dir := folder(t, harness.Files{"main.tf": weekly(`"6:00"`)})

	for _, args := range []string{"", "--only=converge", "--only=converge_buggy", "--force", "--recursive", "--fix", "--format=json"} {
		command := buggy.Command(dir, strings.Fields(args)...)
		stdout, stderr := run(t, command, failed)
		contains(t, stdout+stderr, complaint)
		if strings.Contains(stdout+stderr, "hunter2") {
			t.Errorf("%s shows the cause, which may quote a value:\n%s%s", command, stdout, stderr)
		}
	}
	equal(t, "the module after --fix", read(t, dir, "main.tf"), weekly(`"6:00"`))
	run(t, buggy.Command(dir, "--disable-rule=converge_buggy"), foundIssues)

	debugging := buggy.Command(dir)
	debugging.Env = append(debugging.Env, "TFLINT_LOG=debug")
	_, log := run(t, debugging, failed)
	contains(t, log, "buggy/main.go")

	// The server outlives the panic, and so can tell of it again.
	e := startEditor(t, buggy.Command(dir, "--langserver"))
	for range 2 {
		if err := e.tryEdit(filepath.Join(dir, "main.tf"), weekly(`"7:00"`)); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("the editor gets the error %v", err)
		}
	}
}
