package git

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// repository is a clone, or a submodule of one, at one commit.
type repository struct {
	// top is the folder of today's work tree, and commit is an ID.
	top, commit         string
	objects, attributes *pipe
	// filterSettings returns the names of the clone's settings for filters. It asks git once.
	filterSettings func() []string
}

var errNoRevision = errors.New("no such revision")

// openRepository also returns the top of the commit's tree.
func openRepository(top, revision string) (*repository, *entry, error) {
	commit, err := output(top, "rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return nil, nil, errNoRevision
	}
	tree, err := output(top, "rev-parse", "--verify", commit+"^{tree}")
	if err != nil {
		return nil, nil, err
	}
	r := &repository{top: top, commit: commit}
	r.filterSettings = sync.OnceValue(func() []string {
		// Git fails if there is no such setting.
		names, _ := output(top, "config", "--name-only", "--get-regexp", `^filter\.`)
		return strings.Split(names, "\n")
	})
	if r.objects, err = startPipe(command(top, "cat-file", "--batch")); err != nil {
		return nil, nil, err
	}
	if r.attributes, err = startPipe(r.attributed("check-attr", "--stdin", "-z", "filter")); err != nil {
		return nil, nil, errors.Join(err, r.objects.close())
	}
	return r, &entry{name: ".", repository: r, path: ".", mode: treeMode, id: tree}, nil
}

func (r *repository) close() error { return errors.Join(r.objects.close(), r.attributes.close()) }

// attributed is a command that reads the commit's .gitattributes. Git before 2.41 reads today's.
func (r *repository) attributed(args ...string) *exec.Cmd {
	git := command(r.top, args...)
	git.Env = append(git.Env, "GIT_ATTR_SOURCE="+r.commit)
	return git
}

// object returns the content of a tree or a blob.
func (r *repository) object(id string) ([]byte, error) {
	if _, err := fmt.Fprintln(r.objects.requests, id); err != nil {
		return nil, err
	}
	header, err := r.objects.answers.ReadString('\n')
	if err != nil {
		return nil, err
	}
	var kind string
	var size int
	if _, err := fmt.Sscan(header, &id, &kind, &size); err != nil {
		return nil, err
	}
	content := make([]byte, size+len("\n"))
	_, err = io.ReadFull(r.objects.answers, content)
	return content[:size], err
}

// filterOf returns the name of the filter that a path is stored through, or "".
func (r *repository) filterOf(name string) (value string, err error) {
	if _, err := io.WriteString(r.attributes.requests, name+"\x00"); err != nil {
		return "", err
	}
	// The answer is the path, the attribute and its value.
	for range 3 {
		if value, err = r.attributes.answers.ReadString(0); err != nil {
			return "", err
		}
	}
	if value = strings.TrimSuffix(value, "\x00"); value == "unspecified" || value == "unset" || value == "set" {
		return "", nil
	}
	return value, nil
}

// isWorkTree reports whether a folder is the top of a clone, or a submodule that is checked out.
func isWorkTree(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}
