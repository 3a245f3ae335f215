// Package git reads the files of a commit through the git command. It checks nothing out and fetches nothing.
package git

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Commit is the files of one commit and of the submodules' commits that it records,
// by slash-separated paths from the top of the repository.
type Commit struct {
	// Prefix is the path of the folder that the commit was opened in.
	Prefix string

	root   *entry
	opened []*repository
	// ignored has the ignored paths of each work tree that was asked about.
	ignored map[string]map[string]bool
	// err is the first failure of git, after which files may seem to be missing.
	err error
	// encoded tells of the first changed file whose filter this clone lacks.
	encoded error
}

// Origin is where a revision was named, which tells whose revision it is. A submodule counts as a part of its
// superproject, unless the user started in the submodule with settings that are not the superproject's.
type Origin struct{ StartDir, SettingsDir string }

// Open finds a revision in the repository that holds a folder. The caller must close the commit.
func Open(origin Origin, dir, revision string) (*Commit, error) {
	top, prefix, err := locate(origin, dir)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("git is not on the PATH; install it")
	case err != nil:
		return nil, fmt.Errorf("git cannot read a repository at %s; run TFLint in a clone (%w)", dir, err)
	}
	r, root, err := openRepository(top, revision)
	switch {
	case errors.Is(err, errNoRevision):
		return nil, fmt.Errorf("the repository has no revision %q; fetch it, which a shallow clone needs "+
			"(`git fetch --unshallow`, or fetch-depth: 0 in actions/checkout)", revision)
	case err != nil:
		return nil, err
	}
	return &Commit{Prefix: prefix, root: root, opened: []*repository{r}, ignored: map[string]map[string]bool{}}, nil
}

// locate returns the top of the repository that a revision is meant of, and a folder's path in it.
func locate(origin Origin, dir string) (top, prefix string, err error) {
	answer, err := output(dir, "rev-parse", "--show-toplevel", "--show-prefix")
	if err != nil {
		return "", "", err
	}
	innermost, prefix, _ := strings.Cut(answer, "\n")
	var tops []string
	for top = innermost; top != ""; {
		tops = append(tops, top)
		if top, err = output(top, "rev-parse", "--show-superproject-working-tree"); err != nil {
			return "", "", err
		}
	}
	started := firstThatHolds(tops, origin.StartDir)
	if started < 0 {
		started = len(tops) - 1
	}
	top = tops[max(started, firstThatHolds(tops, origin.SettingsDir))]
	return top, path.Join(strings.TrimLeft(strings.TrimPrefix(innermost, top), "/"), prefix), nil
}

// firstThatHolds returns the index of the first work tree in which a folder lies, or -1.
func firstThatHolds(tops []string, dir string) int {
	// Git answers with real paths.
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	return slices.IndexFunc(tops, func(top string) bool {
		relative, err := filepath.Rel(top, dir)
		return err == nil && filepath.IsLocal(relative)
	})
}

// Close ends git, and returns an error if any answer so far may have been wrong.
func (c *Commit) Close() error {
	var ended error
	for _, r := range c.opened {
		ended = errors.Join(ended, r.close())
	}
	return cmp.Or(c.err, ended)
}

// fail keeps the first failure for Close, and returns it.
func (c *Commit) fail(err error) error {
	c.err = cmp.Or(c.err, err)
	return c.err
}

// enter turns a submodule's entry into the tree of the commit that it records.
func (c *Commit) enter(submodule *entry) error {
	top := submodule.onDisk()
	if !isWorkTree(top) {
		return ErrOutside
	}
	r, root, err := openRepository(top, submodule.id)
	if errors.Is(err, errNoRevision) {
		err = fmt.Errorf("the submodule at %s lacks commit %s, which the revision records for it; "+
			"run `git fetch origin %[2]s` there", top, submodule.id)
	}
	if err != nil {
		return c.fail(err)
	}
	root.name = submodule.name
	c.opened, *submodule = append(c.opened, r), *root
	return nil
}

// Ignores reports whether a path is in today's work tree, and git is told to ignore it, there or in a submodule.
func (c *Commit) Ignores(name string) bool {
	for dir := name; dir != "."; {
		dir = path.Dir(dir)
		ignored := c.ignoredIn(dir)
		for part := name; part != dir; part = path.Dir(part) {
			if ignored[part] {
				return true
			}
		}
	}
	return false
}

// ignoredIn returns what the work tree with a given top ignores, and nothing for another folder.
func (c *Commit) ignoredIn(dir string) map[string]bool {
	if c.ignored[dir] == nil {
		c.ignored[dir] = map[string]bool{}
		if top := filepath.Join(c.root.repository.top, dir); isWorkTree(top) {
			listed, err := output(top, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z")
			c.err = cmp.Or(c.err, err)
			for ignored := range strings.SplitSeq(listed, "\x00") {
				c.ignored[dir][path.Join(dir, ignored)] = true
			}
		}
	}
	return c.ignored[dir]
}
