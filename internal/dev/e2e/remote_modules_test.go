//go:build ci

package e2e

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// unreachable has a backend and a provider that `terraform init` would fail to reach.
const unreachable = `terraform {
  backend "http" {
    address = "http://127.0.0.1:1/state"
  }

  required_providers {
    google = { source = "127.0.0.1:1/hashicorp/google" }
  }
}
`

// remoteCallers returns a repository that calls the snapshots module from every kind of folder.
func remoteCallers(source string) harness.Files {
	return harness.Files{
		"envs/dev/main.tf":                    call(source, "06:00"),
		"envs/prod/main.tf":                   call(source, "6:00"),
		"envs/prod/terraform.tf":              unreachable,
		"envs/prod/.terraform.lock.hcl":       googleLock("7.33.0"),
		"envs/o'hare airport/main.tf":         call(source, "6:00"),
		"envs/generated/main.tf.json":         `{"module": {"snapshots": {"source": "` + source + `", "start": "6:00"}}}`,
		"modules/disk/main.tf":                strings.Replace(call(source, "@"), `"@"`, "var.start", 1) + "variable \"start\" {}\n",
		"modules/disk/examples/basic/main.tf": call("../..", "6:00"),
		"modules/region/main.tf":              regionURL,
		".archive/main.tf":                    call(source, "6:00"),
		"scripts/deploy.sh":                   "",
	}
}

// remoteCallersFindings lack the fault in the module's uncalled folder, which would show if TFLint linted .terraform.
var remoteCallersFindings = []string{
	"envs/generated/main.tf.json:1 converge_unpadded_time",
	"envs/o'hare airport/main.tf:3 converge_unpadded_time",
	"envs/prod/main.tf:3 converge_unpadded_time",
	"modules/disk/examples/basic/main.tf:3 converge_unpadded_time",
	"modules/region/main.tf:3 converge_rewritten_value",
}

// withBrokenFolders adds folders that sort first and last, whose modules cannot be installed.
func withBrokenFolders(files harness.Files, source string) harness.Files {
	maps.Copy(files, harness.Files{
		"by-input/main.tf": "variable \"source_address\" {\n  const = true\n}\nmodule \"chosen\" {\n  source = var.source_address\n}\n",
		"draft/main.tf":    unclosedBlock,
		"retired/main.tf":  call(strings.Replace(source, "v1.0.0", "v0.0.0", 1), "06:00"),
	})
	return files
}

var brokenFolderErrors = []string{"Failed to run in draft", "Could not install the modules of ./retired", "Failed to run in retired"}

var compactFinding = regexp.MustCompile(`(?m)^(.+:\d+):\d+: \w+ - .* \((converge_\w+)\)$`)

func fromCompact(output string) (findings []string) {
	for _, match := range compactFinding.FindAllStringSubmatch(output, -1) {
		findings = append(findings, match[1]+" "+match[2])
	}
	return slices.Sorted(slices.Values(findings))
}

func TestRemoteModulesOfTheManual(t *testing.T) {
	t.Parallel()
	commands := codeBlock(t, "ci.md", "Remote modules", "sh")
	for name, script := range map[string]string{
		"Terraform":   commands,
		"OpenTofu":    strings.Replace(commands, "terraform get", "tofu get", 1),
		"TF_DATA_DIR": "export TF_DATA_DIR=.data\n" + commands,
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.copyPlugin()
			source := u.publishSnapshots()
			files := remoteCallers(source)
			dir := folder(t, files)
			equal(t, "findings", fromCompact(u.sh(dir, script, foundIssues)), remoteCallersFindings)
			after, err := files.Reread(dir)
			check(t, err)
			equal(t, "the repository's files", after, files)
			locks, err := fs.Glob(os.DirFS(dir), "*/*/.terraform.lock.hcl")
			check(t, err)
			equal(t, "lock files", locks, []string{"envs/prod/.terraform.lock.hcl"})
			equal(t, "what is in folders without a module", u.sh(dir, "ls -A .archive scripts | xargs", passed), ".archive: main.tf scripts: deploy.sh\n")

			output := u.sh(folder(t, withBrokenFolders(files, source)), script, failed)
			equal(t, "findings beside broken folders", fromCompact(output), remoteCallersFindings)
			contains(t, output, brokenFolderErrors...)
		})
	}
}

func TestAdviceOnUncheckedModulesLeadsToTheFaultAndItsFix(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.copyPlugin()
	source := u.publishSnapshots()
	// The module may compare the time, so a fix has to see it.
	shared := "locals {\n  start = \"6:00\"\n}\n\n" + weekly("local.start") + "\n" + strings.Replace(call(source, "@"), `"@"`, "local.start", 1)
	files := harness.Files{".tflint.hcl": harness.Config(`preset = "all"`), "main.tf": call(source, "6:00"), "shared/main.tf": shared}
	dir := folder(t, files)
	lint, fix := strings.TrimSpace(codeBlock(t, "ci.md", "The command", "sh")), strings.TrimSpace(codeBlock(t, "ci.md", "Fixing", "sh"))
	const followAll = " --call-module-type=all"

	contains(t, u.sh(dir, lint, foundIssues), "module.snapshots is not checked, because it is not installed")
	u.sh(dir, "terraform get && terraform -chdir=shared get", passed)
	contains(t, u.sh(dir, fix, foundIssues), "module.snapshots is installed but not checked")
	after, err := files.Reread(dir)
	check(t, err)
	equal(t, "files that reach a module which was not followed", after, files)

	equal(t, "findings", fromCompact(u.sh(dir, lint+followAll, foundIssues)), []string{"main.tf:3 converge_unpadded_time", "shared/main.tf:2 converge_unpadded_time"})
	u.sh(dir, fix+followAll, foundIssues)
	equal(t, "what is left after the fix", u.sh(dir, lint+followAll, passed), "")
}
