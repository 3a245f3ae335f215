package e2e

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

func TestExitCodeFollowsMinimumFailureSeverity(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		file, args string
		exit       int
	}{
		{"notice.tf", "", foundIssues},
		{"notice.tf", "--minimum-failure-severity=warning", passed},
		{"warning.tf", "--minimum-failure-severity=warning", foundIssues},
		{"warning.tf", "--minimum-failure-severity=error", passed},
		{"error.tf", "--minimum-failure-severity=error", foundIssues},
		{"error.tf", "--force", passed},
		{"warning.tf", "--fix", foundIssues},
	} {
		t.Run(test.file+test.args, func(t *testing.T) {
			dir := folder(t, harness.Files{test.file: everySeverity[test.file]})
			output, _ := run(t, tflint.Command(dir, strings.Fields(test.args)...), test.exit)
			contains(t, output, "1 issue(s) found")
		})
	}
	run(t, tflint.Command(folder(t, harness.Files{"main.tf": weekly(`"06:00"`)})), passed)
}

func TestChoosingRulesAndFiles(t *testing.T) {
	t.Parallel()
	const (
		off        = "config {\n  disabled_by_default = true\n}\n"
		noticeOn   = "rule \"converge_past_date\" {\n  enabled = true\n}\n"
		noticeOff  = "rule \"converge_past_date\" {\n  enabled = false\n}\n"
		onlyNotice = "--only=converge_past_date"
	)
	for name, test := range map[string]struct {
		config, args string
		want         []string
	}{
		"default":                {want: []string{anError, aNotice, aWarning}},
		"only":                   {args: onlyNotice + " --only=converge_unpadded_time", want: []string{aNotice, aWarning}},
		"only beats a block":     {config: noticeOff, args: onlyNotice, want: []string{aNotice}},
		"disable-rule":           {args: "--disable-rule=converge_past_date", want: []string{anError, aWarning}},
		"rule block":             {config: noticeOff, want: []string{anError, aWarning}},
		"disabled by default":    {config: off},
		"enabled by a block":     {config: off + noticeOn, want: []string{aNotice}},
		"enabled by enable-rule": {config: off, args: "--enable-rule=converge_unpadded_time", want: []string{aWarning}},
		"filter":                 {args: "--filter=warning.tf", want: []string{aWarning}},
	} {
		t.Run(name, func(t *testing.T) {
			files := maps.Clone(everySeverity)
			files[".tflint.hcl"] = harness.Config("") + test.config
			wantFindings(t, folder(t, files), strings.Fields(test.args), test.want...)
		})
	}
}

func TestOneNameStandsForThePreset(t *testing.T) {
	t.Parallel()
	const (
		off       = "config {\n  disabled_by_default = true\n}\n"
		optInRule = "converge_policy_reference_id"
		anOptIn   = "opt-in.tf:6 " + optInRule
	)
	block := func(rule string, enabled bool) string {
		return fmt.Sprintf("rule %q {\n  enabled = %t\n}\n", rule, enabled)
	}
	preset := []string{anError, aNotice, aWarning}
	withOptIn, withoutNotice := []string{anError, aNotice, aWarning, anOptIn}, []string{anError, aWarning}
	for name, test := range map[string]struct {
		options, config, args string
		want                  []string
	}{
		"recommended":                 {args: "--only=converge", want: preset},
		"all":                         {options: `preset = "all"`, args: "--only=converge", want: withOptIn},
		"a block adds":                {config: block(optInRule, true), args: "--only=converge", want: withOptIn},
		"a block removes":             {config: block("converge_past_date", false), args: "--only=converge", want: withoutNotice},
		"enable-rule adds":            {args: "--only=converge --enable-rule=" + optInRule, want: withOptIn},
		"disable-rule removes":        {args: "--only=converge --disable-rule=converge_past_date", want: withoutNotice},
		"another name adds":           {args: "--only=converge --only=" + optInRule, want: withOptIn},
		"another name beats a block":  {config: block("converge_past_date", false), args: "--only=converge_past_date --only=converge", want: preset},
		"another ruleset's name adds": {args: "--only=converge --only=terraform_unused_declarations", want: append(preset, "main.tf:1 terraform_unused_declarations")},
		"only beats the default":      {config: off, args: "--only=converge", want: preset},
		"only beats its own block":    {config: block("converge", false), args: "--only=converge --disable-rule=converge", want: preset},
		"enabled by enable-rule":      {config: off, args: "--enable-rule=converge", want: preset},
		"enabled by a block":          {config: off + block("converge", true) + block("converge_past_date", false), want: withoutNotice},
		"disabled but for one rule":   {config: off + block("converge", true), args: "--disable-rule=converge --enable-rule=converge_past_date", want: []string{aNotice}},
		"left out by another name":    {config: block("converge", true), args: "--only=converge_past_date", want: []string{aNotice}},
	} {
		t.Run(name, func(t *testing.T) {
			files := maps.Clone(everySeverity)
			// The bundled ruleset is on, and would report the unused variable.
			files[".tflint.hcl"] = fmt.Sprintf("plugin \"converge\" {\n  enabled = true\n%s\n}\n%s", test.options, test.config)
			files["opt-in.tf"], files["main.tf"] = unnamedMember, unusedVariable
			wantFindings(t, folder(t, files), strings.Fields(test.args), test.want...)
		})
	}
}

