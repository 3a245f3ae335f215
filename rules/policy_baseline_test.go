package rules

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/harness"
)

// Two declarations of which the second cannot follow the first.
const (
	stringTier = `{"tier": {"type": "String"}}`
	arrayTier  = `{"tier": {"type": "Array"}}`
)

// definitionOf has its parameters on line 3.
func definitionOf(name, parameters string) string {
	return fmt.Sprintf("resource \"azurerm_policy_definition\" \"tags\" {\n  name       = %s\n  parameters = %s\n}\n", name, parameters)
}

func inlineDefinition(parameters string) string {
	return definitionOf(`"tags"`, "jsonencode("+parameters+")")
}

var definitionFromFile = definitionOf(`"tags"`, `file("${path.module}/tags.json")`)

const libraryDefinitions = `resource "azurerm_policy_definition" "library" {
  for_each   = fileset(path.module, "library/**/*.json")
  parameters = file("${path.module}/${each.key}")
  name       = basename(each.key)
}
`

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

// lfsPointer returns what git stores of a file in LFS, and where the clone keeps the file.
func lfsPointer(content string) (pointer, object string) {
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(content)))
	return fmt.Sprintf("version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %d\n", digest, len(content)),
		path.Join("objects", digest[:2], digest[2:4], digest)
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

