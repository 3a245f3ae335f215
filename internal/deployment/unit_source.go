package deployment

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// findUnits returns the unit beside the module and those whose source names it. Those that do not parse are among them.
func (m *module) findUnits() []*unit {
	var found []*unit
	for _, u := range m.units() {
		// A source has the folder's name in it, or makes it of the unit's own path.
		if name := filepath.Base(m.dir); bytes.Contains(u.text, []byte(name)) || strings.Contains(u.dir, name) {
			if u.parse(); (u.dir == m.dir || u.source == m.dir) && !u.isIncluded() {
				found = append(found, u)
			}
		}
	}
	return capped(m.repository, found, "Terragrunt units")
}

// isIncluded reports whether the file only holds what the units under it have in common.
func (u *unit) isIncluded() bool {
	below := u.dir + string(filepath.Separator)
	return slices.ContainsFunc(u.units(), func(other *unit) bool {
		if !strings.HasPrefix(other.dir, below) {
			return false
		}
		other.parse()
		return slices.ContainsFunc(other.blocks("include"), func(include *hclsyntax.Block) bool {
			path, _ := other.pathOf(include)
			return path == below+unitFile
		})
	})
}

// hasUnknownSource reports whether the unit deploys a module that cannot be identified. A file that others include deploys none.
func (u *unit) hasUnknownSource() bool {
	if u.parse(); u.sourceKnown || u.source != "" {
		return false
	}
	if slices.ContainsFunc(u.blocks("terraform"), func(block *hclsyntax.Block) bool { return block.Body.Attributes["source"] != nil }) {
		return true
	}
	entries, _ := os.ReadDir(u.dir)
	return (u.err != nil || len(u.blocks("include")) > 0) && !hasConfig(entries)
}

// localFolder returns the folder that a source names, or "". Two slashes only mark how much of the path is copied.
func (u *unit) localFolder(source string) string {
	source, _, _ = strings.Cut(strings.TrimPrefix(source, "file://"), "?")
	switch {
	case source == "" || strings.Contains(source, "://") || strings.Contains(source, "::"):
		return ""
	case filepath.IsAbs(source):
		return u.resolve(filepath.Clean(source))
	}
	return u.resolve(filepath.Join(u.dir, source))
}

// pathOf returns the file that an include block names.
func (u *unit) pathOf(include *hclsyntax.Block) (string, bool) {
	// Terragrunt refuses a path that depends on itself.
	if u.findingInclude {
		return "", false
	}
	u.findingInclude = true
	defer func() { u.findingInclude = false }()
	path, known := u.textOf(include, "path")
	if !filepath.IsAbs(path) {
		path = filepath.Join(u.dir, path)
	}
	return filepath.Clean(path), known
}

// parentDir returns the folder of the included file, which an argument has to name if there are several.
func (u *unit) parentDir(args []string) (string, bool) {
	includes := slices.DeleteFunc(u.blocks("include"), func(include *hclsyntax.Block) bool {
		return len(args) > 0 && !slices.Equal(include.Labels, args)
	})
	if len(includes) != 1 {
		return "", false
	}
	path, known := u.pathOf(includes[0])
	return filepath.Dir(path), known
}

// pathFunctions are those of Terragrunt that a local source is usually made with.
func (u *unit) pathFunctions() map[string]config.TextFunction {
	own := func([]string) (string, bool) { return u.dir, true }
	checkout := func([]string) (string, bool) { return config.Upwards(u.dir, ".git") }
	return map[string]config.TextFunction{
		"get_terragrunt_dir":         own,
		"get_repo_root":              checkout,
		"get_parent_terragrunt_dir":  u.parentDir,
		"get_path_to_repo_root":      relativePath(own, checkout),
		"get_path_from_repo_root":    relativePath(checkout, own),
		"path_relative_from_include": relativePath(own, u.parentDir),
		"path_relative_to_include":   relativePath(u.parentDir, own),
		"find_in_parent_folders": func(args []string) (string, bool) {
			name := append(args, unitFile)[0]
			dir, found := config.Upwards(filepath.Dir(u.dir), name)
			return filepath.Join(dir, name), found
		},
	}
}

// relativePath returns the function that gives the path from one folder to another.
func relativePath(from, to config.TextFunction) config.TextFunction {
	return func(args []string) (string, bool) {
		start, startKnown := from(args)
		end, endKnown := to(args)
		path, err := filepath.Rel(start, end)
		return filepath.ToSlash(path), startKnown && endKnown && err == nil
	}
}
