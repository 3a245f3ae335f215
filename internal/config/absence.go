package config

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"
)

// Reading a missing file is an error, which try() and can() catch. But a script may write the file before the plan, and
// a file outside the checkout may exist on another machine. So the fallback value is only assumed, unless the missing
// file would lie in the checkout and the fallback is the content of another file.

// unreadable returns the result of a function whose file gives no content here.
func (t *Tree) unreadable(function string, args []*Value) *Value {
	if cannotBeString(args) {
		return t.fail(args...)
	}
	result := t.callPure(function, args)
	name, ok := t.resolve(args[0])
	if !ok {
		return result
	}
	switch info, err := t.files.Stat(name); {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		t.failures++
		if t.inCheckout(name) {
			return result.marked(missingMark)
		}
		return result.marked(missingOutsideMark)
	case err == nil && info.IsDir():
		t.failures++
	}
	return result
}

// cannotBeString reports whether one of some arguments can never be converted to a string.
func cannotBeString(args []*Value) bool {
	return slices.ContainsFunc(args, func(arg *Value) bool { return arg.IsNull() || arg.parts != nil })
}

// inCheckout reports whether a name lies under the nearest folder with .git, or else under the one in which TFLint was started.
func (t *Tree) inCheckout(name string) bool {
	// The files of a revision have no .git, so this asks the disk.
	top, found := Upwards(t.files.Abs(t.Root.Dir), ".git")
	if !found {
		top = t.files.Abs(".")
	}
	return IsUnder(t.files.Abs(name), top)
}

// asCaught returns a failed value as try() or can() catches it, with the marks that the fallback value inherits.
func asCaught(failed *Value) *Value {
	missing := failed.allMarks() & (missingMark | missingOutsideMark)
	if missing == 0 {
		return failed
	}
	passed := failed.clone()
	passed.marks = passed.marks&^missing | absenceMark
	if missing&missingOutsideMark != 0 {
		passed.marks |= assumedMark
	}
	return passed
}