var baselineTests = map[string]func(c checkout){
	"an edit, saved or committed": func(c checkout) {
		c.commit(harness.Files{"main.tf": inlineDefinition(stringTier)})
		c.finds("", "git:HEAD")
		c.write(harness.Files{"main.tf": inlineDefinition(arrayTier)})
		c.finds("main.tf:3", "git:HEAD")
		c.git("tag", "--annotate", "--message=Release", "v1")
		c.commit(nil)
		c.finds("", "git:HEAD")
		c.finds("main.tf:3", "git:v1")
	},
	"a library of files": func(c checkout) {
		c.commit(harness.Files{"main.tf": libraryDefinitions, "library/old place/tags.json": stringTier, "library/zones.json": stringTier})
		c.git("mv", "library/old place", "library/tagging")
		c.write(harness.Files{"library/new.json": arrayTier})
		c.finds("", "git:HEAD")
		c.write(harness.Files{"library/tagging/tags.json": arrayTier})
		c.says(`"tags.json" (library/tagging/tags.json) changes the type of "tier" from String to Array`, "git:HEAD")
	},
	"chdir and recursive": func(c checkout) {
		caller := "module \"tags\" {\n  source     = \"../../modules/tags\"\n  parameters = file(\"../../shared.json\")\n}\n"
		c.commit(harness.Files{
			"shared.json": stringTier, "stacks/prod/main.tf": caller, "stacks/same/main.tf": inlineDefinition(stringTier),
			"modules/tags/main.tf": definitionOf(`"tags"`, "var.parameters") + `variable "parameters" {}`,
			"modules/file/main.tf": definitionFromFile, "modules/file/tags.json": stringTier,
		})
		c.write(harness.Files{"shared.json": arrayTier, "modules/file/tags.json": arrayTier, "stacks/new/main.tf": inlineDefinition(arrayTier)})
		c.finds("stacks/prod/main.tf:3", "git:HEAD", "--chdir=stacks/prod")
		c.finds("", "git:HEAD", "--chdir=stacks/new")
		c.finds("modules/file/main.tf:3 stacks/prod/main.tf:3", "git:HEAD", "--recursive")
		c.in("stacks").finds("prod/main.tf:3", "git:HEAD", "--recursive")
		c.in("stacks/same").finds("../prod/main.tf:3", "git:HEAD", "--chdir=../prod")
	},
	"a default is the revision's, a given value today's": func(c checkout) {
		module := func(parameters string) harness.Files {
			return harness.Files{"main.tf": definitionOf(`"tags"`, "var.parameters") + fmt.Sprintf("variable \"parameters\" {\n  default = %q\n}\n", parameters)}
		}
		c.commit(module(stringTier))
		c.write(module(arrayTier))
		c.finds("main.tf:3", "git:HEAD")
		c.finds("", "git:HEAD", `--var=parameters={"owner": {"type": "String"}}`)
	},
	"a variable that is gone may have been given a value": func(c checkout) {
		c.commit(harness.Files{"main.tf": definitionOf(`"tags"`, "var.parameters") + "variable \"parameters\" {\n  default = null\n}\n"})
		c.write(harness.Files{"main.tf": inlineDefinition(stringTier)})
		c.finds("", "git:HEAD")
	},
	"a name that callers decide": func(c checkout) {
		module := func(name, parameters string) harness.Files {
			return harness.Files{"main.tf": definitionOf(name, "jsonencode("+parameters+")") + `variable "prefix" {}`}
		}
		c.commit(module(`"${var.prefix}-tags"`, stringTier))
		c.write(module(`"${var.prefix}-tags"`, arrayTier))
		c.finds("main.tf:3", "git:HEAD")
		c.write(module(`"${var.prefix}-tags-v2"`, arrayTier))
		c.finds("", "git:HEAD")
	},
	"parameters that could not be read then": func(c checkout) {
		c.commit(harness.Files{"main.tf": definitionFromFile, "tags.json": "not JSON"})
		c.write(harness.Files{"tags.json": stringTier})
		c.finds("", "git:HEAD")
	},
	"what git does not keep is today's": func(c checkout) {
		const merged = `jsonencode(merge([for name in setunion(fileset(".", "parts/*"), ["../outside.json"]) : jsondecode(file(name))]...))`
		c.write(harness.Files{"outside.json": `{"zone": {"type": "String"}}`})
		c = c.in("repository")
		c.commit(harness.Files{
			"main.tf": definitionOf(`"tags"`, merged), ".gitignore": "*.generated\n",
			"parts/tier.json": stringTier, "parts/owner.generated": `{"owner": {"type": "String"}}`,
		})
		c.finds("", "git:HEAD")
		c.write(harness.Files{"parts/tier.json": arrayTier})
		c.says(`changes the type of "tier" from String to Array, which`, "git:HEAD")
	},
	"an installed module": func(c checkout) {
		call := "module \"tags\" {\n  source     = \"git::https://example.com/tags.git\"\n  parameters = %q\n}\n"
		c.commit(harness.Files{"main.tf": fmt.Sprintf(call, stringTier)})
		c.write(harness.Files{
			"main.tf":                         fmt.Sprintf(call, arrayTier),
			".terraform/modules/tags/main.tf": definitionOf(`"tags"`, "var.parameters") + `variable "parameters" {}`,
			".terraform/modules/modules.json": `{"Modules": [{"Key": "tags", "Source": "git::https://example.com/tags.git", "Dir": ".terraform/modules/tags"}]}`,
		})
		c.finds("main.tf:3", "git:HEAD", "--call-module-type=all")
	},
	"symbolic links": func(c checkout) {
		c.write(harness.Files{"stack/main.tf": libraryDefinitions, "shared/tags.json": stringTier})
		if err := os.Symlink(filepath.Join("..", "shared"), filepath.Join(c.dir, "stack", "library")); err != nil {
			c.Fatal(err)
		}
		c.commit(nil)
		c.write(harness.Files{"shared/tags.json": arrayTier})
		c.in("stack").finds("main.tf:3", "git:HEAD")
	},
	"a folder entered through a link": func(c checkout) {
		repository := c.in("repository")
		repository.commit(harness.Files{"stack/main.tf": definitionOf(`"tags"`, `file("../tags.json")`), "tags.json": stringTier})
		repository.write(harness.Files{"tags.json": arrayTier})
		if err := os.Symlink(filepath.Join(repository.dir, "stack"), filepath.Join(c.dir, "link")); err != nil {
			c.Fatal(err)
		}
		c.in("link").finds("main.tf:3", "git:HEAD")
	},
	"a submodule is compared with the commit that the revision records": func(c checkout) {
		library, top := c.in("library"), c.in("top")
		library.commit(harness.Files{"tags/main.tf": inlineDefinition(stringTier)})
		library.git("tag", "old")
		library.commit(harness.Files{"tags/main.tf": inlineDefinition(arrayTier)})
		library.git("tag", "release")
		top.commit(harness.Files{"README.md": ""})
		top.git("tag", "without")
		top.addSubmodule(library, "vendor/library")
		submodule := top.in("vendor/library")
		submodule.git("checkout", "--quiet", "old")
		top.commit(nil)
		top.git("tag", "release")
		top.git("tag", "only-here")
		for _, revision := range []string{"git:release", "git:only-here", "git:without"} {
			top.finds("", revision, "--recursive")
		}
		top.finds("", "git:release", "--chdir=vendor/library/tags")
		c.finds("", "git:release", "--chdir=top", "--recursive")
		submodule.finds("tags/main.tf:3", "git:release", "--recursive")
		// The last --config wins.
		top.write(harness.Files{".tflint.hcl": harness.Config(`baseline = "git:only-here"`)})
		submodule.in("tags").finds("", "git:release", "--config=../../../.tflint.hcl")

		submodule.git("checkout", "--quiet", "release")
		top.finds("vendor/library/tags/main.tf:3", "git:release", "--recursive")
		submodule.finds("", "git:release", "--recursive")
	},
	"files in a submodule's submodule": func(c checkout) {
		const merged = `jsonencode(merge([for name in fileset(".", "outer/inner/*.{json,generated}") : jsondecode(file(name))]...))`
		inner, outer, top := c.in("inner"), c.in("outer"), c.in("top")
		inner.commit(harness.Files{"main.tf": definitionFromFile, "tags.json": stringTier, ".gitignore": "*.generated\n"})
		outer.write(harness.Files{"README.md": ""})
		outer.addSubmodule(inner, "inner")
		outer.commit(nil)
		top.write(harness.Files{"main.tf": definitionOf(`"tags"`, merged)})
		top.addSubmodule(outer, "outer")
		top.commit(nil)
		top.git("tag", "release")
		top.write(harness.Files{"outer/inner/owner.generated": `{"owner": {"type": "String"}}`})
		top.finds("", "git:release", "--recursive")
		top.write(harness.Files{"outer/inner/tags.json": arrayTier})
		top.finds("main.tf:3 outer/inner/main.tf:3", "git:release", "--recursive")
	},
	"a submodule that lacks the recorded commit": func(c checkout) {
		library, top := c.in("library"), c.in("top")
		library.commit(harness.Files{"tags.json": stringTier})
		top.write(harness.Files{"main.tf": definitionOf(`"tags"`, `file("library/tags.json")`)})
		top.addSubmodule(library, "library")
		top.commit(nil)
		library.commit(harness.Files{"tags.json": arrayTier})
		if err := os.RemoveAll(top.in("library").dir); err != nil {
			c.Fatal(err)
		}
		top.git("clone", "--quiet", "--no-local", "--depth=1", library.dir, "library")
		top.says("which the revision records for it; run `git fetch origin ", "git:HEAD")
		top.in("library").git("fetch", "--quiet", "--unshallow")
		top.finds("main.tf:3", "git:HEAD")
	},
	"a clone inside another is no submodule": func(c checkout) {
		c.commit(harness.Files{"README.md": ""})
		c.in("nested").commit(harness.Files{"main.tf": inlineDefinition(stringTier)})
		c.write(harness.Files{"nested/main.tf": inlineDefinition(arrayTier)})
		c.finds("nested/main.tf:3", "git:HEAD", "--recursive")
	},
	"a file behind a filter": func(c checkout) {
		const rot13 = "tr a-zA-Z n-za-mN-ZA-M"
		c.git("init", "--quiet")
		c.git("config", "filter.cipher.clean", rot13+" | tr '{}' '<>'")
		c.git("config", "filter.cipher.smudge", rot13+" | tr '<>' '{}'")
		c.commit(harness.Files{"stack/main.tf": definitionFromFile, "stack/tags.json": stringTier, "stack/.gitattributes": "tags.json filter=cipher\n"})
		c.git("clone", "--quiet", ".", ".locked")
		locked := c.in(".locked/stack")
		c = c.in("stack")
		c.finds("", "git:HEAD")
		c.write(harness.Files{"tags.json": arrayTier})
		c.finds("main.tf:3", "git:HEAD")

		c.git("config", "filter.cipher.smudge", "cat >&2; false")
		if output := c.output("git:HEAD"); !strings.Contains(output, `the git filter "cipher" fails`) || strings.Contains(output, "gvre") {
			c.Errorf("from a filter that fails, got:\n%s", output)
		}

		locked.finds("", "git:HEAD")
		c.git("commit", "--quiet", "--all", "--message=Change")
		locked.git("pull", "--quiet")
		locked.says(`the git filter "cipher", which this clone lacks`, "git:HEAD~1")
	},
	"a filter that leaves the file readable need not be set up": func(c checkout) {
		c.commit(harness.Files{"main.tf": definitionFromFile, "tags.json": stringTier, ".gitattributes": "* filter=format\n"})
		c.write(harness.Files{"tags.json": arrayTier})
		c.finds("main.tf:3", "git:HEAD")
	},
	"a file in LFS": func(c checkout) {
		pointer, object := lfsPointer(stringTier)
		c.commit(harness.Files{"main.tf": definitionFromFile, "tags.json": pointer, ".gitattributes": "*.json filter=lfs -text\n"})
		c.finds("", "git:HEAD")
		c.write(harness.Files{"tags.json": stringTier})
		c.finds("", "git:HEAD")
		c.write(harness.Files{"tags.json": arrayTier})
		c.says("which is in LFS; run `git lfs fetch origin ", "git:HEAD")
		c.write(harness.Files{".git/lfs/" + object: stringTier})
		c.finds("main.tf:3", "git:HEAD")

		c.git("config", "lfs.storage", "large")
		c.says("which is in LFS", "git:HEAD")
		c.write(harness.Files{".git/large/" + object: stringTier})
		c.finds("main.tf:3", "git:HEAD")

		changed, _ := lfsPointer(arrayTier)
		c.write(harness.Files{"tags.json": changed})
		c.says("run `git lfs pull`", "git:HEAD")
	},
	"under a hook": func(c checkout) {
		c.commit(harness.Files{"stack/main.tf": inlineDefinition(stringTier)})
		c.write(harness.Files{"stack/main.tf": inlineDefinition(arrayTier)})
		c.in("stack").says("changes the type", "git:HEAD", "GIT_DIR="+filepath.Join(c.dir, ".git"), "GIT_INDEX_FILE=.git/index")
	},
	"a shallow clone, and one without blobs": func(c checkout) {
		origin := c.in("origin")
		origin.commit(harness.Files{"main.tf": inlineDefinition(stringTier), "plain/main.tf": `variable "name" {}`})
		origin.commit(harness.Files{"main.tf": inlineDefinition(arrayTier)})
		origin.git("config", "uploadpack.allowFilter", "true")
		c.git("clone", "--quiet", "--no-local", "--depth=1", "origin", "shallow")
		c.in("shallow").says("git fetch --unshallow", "git:HEAD~1")
		c.in("shallow/plain").finds("", "git:HEAD~1")
		c.git("clone", "--quiet", "--no-local", "--filter=blob:none", "origin", "partial")
		c.in("partial").says("clone it without --filter", "git:HEAD~1")
	},
	"no git, and no repository": func(c checkout) {
		c.write(harness.Files{"main.tf": inlineDefinition(stringTier)})
		c.says("git is not on the PATH", "git:HEAD", "PATH="+c.TempDir())
		c.says("run TFLint in a clone", "git:HEAD", "GIT_CEILING_DIRECTORIES="+filepath.Dir(c.dir))
	},
	"a revision is no option and no shell text": func(c checkout) {
		c.commit(harness.Files{"main.tf": inlineDefinition(stringTier)})
		c.says("baseline must be", "git:--all")
		c.says("baseline must be", "git:")
		c.says(`has no revision "HEAD; true"`, "git:HEAD; true")
	},
	"a state beside the module": func(c checkout) {
		state := fmt.Sprintf(`{"format_version": "1.0", "values": {"root_module": {"resources": [
			{"mode": "managed", "type": "azurerm_policy_definition", "values": {"name": "tags", "parameters": %q}}]}}}`, stringTier)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(state)
		if err != nil {
			c.Fatal(err)
		}
		c.write(harness.Files{"stack/main.tf": inlineDefinition(arrayTier), "stack/state.json": state, "stack/wide.json": wide, "plain/main.tf": `variable "name" {}`})
		c.finds("stack/main.tf:3", "state.json", "--chdir=stack")
		c.finds("stack/main.tf:3", "wide.json", "--recursive")
		c.in("stack").says("there is no file missing.json", "missing.json")
	},
	"a file of another kind is not shown": func(c checkout) {
		for _, content := range []string{
			`{"version": 4, "resources": [], "lineage": "hunter2"}`, `{"format_version": "hunter2", "values": {}}`,
			`{"format_version": "1.0", "provider_schemas": {}}`, "hunter2", "null", "",
		} {
			c.write(harness.Files{"main.tf": inlineDefinition(stringTier), "state.json": content})
			if output := c.output("state.json"); !strings.Contains(output, "not the JSON form of a state") || strings.Contains(output, "hunter2") {
				c.Errorf("for the file %q, got:\n%s", content, output)
			}
		}
	},
}

func TestBaselines(t *testing.T) {
	tflint, err := harness.Build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range baselineTests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(checkout{t, tflint, t.TempDir()})
		})
	}
}
