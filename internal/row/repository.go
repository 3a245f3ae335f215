package row

import (
	"strconv"
	"strings"
)

// Repository builds links to evidence on GitHub. A path may end in a line, as in "read.go#L120".
type Repository struct {
	Home string
	// Ref is the tag or commit that links to files lead to.
	Ref string
	// Code is the folder that has the code of the services.
	Code string
}

// TerraformRepo has the evidence for faults of the language.
var TerraformRepo = Repository{Home: "https://github.com/hashicorp/terraform", Ref: "v1.15.5", Code: "internal"}

// Issue links to an issue.
func (r Repository) Issue(number int) string { return r.Home + "/issues/" + strconv.Itoa(number) }

// Pull links to a pull request.
func (r Repository) Pull(number int) string { return r.Home + "/pull/" + strconv.Itoa(number) }

// Commit links to a commit.
func (r Repository) Commit(hash string) string { return r.Home + "/commit/" + hash }

// At returns the repository at another tag or commit.
func (r Repository) At(ref string) Repository {
	r.Ref = ref
	return r
}

// File links to any file.
func (r Repository) File(path string) string {
	// GitHub shows the lines of Markdown only when asked for its plain text.
	if name, line, hasLine := strings.Cut(path, "#"); hasLine && (strings.HasSuffix(name, ".md") || strings.HasSuffix(name, ".markdown")) {
		path = name + "?plain=1#" + line
	}
	return r.Home + "/blob/" + r.Ref + "/" + path
}

// Source links to a file under Code.
func (r Repository) Source(path string) string { return r.File(r.Code + "/" + path) }

// Page links to the documentation of a resource type, which is named without its provider: "subnet#L144".
func (r Repository) Page(resource string) string {
	name, _, _ := strings.Cut(resource, "#")
	return r.File("website/docs/r/" + name + ".html.markdown" + resource[len(name):])
}
