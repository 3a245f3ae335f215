package deployment

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// limits bound the search. docs/deployments.md states them.
type limits struct {
	folders, files int
	// deployments is for the var files of one module, and again for its units.
	deployments int
	fileBytes   int64
}

var statedLimits = limits{folders: 100_000, files: 1_000_000, deployments: 2_000, fileBytes: 16 << 20}

// skip notes something that the search leaves out. at is a place in the linted module, or empty.
func (r *repository) skip(at hcl.Range, format string, args ...any) {
	if limit := (config.Limit{Range: at, What: fmt.Sprintf(format, args...)}); !slices.Contains(r.skipped, limit) {
		r.skipped = append(r.skipped, limit)
	}
}

// walk is one pass over folders.
type walk struct {
	*repository
	folders, files int
	// stopped is set once the walk has passed a limit.
	stopped bool
}

// list returns the entries of a folder, or nothing once the walk is past a limit.
func (w *walk) list(dir string) []fs.DirEntry {
	if w.stopped {
		return nil
	}
	entries, _ := os.ReadDir(dir)
	w.folders, w.files = w.folders+1, w.files+len(entries)
	if w.stopped = w.folders > w.limits.folders || w.files > w.limits.files; w.stopped {
		w.skip(hcl.Range{}, "the search for deployments has to look at more than %d folders or %d files", w.limits.folders, w.limits.files)
		return nil
	}
	return entries
}

// isToolFolder reports whether a folder is one that tools fill with copies of other code.
func isToolFolder(name string) bool {
	switch name {
	case ".git", ".terraform", ".terragrunt-cache", "node_modules":
		return true
	}
	return config.DataDir() == name || config.DataDir() == "."+string(filepath.Separator)+name
}

// read returns the content of a regular file. Reading a pipe or a device might never end.
func (r *repository) read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return nil, errUnreadable
	case info.Size() > r.limits.fileBytes:
		return nil, fmt.Errorf("is larger than %d MiB", r.limits.fileBytes>>20)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, errUnreadable
	}
	return content, nil
}

// readToParse is read for a file that only this package parses.
func (r *repository) readToParse(path string) ([]byte, error) {
	content, err := r.read(path)
	if !config.Shallow(content) {
		return nil, errTooComplex
	}
	return content, err
}

// An error of this package completes a sentence that starts with the file's name.
var (
	errUnreadable = errors.New("cannot be read")
	errTooComplex = errors.New("is too deep or too large to evaluate")
)

func errSyntax(text []byte, line int) error {
	if !utf8.Valid(text) {
		return errors.New("is not in UTF-8")
	}
	return fmt.Errorf("does not parse at line %d", line)
}

// capped returns as many of a module's var files or units as the limit allows.
func capped[T any](r *repository, found []T, what string) []T {
	if len(found) > r.limits.deployments {
		r.skip(hcl.Range{}, "the module has more than %d %s", r.limits.deployments, what)
		return found[:r.limits.deployments]
	}
	return found
}