func TestFixLeavesWhatIsNotChosen(t *testing.T) {
	t.Parallel()
	for _, choice := range []string{"--only=converge_unpadded_time", "--disable-rule=converge_rewritten_value", "--filter=warning.tf"} {
		dir := folder(t, everySeverity)
		run(t, tflint.Command(dir, "--fix", choice), foundIssues)
		equal(t, "the chosen file after "+choice, read(t, dir, "warning.tf"), weekly(`"06:00"`))
		equal(t, "the other file after "+choice, read(t, dir, "error.tf"), regionURL)
	}
}

func TestAnnotationsStopFindingAndFix(t *testing.T) {
	t.Parallel()
	above := func(comment string) string {
		return strings.Replace(weekly(`"6:00"`), `day        = "MONDAY"`, `day = "MONDAY"`+"\n          "+comment, 1)
	}
	for name, ignored := range map[string]string{
		"line above": above("# tflint-ignore: converge_unpadded_time"),
		"same line":  weekly(`"6:00" # tflint-ignore: converge_unpadded_time`),
		"all rules":  above("# tflint-ignore: all"),
		"whole file": "# tflint-ignore-file: converge_unpadded_time\n" + weekly(`"6:00"`),
	} {
		t.Run(name, func(t *testing.T) {
			// The other fault shares the file, which is thus rewritten.
			dir := folder(t, harness.Files{"main.tf": ignored + regionURL})
			issues, err := tflint.Lint(dir, "--fix")
			check(t, err)
			if len(issues) != 1 || issues[0].Rule.Name != "converge_rewritten_value" {
				t.Errorf("want only the fault without an annotation, got %v", issues)
			}
			contains(t, read(t, dir, "main.tf"), ignored, `region = "us-east4"`)
		})
	}
	dir := folder(t, harness.Files{"main.tf": above("# tflint-ignore: converge_past_date")})
	wantFindings(t, dir, nil, "main.tf:10 converge_unpadded_time")
}

func TestChdirFindsLockFileAndModulesAndFixes(t *testing.T) {
	t.Parallel()
	files := manyRoots()
	files[".terraform.lock.hcl"] = googleLock("7.33.0")
	files["envs/prod/.terraform.lock.hcl"] = googleLock("5.42.0")
	files["envs/prod/daily.tf"] = daily
	dir := folder(t, files)
	args := []string{"--chdir=envs/prod", "--config=" + filepath.Join(dir, ".tflint.hcl"), "--fix"}

	wantFindings(t, dir, args, "envs/prod/daily.tf:8 converge_unpadded_time", "envs/prod/main.tf:3 converge_unpadded_time")
	equal(t, "the fixed call", read(t, dir, "envs/prod/main.tf"), call("../../modules/snapshots", "06:00"))
	wantFindings(t, dir, args)
}

func TestValuesFromOutside(t *testing.T) {
	t.Parallel()
	dir := folder(t, harness.Files{"main.tf": snapshots, "bad.tfvars": `start = "6:00"`, "good.tfvars": `start = "06:00"`, ".tflint.hcl": harness.Config("var_files = []")})
	const atUse = "main.tf:9 converge_unpadded_time"
	wantFindings(t, dir, nil)
	wantFindings(t, dir, []string{"--var-file=good.tfvars"})
	wantFindings(t, dir, []string{"--var=start=6:00"}, atUse)
	wantFindings(t, dir, []string{"--var-file=bad.tfvars", "--fix"}, atUse)
	equal(t, "the module after --fix", read(t, dir, "main.tf"), snapshots)
}

