package rules

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// sharedPart is a part of a parent resource that standalone resources write as well.
type sharedPart struct {
	pitfall
	// Names and Scope say how a child can name the parent without a reference. See config.Link.
	Names, Scope []string
	By           []attachment
	// ParentWhen narrows the parents.
	ParentWhen when.Condition
	// OneDecides is set when the parent reads the part from one of its children, so that any that agrees may do.
	OneDecides bool
	// IgnoreIsRemedy is set when the parent cannot do without the inline part.
	Ignore ignoring
	Advice string
}

// attachment is a type of standalone resource, and what it writes.
type attachment struct {
	Child string
	// Link is the child's argument that points to the parent. Without one, the parent is the account's only one.
	Link string
	// Parents, Names and Part take the place of the row's Types, Names and Path.
	Parents, Names []string
	Part           string
	// Attribute, if set, is the only attribute of the parent that means the parent itself.
	Attribute string
	When      when.Condition

	// At most one of the following tells whether parent and child agree. With none, they never do.

	// Entry is the child's argument that it adds to the parent's list.
	Entry string
	// Setting is the child's argument or block that takes the place of the parent's.
	Setting string
	// Whole is set when all of the child does.
	Whole bool
	// TagKey is the child's argument that it adds to the parent's map, with the value of its argument "value".
	TagKey string
	// Listed is set when the child makes what one of the parent's blocks can make too.
	Listed *listing
	Agree  func(parent, child *config.Instance) config.Truth

	// Spell brings the forms of an Entry or a Setting into one.
	Spell spelling
	// Skipped are the arguments within a Setting or the Whole that only one side has, or needs.
	Skipped []string
}

func (s *sharedPart) parents(by *attachment) []string {
	if by.Parents != nil {
		return by.Parents
	}
	return s.Types
}

func (s *sharedPart) names(by *attachment) []string {
	if by.Names != nil {
		return by.Names
	}
	return s.Names
}

// overlap is a child that writes something other than its parent has.
type overlap struct {
	*comparison
	meeting
	parent config.Target
	child  *config.Instance
}

// meeting is whether, when and where a parent stands against a child.
type meeting struct {
	certain config.Truth
	during  config.Existence
	place   lint.Place
}

// overlaps starts from the children, so it costs nothing for a type that is absent and no more than one step for each link.
// It skips a pair that does not meet before it compares the two.
func overlaps(pass *lint.Pass, table []sharedPart, meet func(overlap) meeting) iter.Seq[overlap] {
	return func(yield func(overlap) bool) {
		for i := range table {
			for j := range table[i].By {
				for _, found := range table[i].overlapsBy(pass, &table[i].By[j], meet) {
					if !yield(found) {
						return
					}
				}
			}
		}
	}
}

func (s *sharedPart) overlapsBy(pass *lint.Pass, by *attachment, meet func(overlap) meeting) []overlap {
	children := pass.Instances(by.Child)
	if len(children) == 0 {
		return nil
	}
	var found []overlap
	c := newComparison(s, by)
	// agreed is how far a parent agrees with the child that suits it best.
	agreed := map[*config.Instance]config.Truth{}
	for _, child := range children {
		writes := by.writes(child)
		if !pass.Affects(&s.pitfall, child) || writes == config.No {
			continue
		}
		for _, parent := range c.parentsOf(pass, child) {
			o := overlap{comparison: c, parent: parent, child: child}
			if !o.parentFits() {
				continue
			}
			if o.meeting = meet(o); o.certain == config.No || o.changesWhenSwitchedOn() {
				continue
			}
			agrees := o.agrees()
			if o.certain = min(o.certain, writes, agrees.Not()); o.certain != config.No {
				found = append(found, o)
			}
			if s.OneDecides {
				agreed[parent.Instance] = max(agreed[parent.Instance], agrees)
			}
		}
	}
	for i, o := range found {
		found[i].certain = min(o.certain, agreed[o.parent.Instance].Not())
	}
	return slices.DeleteFunc(found, func(o overlap) bool { return o.certain == config.No })
}

func (by *attachment) writes(child *config.Instance) config.Truth {
	if holds, _ := by.When.Holds(&child.Block); holds != config.Yes {
		return config.No
	}
	if path := cmp.Or(by.Entry, by.Setting); path != "" {
		has, _ := child.Has(path)
		if has == config.Maybe && slices.ContainsFunc(child.Fields(path), func(field config.Field) bool { return isSet(field) == config.Yes }) {
			return config.Yes
		}
		return has
	}
	return config.Yes
}

func (c *comparison) parentsOf(pass *lint.Pass, child *config.Instance) []config.Target {
	s, by := c.row, c.by
	var targets []config.Target
	if by.Link == "" {
		for _, parent := range c.inAccountOf(pass, child) {
			targets = append(targets, config.Target{Instance: parent, Field: child.Field(by.Entry)})
		}
		return targets
	}
	links := []config.Field{child.Field(by.Link)}
	if members := links[0].Members(); members != nil {
		links = members
	}
	for _, parent := range s.parents(by) {
		for _, link := range links {
			targets = append(targets, link.Targets(config.Link{Parent: parent, Names: s.names(by), Scope: s.Scope})...)
		}
	}
	return slices.DeleteFunc(targets, func(target config.Target) bool {
		// A resource that is shared with another account has tags of its own there.
		if by.TagKey != "" && target.ProviderIdentity() != child.ProviderIdentity() {
			return true
		}
		return by.Attribute != "" && target.Reference != nil && target.Reference.Attribute() != by.Attribute
	})
}

// changesWhenSwitchedOn reports whether the input that brings the child in may also change the parent's argument.
func (o overlap) changesWhenSwitchedOn() bool {
	if o.child.Presence != config.SwitchedOff || config.Implies(o.parent.Existence, o.child.Existence) {
		return false
	}
	return o.by.TagKey == "" && slices.ContainsFunc(o.parent.Fields(o.part), config.Field.FromInput)
}

// linked returns when the child is there and points to this parent.
func (o overlap) linked() config.Existence { return o.parent.Field.Existence() }

func (o overlap) finding(message string) lint.Finding {
	finding := lint.Finding{
		Pitfall: &o.row.pitfall, Place: o.place, Diff: config.PathOf(o.part), With: []lint.Place{linkPlace(o.parent)}, Message: message,
	}
	finding.Possible = !o.row.Notice && o.certain != config.Yes
	return finding
}

// linkPlace is the place of a link. Within one call, a name that the caller chose is not what brings the two together.
func linkPlace(parent config.Target) lint.Place {
	if parent.Module.RootCall() == parent.Field.Block.Instance.Module.RootCall() {
		return lint.Need(parent.Field)
	}
	return lint.Argument(parent.Field)
}
