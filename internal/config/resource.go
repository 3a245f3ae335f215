package config

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Resource is a resource, data, module or provider block in one instance of a module.
type Resource struct {
	Declaration *syntax.Declaration
	Module      *Module

	repetition repetition
	instances  []*Instance
	ignored    *ignoredPaths
	deferral   *Deferral
	lifecycle  *hclsyntax.Body
	// copies has, by dotted path, the blocks that are made from each block as it is written.
	copies map[string]map[*hclsyntax.Block][]*Block
}

// Instance is one instance of a Resource. An unknown count or for_each gives one that stands for them all.
type Instance struct {
	Block
	*Resource
	// Key is count.index or each.key, and null for a block that is not repeated.
	Key *Value

	identity Identity
}

// Type returns the resource type, such as "aws_vpc".
func (r *Resource) Type() string { return r.Declaration.Labels[0] }

// Managed reports whether this is a resource block.
func (r *Resource) Managed() bool { return r.Declaration.Type == "resource" }

// Address returns the address from the linted module, without instance keys, which may be sensitive.
func (r *Resource) Address() string { return r.Module.prefix() + r.Declaration.Address }

// Instances returns the resource's instances.
func (r *Resource) Instances() []*Instance { return r.instances }

// Repetition returns the count or for_each argument, or nil.
func (r *Resource) Repetition() *hclsyntax.Attribute {
	if argument := r.Declaration.Body.Attributes["count"]; argument != nil {
		return argument
	}
	return r.Declaration.Body.Attributes["for_each"]
}

// Multiplier returns the argument that decides which instances there are: count, for_each or OpenTofu's lifecycle.enabled, or nil.
func (r *Resource) Multiplier() *hclsyntax.Attribute {
	return cmp.Or(r.Repetition(), r.Lifecycle("enabled"))
}

// RepeatedOver returns the value of the Multiplier, or nil.
func (r *Resource) RepeatedOver() *Value { return r.repetition.over }

// Symbolic reports whether the instance stands for any number of them.
func (i *Instance) Symbolic() bool { return !i.Key.Known() }

// Identity is the identity of a reference to the whole instance.
func (i *Instance) Identity() Identity { return i.identity }

// Reference is an attribute of a resource or data source.
type Reference struct {
	Instance *Instance
	// Path is the attribute and the steps into it. A step that is not known is "*".
	Path []string
	// Written reports whether the configuration gives the attribute its value.
	Written bool
	// Earlier is the reference that the attribute's argument is itself set to, or nil.
	Earlier *Reference

	// key is set when a symbolic instance was picked by a key that cannot be matched to its own.
	key *Value
}

// Attribute returns the first step of the path, or "" for the whole resource.
func (r *Reference) Attribute() string {
	if len(r.Path) == 0 {
		return ""
	}
	return r.Path[0]
}

// Exact reports whether the reference is to this very instance, not to one of those that it stands for.
func (r *Reference) Exact() bool { return r.key == nil }

// InstanceIdentity is equal for references to the same instance.
func (r *Reference) InstanceIdentity() Identity {
	if r.key != nil {
		return r.Instance.identity.With(r.key.Identity())
	}
	return r.Instance.identity
}

func (r *Reference) String() string {
	return strings.TrimSuffix(r.Instance.Address()+"."+r.Attribute(), ".")
}

func (r *Reference) extended(key *Value) *Reference {
	step, known := key.Text()
	if !known {
		step = "*"
	}
	return r.Instance.scope.recordReference(&Reference{Instance: r.Instance, Path: append(r.Path[:len(r.Path):len(r.Path)], step), key: r.key})
}

// Reference returns the attribute that the value is, unchanged, or nil.
func (v *Value) Reference() *Reference { return v.reference }

// Attribute returns what a reference to one of the instance's attributes gives.
func (i *Instance) Attribute(name string) *Value { return i.attribute(name, &Reference{Instance: i}) }

func (i *Instance) attribute(name string, whole *Reference) *Value {
	reference := i.scope.recordReference(&Reference{Instance: i, Path: []string{name}, key: whole.key})
	identity := whole.InstanceIdentity().With(TextIdentity(name))
	written := null()
	if name != "count" && name != "for_each" && name != "provider" && name != "depends_on" {
		written = i.Field(name).Value
	}
	// A data source may answer with another value than it was asked for, which matters only to a fix.
	if written.effectiveNullability() == mayBeNull || (i.scope.general && !i.Managed()) || (written.Impure() && (i.Ignores(PathOf(name)) || i.IgnoresInside(PathOf(name)))) {
		// The provider decides an argument that is left out, and the state decides a new value that ignore_changes covers.
		reference.Earlier = written.reference
		result := &Value{marks: resourceMark, reference: reference, identity: identity}
		if name == "id" || name == "arn" || name == "self_link" {
			result.nullability = neverEmpty
		}
		return result.via(route{compared: written}).marked(written.allMarks() & sensitiveMark)
	}
	result := written.clone()
	if whole.key != nil && !written.WhollyKnown() {
		result = (&Value{nullability: i.scope.requiredNullability()}).from(opIndex, outline, written).via(route{compared: written})
		result.identity = identity
	}
	reference.Written, reference.Earlier = true, written.reference
	result.reference = reference
	result.marks |= resourceMark
	return result
}
