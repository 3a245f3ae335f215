package row

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// Safety says whether an edit is a fix. The gate still has to confirm a safe one.
type Safety int

const (
	// NoFix leaves the edit to the user.
	NoFix Safety = iota
	// UnsafeFix is probably what the user wants, but may change what is deployed.
	UnsafeFix
	// SafeFix keeps the meaning.
	SafeFix
)

// Of returns an edit as that kind of fix.
func (s Safety) Of(edit fix.Fix) fix.Fix {
	if s == NoFix {
		return fix.Fix{}
	}
	return edit.UnsafeIf(s == UnsafeFix)
}

// Ignoring says whether an entry in ignore_changes is a fix, and why. The gate still has to confirm a safe one.
type Ignoring int

const (
	// NoIgnore offers no entry.
	NoIgnore Ignoring = iota
	// IgnoreUnsafe may hide a change that the user wants to see.
	IgnoreUnsafe
	// IgnoreSafe is safe where no input can set the value.
	IgnoreSafe
	// IgnoreDisregarded is safe for any value, because the API does not heed it once the resource exists.
	IgnoreDisregarded
	// IgnoreAutoscaled is safe for any value, because it is a count that an autoscaler owns.
	IgnoreAutoscaled
)

// Fix returns the fix that adds a path to an instance's ignore_changes.
func (i Ignoring) Fix(instance *config.Instance, path config.Path) fix.Fix {
	switch i {
	case NoIgnore:
		return fix.Fix{}
	case IgnoreDisregarded:
		return fix.IgnoreDisregarded(instance, path)
	case IgnoreAutoscaled:
		return fix.IgnoreAutoscaled(instance, path)
	}
	return fix.Ignore(instance, path).UnsafeIf(i == IgnoreUnsafe)
}
