package policy

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/git"
)

func readRevision(today *config.Tree, revision, settingsDir string) (all []*Deployed, err error) {
	dir := today.Source().Abs(today.Root.Dir)
	commit, err := git.Open(git.Origin{StartDir: today.Source().Abs("."), SettingsDir: settingsDir}, dir, revision)
	if err != nil {
		return nil, err
	}
	defer func() { err = cmp.Or(commit.Close(), err) }()
	unreadable := false
	then := config.Load(&revisionFiles{Files: today.Source(), today: today, dir: dir, commit: commit}, today.Root.Dir, today.Providers, nil)
	for _, p := range Read(then).Policies {
		if p.Presence != config.SwitchedOff {
			all, unreadable = append(all, p.asDeployed()), unreadable || !p.Parameters.Complete
		}
	}
	if unreadable {
		return all, commit.Encoded()
	}
	return all, nil
}

// revisionFiles is the config.Files of a commit. What the repository has no history of is taken from today's.
type revisionFiles struct {
	config.Files
	today *config.Tree
	// dir is the absolute folder of the linted module.
	dir    string
	commit *git.Commit
}

func (r *revisionFiles) Input(name string) (cty.Value, bool) { return r.today.Given(name) }

func (r *revisionFiles) Config(dir string) map[string][]byte {
	return config.ModuleFiles(r, dir, r.ReadFile)
}

// inCommit returns a name's path from the top of the repository. One outside starts with "..".
func (r *revisionFiles) inCommit(name string) string {
	relative, err := filepath.Rel(r.dir, r.Abs(name))
	if err != nil {
		return ".."
	}
	return path.Join(r.commit.Prefix, filepath.ToSlash(relative))
}

// untracked reports whether a look-up in the commit failed because git does not keep the
// file: it is outside the repository, in a submodule that is not checked out, ignored, or installed by terraform init.
func (r *revisionFiles) untracked(name string, err error) bool {
	if !errors.Is(err, fs.ErrNotExist) {
		return errors.Is(err, git.ErrOutside)
	}
	dataDir := config.DataDir()
	if !filepath.IsAbs(dataDir) {
		dataDir = filepath.Join(r.dir, dataDir)
	}
	return strings.HasPrefix(r.inCommit(name), r.inCommit(dataDir)+"/") || r.commit.Ignores(r.inCommit(name))
}

func (r *revisionFiles) Stat(name string) (fs.FileInfo, error) {
	info, err := r.commit.Stat(r.inCommit(name))
	if r.untracked(name, err) {
		return r.Files.Stat(name)
	}
	return info, err
}

func (r *revisionFiles) ReadFile(name string) ([]byte, error) {
	content, err := r.commit.ReadFile(r.inCommit(name))
	if r.untracked(name, err) {
		return r.Files.ReadFile(name)
	}
	return content, err
}

func (r *revisionFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := r.commit.ReadDir(r.inCommit(name))
	if r.untracked(name, err) {
		return r.Files.ReadDir(name)
	}
	if err != nil {
		return nil, err
	}
	onDisk, _ := r.Files.ReadDir(name)
	for _, entry := range onDisk {
		if r.commit.Ignores(r.inCommit(filepath.Join(name, entry.Name()))) {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
