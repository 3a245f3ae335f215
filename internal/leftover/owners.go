package leftover

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// owners finds the other resource of a plan that sets a part of a resource. Such a resource names the object,
// and has the very value that the state holds. Having only one of the two is common, and means nothing.
type owners struct {
	instances instances
	// holders has the resources that have a text near their top, and named those that go by it.
	holders, named map[string][]*plan.Change
}

// mostHolders bounds the search for one difference. A text that more resources have tells none of them apart.
const mostHolders = 200

func newOwners(p *plan.Plan, in instances) *owners {
	o := &owners{in, map[string][]*plan.Change{}, map[string][]*plan.Change{}}
	add := func(index map[string][]*plan.Change, change *plan.Change, texts []string) {
		for _, text := range texts {
			if known := index[text]; len(known) <= mostHolders && (known == nil || known[len(known)-1] != change) {
				index[text] = append(known, change)
			}
		}
	}
	for _, change := range p.Changes {
		if change.Mode == plan.Managed && change.After.Kind == plan.Object {
			add(o.holders, change, textsOf(change))
			add(o.named, change, namesOf(change))
		}
	}
	return o
}

// namesOf returns the texts by which another resource may name this one.
func namesOf(change *plan.Change) []string {
	var names []string
	for _, attribute := range []string{"id", "arn", "self_link", "name"} {
		names = append(names, change.Before.Entry(attribute).Texts()...)
	}
	return append(names, metadataOf(change.Before).Entry("name").Texts()...)
}

// metadataOf returns the block in which a resource of Kubernetes has its name, labels and annotations.
func metadataOf(resource *plan.Value) *plan.Value {
	if metadata := resource.Entry("metadata"); metadata.Kind == plan.List && len(metadata.Members) == 1 {
		return metadata.Members[0].Value
	}
	return &plan.Value{}
}

// textsOf returns what a resource is to have in its arguments and in the blocks at its top.
func textsOf(change *plan.Change) []string {
	var texts []string
	var add func(value *plan.Value, levels int)
	add = func(value *plan.Value, levels int) {
		if value.IsPrimitive() && !value.Empty() {
			texts = append(texts, value.Text)
		}
		if value.Kind == plan.Object {
			levels--
		}
		for _, member := range value.Members {
			if levels >= 0 {
				add(member.Value, levels)
			}
		}
	}
	add(change.After, 2)
	return append(texts, change.Before.Entry("id").Texts()...)
}

// of returns the other owner of the part that differs, or nil.
func (o *owners) of(change *plan.Change, d *plan.Difference) *plan.Change {
	if d.Adds() {
		return o.remover(change, d)
	}
	names, tried := namesOf(change), map[*plan.Change]bool{change: true}
	for _, text := range slices.Concat([]string{d.Last().Key}, d.Before.Texts(), names) {
		if len(o.holders[text]) > mostHolders {
			continue
		}
		for _, other := range o.holders[text] {
			if !tried[other] && o.sets(other, change, d) && slices.ContainsFunc(textsOf(other), func(text string) bool { return slices.Contains(names, text) }) {
				return other
			}
			tried[other] = true
		}
	}
	return nil
}

func isOneObject(a, b *plan.Change) bool {
	id := a.Before.Entry("id")
	return a.Provider == b.Provider && !id.Empty() && id.Equal(b.Before.Entry("id"))
}

// isEntry reports whether a difference is in an entry of a map, and returns the map's name.
func isEntry(d *plan.Difference) (string, bool) {
	if len(d.Path) < 2 || d.Last().Element || d.Path[len(d.Path)-2].Element {
		return "", false
	}
	return d.Path[len(d.Path)-2].Key, true
}

// sets reports whether another resource gives the part that differs the value that the state has.
func (o *owners) sets(other, change *plan.Change, d *plan.Difference) bool {
	theirs, last := other.After, d.Last()
	// What another resource has at the same place is its own, unless the two manage one object.
	isItsOwn := theirs.Entry(d.Path[0].Key).Kind != plan.Null && !isOneObject(other, change)
	if name, found := isEntry(d); found {
		if theirs.Entry("key").Text == last.Key && theirs.Entry("value").Equal(d.Before) {
			return true
		}
		// Resources of different types may have the same ID, and each has tags.
		isItsOwn = len(d.Path) == 2 && (isItsOwn || (config.UsuallyMap(name) && other.Type != change.Type))
		return !isItsOwn && theirs.Entry(name).Entry(last.Key).Equal(d.Before)
	}
	switch {
	case d.Before.Kind == plan.Object:
		return (other.Type != change.Type || !isItsOwn) && hasMostOf(other, d.Before)
	case d.Before.Kind == plan.Bool || d.Before.Empty() || slices.Contains(namesOf(change), d.Before.Text):
		return false
	case last.Element:
		return !isItsOwn && slices.ContainsFunc(theirs.Members, func(argument plan.Member) bool {
			return argument.Kind != plan.Object && slices.Contains(argument.Texts(), d.Before.Text) && o.writes(other, argument.Key)
		})
	}
	value := theirs.Entry(last.Key)
	isSame := value.Equal(d.Before) || (d.IsDocument && isSameDocument(value.Text, d.Before.Text))
	return isSame && (isOneObject(other, change) || (d.Drifted && other.Type != change.Type)) && o.writes(other, last.Key)
}

// hasMostOf reports whether a resource has three in four of the values of a block, which is what one that stands for that block does.
func hasMostOf(other *plan.Change, block *plan.Value) bool {
	theirs, texts := textsOf(other), block.Texts()
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return slices.Contains(theirs, text) })
	return texts != nil && 4*len(missing) <= len(texts)
}

// writes tells an argument from an attribute that only shows the same value.
func (o *owners) writes(change *plan.Change, name string) bool {
	block := o.instances.find(change.Address).Block
	if block == nil {
		return true
	}
	has, _ := block.Has(name)
	return has != config.No
}

// remover returns the resource that has the whole of a map to which a change adds one entry, and that has removed it since the apply.
func (o *owners) remover(change *plan.Change, d *plan.Difference) *plan.Change {
	name, found := isEntry(d)
	if !found || len(d.Path) != 2 || !d.Drifted {
		return nil
	}
	var removers []*plan.Change
	for _, text := range metadataOf(change.After).Entry("name").Texts() {
		for _, other := range o.named[text] {
			whole := metadataOf(other.After).Entry(name)
			if isOneObject(other, change) {
				whole = other.After.Entry(name)
			}
			if other != change && whole.Kind == plan.Object && whole.Entry(d.Last().Key).Kind == plan.Null {
				removers = append(removers, other)
			}
		}
	}
	// Objects of several kinds may have one name.
	if len(removers) != 1 {
		return nil
	}
	return removers[0]
}
