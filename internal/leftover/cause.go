// Package leftover traces the changes of a plan that was made right after an apply to their causes in the source.
//
// A change of an instance is taken apart into differences. Each is followed down the instance's blocks and arguments
// to the value that the plan was given, whose history says where it was written. A difference is either a cause, or it
// follows from another change, or it is noise that a provider adds to any change, such as an ID that becomes unknown.
package leftover

import (
	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// Kind says why something is in the plan.
type Kind uint8

// The kinds that are about a part of a resource.
const (
	// Untold is a difference whose cause cannot be told.
	Untold Kind = iota
	Respelt
	Reordered
	NotReadBack
	FilledIn
	// Owned is a value that another resource of the plan sets too.
	Owned
	// Clock is a value from timestamp() or another function that gives a new one in every run.
	Clock
	ChangedOutside
)

// The kinds that are about a whole instance or output.
const (
	Lost Kind = iota + ChangedOutside + 1
	NeverCreated
	Tainted
	// Requested is a replacement that -replace asks for.
	Requested
	Deposed
	Removed
	Moved
	Imported
)

// The kinds for which the plan is out of date, so that nothing may be concluded from it.
const (
	Edited Kind = iota + Imported + 1
	// EditedToState is a value that is now written as the state has it.
	EditedToState
	// PossiblyEdited is a value that is not the plan's, which a provider that rewrites it before it plans would explain too.
	PossiblyEdited
)

// OutOfDate reports whether the source no longer gives what the plan was made from.
func (k Kind) OutOfDate() bool { return k >= Edited }

// Cause is one reason for which the plan is not empty, in one instance.
type Cause struct {
	Kind   Kind
	Change *plan.Change
	// Difference is nil for a cause that is about the whole change.
	Difference *plan.Difference
	Source
	// Relation is set for Respelt, and for a value that was ChangedOutside to another spelling.
	Relation plan.Relation
	// Owner is set for Owned, and OwnerInstance too if its source is at hand.
	Owner         *plan.Change
	OwnerInstance *config.Instance
	// Ingredient is the call of a Clock. For another kind it is the attribute of a resource or data source that the value comes from, if any.
	Ingredient config.Ingredient
	// Followers are the changes that are in the plan only because of this one.
	Followers []*plan.Change
}

// Replaces reports whether the cause has its own instance replaced.
func (c *Cause) Replaces() bool {
	return c.Change.Action == plan.Replace && (c.Difference == nil || c.Difference.Replaces)
}

// Path returns where the cause is in its instance, as far as the source or a map's keys show it.
func (c *Cause) Path() config.Path {
	path := c.Block.Path()
	if c.Difference == nil {
		return path
	}
	for i, step := range c.Difference.Path[c.Depth:] {
		switch {
		case i == 0:
			path = path.Then(step.Key)
		case step.Element:
			return path
		default:
			path = path.ThenKey(step.Key)
		}
	}
	return path
}

// Gap says why the source of a change is not at hand.
type Gap uint8

// The gaps.
const (
	NoGap Gap = iota
	// NotInstalled is a called module whose files are missing.
	NotInstalled
	// InTofuFile is a block that is missing from a module with files that only OpenTofu loads.
	InTofuFile
)

// Source is the part of the configuration that comes nearest to a cause.
type Source struct {
	// Module is the innermost module on the way to the change whose files are at hand.
	Module *config.Module
	// Text is where the cause is if there is no Block: an output, a count, a module call, or the module's first line.
	Text hcl.Range
	Gap  Gap
	// repeated are the blocks on the way that have a count or a for_each.
	repeated []*config.Resource

	// Block is the innermost block on the path of the difference, and Depth the number of steps that lead to it.
	Block *config.Block
	Depth int
	// Field is the innermost part of an argument on the rest of the path, written or not. It is nil if the path names blocks.
	Field *config.Field
	// Argument is the whole of that argument.
	Argument config.Field
	// Reached is set if the Field, or else the Block, is the very part that differs.
	Reached bool
	// InDocument is the literal in a JSON document that is all that differs in it, or nil.
	InDocument *config.Field
}
