package rules

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// lfsPointer returns what git stores of a file in LFS, and where the clone keeps the file.
func lfsPointer(content string) (pointer, object string) {
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(content)))
	return fmt.Sprintf("version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize %d\n", digest, len(content)),
		path.Join("objects", digest[:2], digest[2:4], digest)
}

// storageTests are about files that a commit does not hold as they are checked out.
var storageTests = map[string]func(c checkout){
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
}

func TestBaselinesInSubmodulesAndBehindFilters(t *testing.T) { inCheckouts(t, storageTests) }
