package rules

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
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
		c.says(`changes the type of "tier" from String to Array, so`, "git:HEAD")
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

func TestBaselines(t *testing.T) { inCheckouts(t, baselineTests) }
