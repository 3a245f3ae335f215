// Package harness runs fixtures, through a real TFLint or in this process. Only tests and tools import it.
package harness

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Fixture is a txtar file: a description and directives, a module, the golden messages, and under fixed/ the files that --fix changes.
// docs/contributing.md lists the directives.
type Fixture struct {
	// Path is the txtar file. Its folder is named after the rule that it is about.
	Path         string
	Directives   map[string][]string
	Files, Fixed Files
	// Messages has a line for each finding, with its place, severity and message.
	Messages string

	archive *txtar.Archive
	// parsed saves parsing the files again when the fixture runs many times in this process.
	parsed *syntax.Cache
}

// Files has the content of files by their slash-separated names.
type Files map[string]string

const messagesFile, fixedPrefix = "messages", "fixed/"

var (
	directivePattern = regexp.MustCompile(`(?m)^(providers|plugin|args|want|message|never-print|not-validated|recorded-with|recorded-by|recorded-after|recorded-args): (.*)$`)
	wantPattern      = regexp.MustCompile(` *# want (converge_\w+)(?: (error|warning|notice))?`)
)

// Load reads the fixtures that match a glob pattern.
func Load(pattern string) ([]*Fixture, error) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("no fixture matches %s", pattern)
	}
	fixtures := make([]*Fixture, len(paths))
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		fixtures[i] = Parse(path, string(text))
	}
	return fixtures, nil
}

// Parse reads one fixture.
func Parse(path, text string) *Fixture {
	f := &Fixture{Path: path, Directives: map[string][]string{}, Files: Files{}, Fixed: Files{}, parsed: new(syntax.Cache), archive: txtar.Parse([]byte(text))}
	for _, match := range directivePattern.FindAllStringSubmatch(string(f.archive.Comment), -1) {
		f.Directives[match[1]] = append(f.Directives[match[1]], match[2])
	}
	for _, file := range f.archive.Files {
		if name, golden := strings.CutPrefix(file.Name, fixedPrefix); golden {
			f.Fixed[name] = string(file.Data)
		} else if name == messagesFile {
			f.Messages = string(file.Data)
		} else {
			f.Files[name] = string(file.Data)
		}
	}
	return f
}

// Folder returns the name of the fixture's folder: a rule's name without its prefix, or a topic.
func (f *Fixture) Folder() string { return filepath.Base(filepath.Dir(f.Path)) }

// Name returns "folder/file".
func (f *Fixture) Name() string {
	return f.Folder() + "/" + strings.TrimSuffix(filepath.Base(f.Path), ".txtar")
}

// Providers returns the provider releases that the fixture runs with, by type.
func (f *Fixture) Providers() map[string]string {
	releases := map[string]string{}
	for pair := range slices.Chunk(strings.Fields(strings.Join(f.Directives["providers"], " ")), 2) {
		releases[pair[0]] = pair[len(pair)-1]
	}
	return releases
}

// Options returns the lines of the plugin block. The clock is pinned, unless the fixture does that itself.
func (f *Fixture) Options() string {
	lines := slices.Clone(f.Directives["plugin"])
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "now") }) {
		lines = append(lines, `now = "2026-01-01T00:00:00Z"`)
	}
	var releases []string
	for provider, release := range f.Providers() {
		releases = append(releases, fmt.Sprintf("%s = %q", provider, release))
	}
	if releases != nil {
		lines = append(lines, "provider_versions = { "+strings.Join(releases, ", ")+" }")
	}
	return strings.Join(lines, "\n") + "\n"
}

// AfterFix returns all files as they are to be after --fix.
func (f *Fixture) AfterFix() Files {
	files := maps.Clone(f.Files)
	maps.Copy(files, f.Fixed)
	return files
}

// SaveGolden rewrites the golden messages, and the golden files from the state after --fix.
func (f *Fixture) SaveGolden(messages string, after Files) error {
	f.archive.Files = slices.DeleteFunc(f.archive.Files, func(file txtar.File) bool {
		return file.Name == messagesFile || strings.HasPrefix(file.Name, fixedPrefix)
	})
	if f.Messages = messages; messages != "" {
		f.archive.Files = append(f.archive.Files, txtar.File{Name: messagesFile, Data: []byte(messages)})
	}
	clear(f.Fixed)
	for _, name := range slices.Sorted(maps.Keys(f.Files)) {
		if after[name] != f.Files[name] {
			f.Fixed[name] = after[name]
			f.archive.Files = append(f.archive.Files, txtar.File{Name: fixedPrefix + name, Data: []byte(after[name])})
		}
	}
	return os.WriteFile(f.Path, txtar.Format(f.archive), 0o644)
}

// PlanFile is the plan of a fixture. Terraform or OpenTofu has written it.
const PlanFile = "plan.json"

// HasRecordedPlan reports whether the fixture says how its plan is made.
func (f *Fixture) HasRecordedPlan() bool { return f.Directives["recorded-after"] != nil }

// SavePlan rewrites the fixture with the plan that it has now.
func (f *Fixture) SavePlan() error {
	f.archive.Files = slices.DeleteFunc(f.archive.Files, func(file txtar.File) bool { return file.Name == PlanFile })
	f.archive.Files = append(f.archive.Files, txtar.File{Name: PlanFile, Data: []byte(f.Files[PlanFile])})
	return os.WriteFile(f.Path, txtar.Format(f.archive), 0o644)
}

// WithoutWants returns a file as a user would have written it.
func WithoutWants(text string) string { return wantPattern.ReplaceAllString(text, "") }

// Write creates the files under a folder.
func (files Files) Write(dir string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Reread returns what the same files hold under a folder.
func (files Files) Reread(dir string) (Files, error) {
	now := Files{}
	for name := range files {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		now[name] = string(text)
	}
	return now, nil
}
