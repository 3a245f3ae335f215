package leftover

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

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
	if twin := o.twin(change, d); twin != nil {
		return twin
	}
	if d.Adds() {
		return o.remover(change, d)
	}
	names, tried := namesOf(change), map[*plan.Change]bool{change: true}
	for _, text := range slices.Concat([]string{d.Last().Key}, d.Before.Texts(), names) {
		if len(o.holders[text]) > mostHolders {
			continue
		}
		for _, other := range o.holders[text] {
			if !tried[other] && o.sets(other, change, d) && hasOneOf(other, names) {
				return other
			}
			tried[other] = true
		}
	}
	return nil
}

// hasOneOf reports whether a resource has one of some names, other than as the far end of a connection.
func hasOneOf(change *plan.Change, names []string) bool {
	own := *change
	own.After = &plan.Value{Kind: plan.Object, Members: slices.DeleteFunc(slices.Clone(change.After.Members), func(argument plan.Member) bool {
		return slices.ContainsFunc([]string{"source_", "referenced_", "peer_", "remote_"}, func(prefix string) bool { return strings.HasPrefix(argument.Key, prefix) })
	})}
	return slices.ContainsFunc(textsOf(&own), func(text string) bool { return slices.Contains(names, text) })
}

// twin returns a resource of the same type that manages the same object, and wants the argument as the state has it.
func (o *owners) twin(change *plan.Change, d *plan.Difference) *plan.Change {
	name := d.Path[0].Key
	for _, other := range o.named[change.Before.Entry("id").Text] {
		if other != change && other.Type == change.Type && isOneObject(other, change) &&
			!slices.ContainsFunc(plan.Compare(change.Before.Entry(name), other.After.Entry(name)), plan.Difference.Definite) {
			return other
		}
	}
	return nil
}

// isOneObject reports whether two resources have the same ID. Where that is only a name, objects in two places may share it.
func isOneObject(a, b *plan.Change) bool {
	differs := func(attribute string) bool {
		mine, theirs := a.Before.Entry(attribute), b.Before.Entry(attribute)
		return !mine.Empty() && !theirs.Empty() && !mine.Equal(theirs)
	}
	id := a.Before.Entry("id")
	return a.Provider == b.Provider && !id.Empty() && id.Equal(b.Before.Entry("id")) &&
		!slices.ContainsFunc([]string{"region", "project", "namespace"}, differs) && (a.Type != b.Type || (!differs("arn") && !metadataDiffers(a, b)))
}

func metadataDiffers(a, b *plan.Change) bool {
	return metadataOf(a.Before).Entry("uid").Text != metadataOf(b.Before).Entry("uid").Text
}

// mayPatch reports whether a resource that patches a Kubernetes object may mean another's. Objects of many kinds and namespaces share a name.
func mayPatch(patch, object *plan.Change) bool {
	if !strings.HasPrefix(patch.Type, "kubernetes_") || !strings.HasPrefix(object.Type, "kubernetes_") {
		return true
	}
	kindOf := func(change *plan.Change) string {
		kind := cmp.Or(change.After.Entry("kind").Text, change.After.Entry("manifest").Entry("kind").Text, typeSuffix().ReplaceAllString(change.Type, ""))
		return strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(kind, "kubernetes_"), "_", ""))
	}
	namespaceOf := func(change *plan.Change) string {
		return cmp.Or(metadataOf(change.After).Entry("namespace").Text, "default")
	}
	return kindOf(patch) == kindOf(object) && namespaceOf(patch) == namespaceOf(object)
}

// typeSuffix is what follows the kind in a type such as kubernetes_config_map_v1_data.
var typeSuffix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_v\d.*|_taint$`) })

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
	if !mayPatch(other, change) {
		return false
	}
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

// hasMostOf reports whether a resource has the values of a block, as one that stands for that block does. One in six may be computed.
func hasMostOf(other *plan.Change, block *plan.Value) bool {
	theirs, texts := textsOf(other), slices.Compact(slices.Sorted(slices.Values(block.Texts())))
	missing := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return slices.Contains(theirs, text) })
	return texts != nil && 6*len(missing) <= len(texts)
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
			if other != change && mayPatch(change, other) && whole.Kind == plan.Object && whole.Entry(d.Last().Key).Kind == plan.Null {
				removers = append(removers, other)
			}
		}
	}
	if len(removers) != 1 {
		return nil
	}
	return removers[0]
}
