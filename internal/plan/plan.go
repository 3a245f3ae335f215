// Package plan reads what `terraform show -json` writes of a saved plan, and compares the two sides of a change.
// It knows nothing of the source. A plan has no schemas, so a list cannot be told from a set, nor a map from a block.
package plan

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"
)

// Plan is a whole plan of one root module, made after an apply.
type Plan struct {
	// Changes has every instance of a managed resource, each data source that is read during apply, and each output.
	Changes []*Change
	// Variables has the value of each of the root module's variables, defaults included.
	Variables map[string]*Value

	configuration *configuredModule
	secrets       map[string]bool
	secretLengths map[int]bool
}

// Action is what a plan does with something.
type Action uint8

// The actions.
const (
	NoOp Action = iota
	Create
	Read
	Update
	Replace
	Delete
	Forget
)

// Mode tells resources, data sources and outputs apart.
type Mode uint8

// The modes.
const (
	Managed Mode = iota
	Data
	Output
)

// Change is what a plan does with one instance or output.
type Change struct {
	Address  Address
	Mode     Mode
	Type     string
	Provider string
	Action   Action
	Reason   tfjson.ActionReason
	// Before is the state after the refresh, and After is what the plan makes of it.
	Before, After *Value
	// Drift is what the refresh changed in the state that the apply had saved, or nil.
	Drift *Change
	// DependsOn has the resources that the state orders before this one, without instance keys.
	DependsOn []string

	Moved, Imported, Deposed bool

	replacePaths [][]Step
}

// Pending reports whether the change makes the plan other than empty.
func (c *Change) Pending() bool { return c.Action != NoOp || c.Moved || c.Imported }

// Rename puts an attribute in the place of another, on both sides and in the drift.
func (c *Change) Rename(from, to string) {
	renamed := func(resource *Value) *Value {
		if resource.Entry(from).Kind == Null {
			return resource
		}
		copied := *resource
		copied.Members = slices.DeleteFunc(slices.Clone(resource.Members), func(m Member) bool { return m.Key == from })
		for i := range copied.Members {
			if copied.Members[i].Key == to {
				copied.Members[i].Value = resource.Entry(from)
			}
		}
		return &copied
	}
	c.Before, c.After = renamed(c.Before), renamed(c.After)
	for _, path := range c.replacePaths {
		if len(path) > 0 && path[0].Key == from {
			path[0].Key = to
		}
	}
	if c.Drift != nil {
		c.Drift.Rename(from, to)
	}
}

// Address leads through the module calls to an instance.
type Address []Name

// Name is one block on the way to an instance.
type Name struct {
	// Block is the address in its own module: "module.network", "aws_vpc.main", "data.aws_vpc.main" or "output.id".
	Block string
	// Key is the instance key, or nil.
	Key *Value
}

// Last returns the name of the resource or output itself.
func (a Address) Last() Name { return a[len(a)-1] }

// WithoutKeys returns the address of all instances of the block.
func (a Address) WithoutKeys() string {
	blocks := make([]string, len(a))
	for i, name := range a {
		blocks[i] = name.Block
	}
	return strings.Join(blocks, ".")
}

// moduleAt takes the address of a module's instance apart.
func moduleAt(address string) (Address, bool) {
	if address == "" {
		return nil, true
	}
	traversal, diags := hclsyntax.ParseTraversalAbs([]byte(address), "", hcl.InitialPos)
	if diags.HasErrors() {
		return nil, false
	}
	var calls Address
	// The word "module" and a call's name take turns.
	nameComesNext := true
	for _, step := range traversal[1:] {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			if nameComesNext {
				calls = append(calls, Name{Block: "module." + step.Name})
			}
			nameComesNext = !nameComesNext
		case hcl.TraverseIndex:
			if calls == nil || (step.Key.Type() != cty.String && step.Key.Type() != cty.Number) {
				return nil, false
			}
			calls[len(calls)-1].Key = primitive(step.Key)
		}
	}
	return calls, true
}