func TestCallModuleType(t *testing.T) {
	t.Parallel()
	const source = "git::https://git.example/snapshots.git"
	dir := folder(t, harness.Files{
		"local.tf":                          call("./snapshots", "6:00"),
		"snapshots/main.tf":                 snapshots,
		"remote.tf":                         strings.Replace(call(source, "7:00"), `"snapshots"`, `"remote"`, 1),
		".terraform/modules/remote/main.tf": snapshots,
		".terraform/modules/modules.json": `{"Modules": [
			{"Key": "", "Source": "", "Dir": "."},
			{"Key": "snapshots", "Source": "./snapshots", "Dir": "snapshots"},
			{"Key": "remote", "Source": "` + source + `", "Dir": ".terraform/modules/remote"}]}`,
	})
	const local, remote = "local.tf:3 converge_unpadded_time", "remote.tf:3 converge_unpadded_time"
	wantFindings(t, dir, []string{"--call-module-type=none"})
	wantFindings(t, dir, []string{"--call-module-type=local"}, local)
	wantFindings(t, dir, nil, local)
	wantFindings(t, dir, []string{"--call-module-type=all"}, local, remote)
}

func TestRecursiveReportsEachFaultOnceAndFixesIt(t *testing.T) {
	t.Parallel()
	dir := folder(t, manyRoots())
	config := "--config=" + filepath.Join(dir, ".tflint.hcl")
	wantFindings(t, dir, []string{"--recursive", config}, manyRootsFindings...)
	wantFindings(t, dir, []string{"--recursive", config, "--only=converge", "--fix"}, manyRootsFindings...)
	wantFindings(t, dir, []string{"--recursive", config})
}

// docs/ci.md warns of this.
func TestRecursiveWithoutConfigPathLosesThePlugin(t *testing.T) {
	t.Parallel()
	command := tflint.Command(folder(t, manyRoots()), "--recursive")
	home := t.TempDir()
	command.Env = append(command.Env, "HOME="+home, "USERPROFILE="+home)
	if output, _ := run(t, command, foundIssues); strings.Contains(output, "converge_") {
		t.Errorf("TFLint now carries the configuration into subfolders:\n%s", output)
	}
}

func TestFixBesideTheBundledRuleset(t *testing.T) {
	t.Parallel()
	const unused = "variable \"unused\" {\n  type = string\n}\n\n"
	dir := folder(t, harness.Files{
		".tflint.hcl": "plugin \"converge\" {\n  enabled = true\n}\n",
		"main.tf":     unused + "locals {\n  start = \"6:00\"\n}\n\n" + weekly(`"${local.start}"`),
	})
	args := []string{"--only=terraform_unused_declarations", "--only=terraform_deprecated_interpolation", "--only=converge_unpadded_time"}
	run(t, tflint.Command(dir, append(args, "--fix")...), foundIssues)
	equal(t, "the fixed file", strings.TrimLeft(read(t, dir, "main.tf"), "\n"), "locals {\n  start = \"06:00\"\n}\n\n"+weekly("local.start"))
	wantFindings(t, dir, args)
}

func TestDebugLogExplainsTheVersionGate(t *testing.T) {
	t.Parallel()
	const constraint = `terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}
`
	for origin, test := range map[string]struct {
		file, text, version string
	}{
		".terraform.lock.hcl": {".terraform.lock.hcl", googleLock("7.33.0"), "7.33.0"},
		"required_providers":  {"versions.tf", constraint, "~> 7.0"},
		"provider_versions":   {".tflint.hcl", harness.Config(`provider_versions = { google = "6.2.0" }`), "6.2.0"},
	} {
		command := tflint.Command(folder(t, harness.Files{"main.tf": daily, test.file: test.text}))
		command.Env = append(command.Env, "TFLINT_LOG=debug")
		_, log := run(t, command, passed)
		_, assumed, _ := strings.Cut(log, "provider google: assuming")
		assumed, _, _ = strings.Cut(assumed, "\n")
		contains(t, assumed, test.version, origin)
		contains(t, log, "converge_unpadded_time skips google_compute_resource_policy", "< 6.2.0")
	}
}
