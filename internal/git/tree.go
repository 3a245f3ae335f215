package git

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// ErrOutside is for a path that leads out of the repository, or into a submodule that is not checked out.
var ErrOutside = errors.New("not a path of this repository")

// The modes of a tree's entries, other than those of files.
const (
	treeMode      = "40000"
	linkMode      = "120000"
	submoduleMode = "160000"
)

// entry is a file, folder, link or submodule. It implements fs.FileInfo.
type entry struct {
	name, mode, id string
	// path is from the top of the repository, which may be a submodule.
	repository *repository
	path       string
	// content, as git stores it, and children are read on first use.
	content  []byte
	children map[string]*entry
}

func (e *entry) Name() string       { return e.name }
func (e *entry) ModTime() time.Time { return time.Time{} }
func (e *entry) IsDir() bool        { return e.Mode().IsDir() }
func (e *entry) Sys() any           { return nil }

func (e *entry) Size() int64 {
	if pointer, isPointer := parsePointer(e.content); isPointer {
		return pointer.size
	}
	return int64(len(e.content))
}

// onDisk returns the entry's place in today's work tree.
func (e *entry) onDisk() string { return filepath.Join(e.repository.top, e.path) }

func (e *entry) Mode() fs.FileMode {
	switch e.mode {
	case treeMode, submoduleMode:
		return fs.ModeDir
	case linkMode:
		return fs.ModeSymlink
	}
	return 0
}

func (c *Commit) load(e *entry) (err error) {
	if e.content != nil {
		return nil
	}
	if c.err != nil {
		return c.err
	}
	if e.mode == submoduleMode {
		if err := c.enter(e); err != nil {
			return err
		}
	}
	if e.content, err = e.repository.object(e.id); err != nil {
		return c.fail(fmt.Errorf("the repository lacks object %s of the revision; clone it without --filter", e.id))
	}
	if e.mode != treeMode {
		return nil
	}
	// An entry of a tree is "MODE NAME", a zero byte, and the object's ID in binary.
	e.children = map[string]*entry{}
	idLength := len(e.id) / 2
	for rest := e.content; len(rest) > idLength; rest = rest[idLength:] {
		var label []byte
		if label, rest, _ = bytes.Cut(rest, []byte{0}); len(rest) < idLength {
			return fs.ErrInvalid
		}
		mode, name, _ := strings.Cut(string(label), " ")
		e.children[name] = &entry{
			name: name, mode: strings.TrimPrefix(mode, "0"), id: hex.EncodeToString(rest[:idLength]),
			repository: e.repository, path: path.Join(e.path, name),
		}
	}
	return nil
}

// find returns what a clean path leads to. It follows as many links as Linux does.
func (c *Commit) find(name string) (*entry, error) {
	const mostLinks = 40
	for range mostLinks {
		found, next, err := c.walk(name)
		if next == "" {
			return found, err
		}
		name = next
	}
	return nil, fs.ErrInvalid
}

// walk returns what a path leads to, or the path to go on with after the first link on its way.
func (c *Commit) walk(name string) (found *entry, next string, err error) {
	if !fs.ValidPath(name) {
		return nil, "", ErrOutside
	}
	found = c.root
	if err := c.load(found); err != nil || name == "." {
		return found, "", err
	}
	steps := strings.Split(name, "/")
	for i, step := range steps {
		if found = found.children[step]; found == nil {
			return nil, "", fs.ErrNotExist
		}
		if err := c.load(found); err != nil {
			return nil, "", err
		}
		if found.mode == linkMode {
			if path.IsAbs(string(found.content)) {
				return nil, "", ErrOutside
			}
			return nil, path.Join(path.Join(steps[:i]...), string(found.content), path.Join(steps[i+1:]...)), nil
		}
	}
	return found, "", nil
}

// Stat is as in package os.
func (c *Commit) Stat(name string) (fs.FileInfo, error) {
	found, err := c.find(name)
	if err != nil {
		return nil, err
	}
	return found, nil
}

// ReadFile is as in package os. The caller must not change the content.
func (c *Commit) ReadFile(name string) ([]byte, error) {
	found, err := c.find(name)
	if err != nil {
		return nil, err
	}
	if found.IsDir() {
		return nil, fs.ErrInvalid
	}
	content, err := c.checkedOut(found)
	if err != nil {
		return nil, c.fail(err)
	}
	return content, nil
}

// ReadDir returns a folder's entries in no order. A file's size is known only to Stat.
func (c *Commit) ReadDir(name string) ([]fs.DirEntry, error) {
	found, err := c.find(name)
	if err != nil {
		return nil, err
	}
	if !found.IsDir() {
		return nil, fs.ErrInvalid
	}
	entries := make([]fs.DirEntry, 0, len(found.children))
	for _, child := range found.children {
		entries = append(entries, fs.FileInfoToDirEntry(child))
	}
	return entries, nil
}
