package config

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Files is what a tree is loaded from. Names are as the host gives them.
type Files interface {
	// Config returns the configuration files in a folder by name, or nothing if the module is not to be read.
	Config(dir string) map[string][]byte
	// Parse is a syntax.Parser for what Config returns. It is called concurrently.
	Parse(name string, source []byte) *syntax.File
	// Input returns the value that the host has for a variable of the linted module, and whether the host has an answer.
	Input(name string) (cty.Value, bool)
	// Abs returns the absolute form of a name.
	Abs(name string) string
	// Stat, ReadFile and ReadDir are as in package os.
	Stat(name string) (fs.FileInfo, error)
	ReadFile(name string) ([]byte, error)
	ReadDir(name string) ([]fs.DirEntry, error)
}

// resolve turns a path as a function gets it, relative to the root module, into a name.
func (t *Tree) resolve(v *Value) (string, bool) {
	written, ok := v.Text()
	if !ok || strings.HasPrefix(written, "~") {
		return "", false
	}
	if filepath.IsAbs(written) {
		return filepath.Clean(written), true
	}
	return filepath.Join(t.Root.Dir, written), true
}

// read returns the content of a regular file. Reading a pipe or a device might never end.
func (t *Tree) read(name string) (string, bool) {
	if content, ok := t.contents[name]; ok {
		return content, true
	}
	info, err := t.files.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	if info.Size() > maxFileBytes {
		t.budget.exceeded("a data file is larger than %d MiB", maxFileBytes>>20)
		return "", false
	}
	if !t.budget.fits(float64(info.Size())) {
		return "", false
	}
	content, err := t.files.ReadFile(name)
	if err != nil {
		return "", false
	}
	t.contents[name] = string(content)
	return t.contents[name], true
}

func (s scope) file(args []*Value) *Value {
	name, ok := s.resolve(args[0])
	if !ok {
		return s.unreadable("file", args)
	}
	content, ok := s.read(name)
	if !ok {
		return s.unreadable("file", args)
	}
	if !utf8.ValidString(content) {
		return s.fail(args...)
	}
	result := text(content).from("file", whole, args...)
	result.marks |= fileMark | contentMark
	result.source = &Source{DataFile: filepath.ToSlash(name), identity: TextIdentity(name)}
	return result
}

func encodeBase64(content []byte) string { return base64.StdEncoding.EncodeToString(content) }

// fileDigest returns a function that hashes a file. A large file gives an unknown value and no notice: archives are
// hashed all the time, and no rule needs the result.
func fileDigest(function string, digest func([]byte) string) builtin {
	const worthHashing = 1 << 20
	return builtin{1, 1, func(s scope, args []*Value) *Value {
		if name, ok := s.resolve(args[0]); ok {
			if info, err := s.files.Stat(name); err == nil && info.Size() <= worthHashing {
				if content, ok := s.read(name); ok && s.budget.fits(float64(len(content))) {
					return text(digest([]byte(content))).from(opName(function), whole, args...)
				}
			}
		}
		result := s.unreadable(function, args)
		result.nullability = neverNull
		return result
	}}
}

func (s scope) fileExists(args []*Value) *Value {
	if name, ok := s.resolve(args[0]); ok {
		info, err := s.files.Stat(name)
		if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Mode().IsRegular()) {
			return boolean(err == nil).from("fileexists", whole, args...)
		}
	}
	return s.unreadable("fileexists", args)
}

func (s scope) absPath(args []*Value) *Value {
	name, ok := s.resolve(args[0])
	if !ok {
		return s.unreadable("abspath", args)
	}
	return text(filepath.ToSlash(s.files.Abs(name))).from("abspath", whole, args...)
}

