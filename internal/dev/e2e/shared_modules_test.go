package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// Each case is a row of the table in docs/ci.md, or the sentence below it.
func TestSharedModulesAsTheManualSays(t *testing.T) {
	t.Parallel()
	const (
		plainCall = "module \"shared\" {\n  source = \"../../shared\"\n}\n"
		remote    = "git::https://git.example/shared.git"
		unpadded  = " converge_unpadded_time"
	)
	ignored := strings.Replace(daily, `"6:00"`, `"6:00" # tflint-ignore: converge_unpadded_time`, 1)
	roots := func(old, current string, files harness.Files) harness.Files {
		all := harness.Files{
			"live/a/main.tf": plainCall, "live/a/.terraform.lock.hcl": googleLock(old),
			"live/b/main.tf": plainCall, "live/b/.terraform.lock.hcl": googleLock(current),
		}
		maps.Copy(all, files)
		return all
	}
	for claim, test := range map[string]struct {
		files harness.Files
		want  []string
		fixed string
	}{
		"A bad argument | At the call | There": {
			harness.Files{"shared/main.tf": snapshots, "live/a/main.tf": call("../../shared", "6:00")}, []string{"live/a/main.tf:3" + unpadded}, "live/a/main.tf",
		},
		"also on the newest provider | Once, in the module | There": {
			roots("6.2.0", "7.33.0", harness.Files{"shared/main.tf": weekly(`"6:00"`)}), []string{"shared/main.tf:9" + unpadded}, "shared/main.tf",
		},
		"of some callers | In the module, which names those callers, and at each of their calls | In the module": {
			roots("5.42.0", "7.33.0", harness.Files{"shared/main.tf": daily}), []string{"shared/main.tf:8" + unpadded, "live/a/main.tf:2" + unpadded}, "shared/main.tf",
		},
		"that no caller has | Nowhere | Not at all": {
			roots("4.47.0", "4.84.0", harness.Files{"shared/main.tf": strings.Replace(regionURL, ">= 5.0.0", ">= 4.0.0", 1)}), nil, "",
		},
		"(#remote-modules) | At the call | Not at all": {
			harness.Files{
				"main.tf": strings.Replace(plainCall, "../../shared", remote, 1), ".terraform/modules/shared/main.tf": weekly(`"6:00"`),
				".terraform/modules/modules.json": `{"Modules": [{"Key": "shared", "Source": "` + remote + `", "Dir": ".terraform/modules/shared"}]}`,
			}, []string{"main.tf:2" + unpadded}, "",
		},
		"comment at the fault in a module silences its callers": {roots("5.42.0", "7.33.0", harness.Files{"shared/main.tf": ignored}), nil, ""},
	} {
		t.Run(claim, func(t *testing.T) {
			t.Parallel()
			contains(t, read(t, tflint.Checkout, "docs", "ci.md"), claim)
			dir := folder(t, test.files)
			args := []string{"--recursive", "--config=" + dir + "/.tflint.hcl", "--call-module-type=all"}
			wantFindings(t, dir, args, test.want...)
			_, err := tflint.Lint(dir, append(args, "--only=converge", "--fix")...)
			check(t, err)
			for name, text := range test.files {
				if name == test.fixed {
					text = strings.Replace(text, `"6:00"`, `"06:00"`, 1)
				}
				equal(t, name+" after --fix", read(t, dir, name), text)
			}
		})
	}
}

func TestFileThatAnotherFolderLinksToHasNoSafeFix(t *testing.T) {
	t.Parallel()
	const shared = "locals {\n  start = \"6:00\"\n}\n"
	dir := folder(t, harness.Files{"prod/locals.tf": shared, "prod/main.tf": weekly("local.start"), "dev/main.tf": `output "name" { value = local.start }`})
	args := []string{"--recursive", "--config=" + dir + "/.tflint.hcl", "--fix"}
	link := filepath.Join(dir, "dev", "locals.tf")
	check(t, os.Symlink("../prod/locals.tf", link))
	wantFindings(t, dir, args, "prod/locals.tf:2 converge_unpadded_time")
	equal(t, "the file that is linked to", read(t, dir, "prod/locals.tf"), shared)

	check(t, os.Remove(link))
	wantFindings(t, dir, args, "prod/locals.tf:2 converge_unpadded_time")
	contains(t, read(t, dir, "prod/locals.tf"), `"06:00"`)
}
