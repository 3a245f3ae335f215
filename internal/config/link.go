package config

import (
	"slices"
	"strings"
)

// Link says how an argument can point to a resource of one type without a reference.
//
//	instance = "web"            # the name of a google_compute_instance
//	zone     = "europe-west1-b" # in the same zone and project
type Link struct {
	// Parent is the type that is pointed to.
	Parent string
	// Names are the parent's arguments that it can also be named by, without a reference.
	Names []string
	// Scope are arguments that both must have in common for an equal name to mean the same thing.
	Scope []string
}

// Target is a resource that a field points to.
type Target struct {
	*Instance
	// Field is the link, narrowed to the value that points to this target.
	Field Field
	// Reference is nil when the link is an equal name.
	Reference *Reference
}

// Linked returns when the field points to this very instance, not only to one of those that it stands for.
func (t Target) Linked() Existence {
	linked := t.Field.Existence()
	if t.Reference != nil && !t.Reference.Exact() {
		return linked.And(DependingOn(t.Reference.key))
	}
	return linked
}

type parentIndex map[Identity][]*Instance

// Targets returns the managed resources of a type that a field points to: by reference, through any locals, module inputs
// and outputs, or else by an equal name under the same provider configuration, as the type's Link says.
func (f Field) Targets(parent string) []Target {
	link := f.Block.Instance.Module.knownProviders.Link(parent)
	var targets []Target
	for _, candidate := range f.Candidates() {
		from, name := f.Block.Instance, candidate.Value
		referred := false
		for reference := candidate.reference; reference != nil && !referred; reference = reference.Earlier {
			switch instance := reference.Instance; {
			case instance.Type() != link.Parent || len(reference.Path) > 1:
				// A value inside one of the parent's blocks names something else.
			case slices.Contains(link.Names, reference.Attribute()) && f.Block.Instance.isOutsideScopeOf(instance, link):
				// The same name is used for an object elsewhere.
			case instance.Managed():
				targets, referred = append(targets, Target{instance, candidate, reference}), true
			case len(link.Names) > 0 && slices.Contains(slices.Concat(link.Names, ownIdentifiers), reference.Attribute()):
				// A data source looks up what its own arguments name.
				from, name = instance, instance.Field(link.Names[0]).Value
			}
		}
		if referred || len(link.Names) == 0 || name.IsNull() || (name.IsString() && name.string() == "") {
			continue
		}
		for _, named := range f.Block.scope.parentsByName(link)[from.NameIdentity(name, link.Scope)] {
			if named != f.Block.Instance {
				targets = append(targets, Target{Instance: named, Field: candidate})
			}
		}
	}
	return targets
}

// ownIdentifiers are the attributes by which a data source gives the very object that it looks up.
var ownIdentifiers = []string{"id", "arn", "self_link", "number"}

// isOutsideScopeOf reports whether the two give different plain names to an argument of the link's scope.
// A path or an ARN may be another spelling of a name.
func (i *Instance) isOutsideScopeOf(other *Instance, link Link) bool {
	return slices.ContainsFunc(slices.Concat(i.ProviderScope(), link.Scope), func(argument string) bool {
		mine, _ := i.Field(argument).Text()
		theirs, _ := other.Field(argument).Text()
		return mine != "" && theirs != "" && !strings.ContainsAny(mine+theirs, "/:") && !strings.EqualFold(mine, theirs)
	})
}

// NameIdentity is equal for names that mean the same thing: equal in value, in the
// arguments that scope them, and in provider configuration.
func (i *Instance) NameIdentity(name *Value, scope []string) Identity {
	identity := i.ProviderIdentity().With(name.Identity())
	for _, argument := range slices.Concat(i.ProviderScope(), scope) {
		identity = identity.With(i.Field(argument).Identity())
	}
	return identity
}

func (t *Tree) parentsByName(link Link) parentIndex {
	index, built := t.parents[link.Parent]
	if built {
		return index
	}
	index = parentIndex{}
	for _, parent := range t.Instances(link.Parent) {
		for _, argument := range link.Names {
			if name := parent.Field(argument); !name.IsNull() {
				identity := parent.NameIdentity(name.Value, link.Scope)
				// Many parents of one name exclude each other; pairing each with every child would be quadratic.
				if len(index[identity]) < maxCandidates && !slices.Contains(index[identity], parent) {
					index[identity] = append(index[identity], parent)
				}
			}
		}
	}
	t.parents[link.Parent] = index
	return index
}