func (s scope) fileSet(args []*Value) *Value {
	if cannotBeString(args) {
		return s.fail(args...)
	}
	dir, dirKnown := s.resolve(args[0])
	pattern, patternKnown := args[1].Text()
	if !dirKnown || !patternKnown {
		return s.callPure("fileset", args)
	}
	base, rest := doublestar.SplitPattern(path.Clean(pattern))
	folder := &listing{files: s.files, dir: filepath.Join(dir, base)}
	matches, err := doublestar.Glob(folder, rest, doublestar.WithFilesOnly())
	if folder.entries > maxListedFiles {
		s.budget.exceeded("fileset has to look at more than %d files", maxListedFiles)
		return s.giveUp(args...)
	}
	if err != nil {
		return s.fail(args...)
	}
	if !s.budget.spend(folder.entries) {
		return s.giveUp(args...)
	}
	members := make([]member, len(matches))
	for i, match := range matches {
		members[i].value = text(path.Join(base, match))
	}
	return s.listOf(setKind, members, cty.String).from("fileset", whole, args...)
}

// listing is a folder as an fs.FS for doublestar. It counts entries, so that a cycle of symbolic links ends the walk.
type listing struct {
	files   Files
	dir     string
	entries int
}

func (l *listing) Open(string) (fs.File, error) { return nil, fs.ErrInvalid }

func (l *listing) Stat(name string) (fs.FileInfo, error) {
	return l.files.Stat(filepath.Join(l.dir, name))
}

func (l *listing) ReadDir(name string) ([]fs.DirEntry, error) {
	if l.entries > maxListedFiles {
		return nil, fs.ErrInvalid
	}
	entries, err := l.files.ReadDir(filepath.Join(l.dir, name))
	l.entries += len(entries) + strings.Count(name, "/")
	return entries, err
}

// MayCall reports whether a module, or a template file that one names outright, may call one of some functions.
// It takes next to no evaluation.
func (t *Tree) MayCall(functions ...string) bool {
	namesVariable := func(traversal hcl.Traversal) bool { return traversal.RootName() != "path" }
	for _, f := range t.Root.subtree() {
		if len(f.CallsOf(functions...)) > 0 {
			return true
		}
		s := (&Module{tree: t, folder: f}).scope()
		for _, call := range f.CallsOf("templatefile") {
			if len(call.Args) == 0 || slices.ContainsFunc(call.Args[0].Variables(), namesVariable) {
				continue
			}
			template := t.separately(t.Root, hcl.Range{}, func() *Value { return s.file(s.evalAll(call.Args[:1])) }).string()
			if slices.ContainsFunc(functions, func(name string) bool { return strings.Contains(template, name+"(") }) {
				return true
			}
		}
	}
	return false
}

func (s scope) templateFile(args []*Value) *Value {
	content := s.file(args[:1])
	if !content.Known() {
		return s.giveUp(content, args[1])
	}
	return s.render(content, args[1])
}

func (s scope) templateString(args []*Value) *Value {
	if cannotBeString(args[:1]) {
		return s.fail(args...)
	}
	if args[0].kind != stringKind {
		return s.giveUp(args...)
	}
	return s.render(args[0], args[1])
}

func (s scope) render(template, variables *Value) *Value {
	members, certain, ok := s.gatherEntries([]*Value{variables})
	if !ok {
		return s.fail(template, variables)
	}
	expr, parsed := s.templates[template.string()]
	if !parsed {
		if len(template.string()) > maxTemplateBytes {
			s.budget.exceeded("a template is larger than %d MiB", maxTemplateBytes>>20)
			return s.giveUp(template, variables)
		}
		if !s.budget.shallow(template.string()) {
			return s.giveUp(template, variables)
		}
		var diags hcl.Diagnostics
		if expr, diags = hclsyntax.ParseTemplate([]byte(template.string()), "template", hcl.InitialPos); diags.HasErrors() {
			expr = nil
		}
		s.templates[template.string()] = expr
	}
	if expr == nil {
		return s.fail(template, variables)
	}
	inner := scope{Tree: s.Tree, module: s.module, template: true}
	for _, m := range members {
		if certain {
			inner = inner.with(m.key.string(), m.value)
		}
	}
	if certain && slices.ContainsFunc(expr.Variables(), func(reference hcl.Traversal) bool { return !inner.binds(reference) }) {
		return s.fail(template, variables)
	}
	result := inner.eval(expr).via(route{by: template, decoded: true}).marked(template.marks & contentMark)
	if result.IsNull() {
		return s.fail(result)
	}
	if !certain {
		return result.via(route{compared: variables})
	}
	return result
}
