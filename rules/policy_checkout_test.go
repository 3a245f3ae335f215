package rules

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// checkout is a git repository that a test makes.
type checkout struct {
	*testing.T
	tflint *harness.TFLint
	dir    string
}

func (c checkout) git(args ...string) {
	c.Helper()
	command := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	// Under a hook, git's variables would point to the project's own repository.
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "GIT_") })
	command.Dir, command.Env = c.dir, append(command.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	if output, err := command.CombinedOutput(); err != nil {
		c.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

func (c checkout) write(files harness.Files) {
	c.Helper()
	if err := files.Write(c.dir); err != nil {
		c.Fatal(err)
	}
}

func (c checkout) commit(files harness.Files) {
	c.Helper()
	c.write(files)
	c.git("init", "--quiet")
	c.git("add", "--all")
	c.git("commit", "--quiet", "--message=Change")
}

// addSubmodule clones another repository into the checkout, with its own submodules.
func (c checkout) addSubmodule(origin checkout, dir string) {
	c.Helper()
	c.git("init", "--quiet")
	c.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", origin.dir, dir)
	c.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "update", "--init", "--recursive")
}

func (c checkout) in(dir string) checkout { return checkout{c.T, c.tflint, filepath.Join(c.dir, dir)} }

func (c checkout) arguments(baseline string, more []string) []string {
	c.Helper()
	scratch := checkout{T: c.T, dir: c.TempDir()}
	scratch.write(harness.Files{"tflint.hcl": harness.Config(fmt.Sprintf("baseline = %q", baseline))})
	return append([]string{"--config=" + filepath.Join(scratch.dir, "tflint.hcl"), "--only=" + policyBreakingChange.Name}, more...)
}

// finds checks the places of the findings, which are separated by spaces.
func (c checkout) finds(want, baseline string, args ...string) {
	c.Helper()
	issues, err := c.tflint.Lint(c.dir, c.arguments(baseline, args)...)
	var places []string
	for _, issue := range issues {
		places = append(places, issue.Place())
	}
	if slices.Sort(places); err != nil || strings.Join(places, " ") != want {
		c.Errorf("against %s with %v: want findings at %q, got %+v, %v", baseline, args, want, issues, err)
	}
}

func (c checkout) output(baseline string, environment ...string) string {
	command := c.tflint.Command(c.dir, c.arguments(baseline, nil)...)
	command.Env = append(command.Env, environment...)
	output, _ := command.CombinedOutput()
	return string(output)
}

func (c checkout) says(want, baseline string, environment ...string) {
	c.Helper()
	if output := c.output(baseline, environment...); !strings.Contains(output, want) {
		c.Errorf("against %s: want %q in:\n%s", baseline, want, output)
	}
}

// inCheckouts runs each test in an empty folder of its own.
func inCheckouts(t *testing.T, tests map[string]func(c checkout)) {
	t.Helper()
	tflint := builtTFLint(t)
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(checkout{t, tflint, t.TempDir()})
		})
	}
}
