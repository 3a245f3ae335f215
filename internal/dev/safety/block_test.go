package safety

import (
	"fmt"
	"maps"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// A block is the evaluated body of a resource, or of a block in one.
type block struct {
	arguments map[string]cty.Value
	blocks    map[string][]*block
}

func newBlock() *block {
	return &block{arguments: map[string]cty.Value{}, blocks: map[string][]*block{}}
}

func (b *block) clone() *block {
	c := newBlock()
	maps.Copy(c.arguments, b.arguments)
	for name, children := range b.blocks {
		for _, child := range children {
			c.blocks[name] = append(c.blocks[name], child.clone())
		}
	}
	return c
}

// at returns all blocks at the end of a path of names.
func (b *block) at(names ...string) []*block {
	if len(names) == 0 {
		return []*block{b}
	}
	var found []*block
	for _, child := range b.blocks[names[0]] {
		found = append(found, child.at(names[1:]...)...)
	}
	return found
}

// text returns an argument as a string, or "" if it is not set.
func (b *block) text(name string) string {
	value, written := b.arguments[name]
	if !written {
		return ""
	}
	text, err := convert.Convert(value, cty.String)
	if err != nil || text.IsNull() || !text.IsKnown() {
		return ""
	}
	return text.AsString()
}

func (b *block) respell(name string, stored func(string) string) {
	if text := b.text(name); text != "" {
		b.arguments[name] = cty.StringVal(stored(text))
	}
}

func (b *block) fill(name string, value cty.Value) {
	if old, written := b.arguments[name]; !written || old.IsNull() {
		b.arguments[name] = value
	}
}

func (b *block) move(from, to string) {
	if b.text(from) != "" {
		b.fill(to, b.arguments[from])
		delete(b.arguments, from)
	}
}

// attributes returns the block as a reference sees it. It and the blocks in it have the unset attributes that they do not write.
func (b *block) attributes(unset map[string]cty.Value) map[string]cty.Value {
	attributes := map[string]cty.Value{}
	maps.Copy(attributes, unset)
	maps.Copy(attributes, b.arguments)
	for name, children := range b.blocks {
		var objects []cty.Value
		for _, child := range children {
			objects = append(objects, cty.ObjectVal(child.attributes(unset)))
		}
		attributes[name] = cty.TupleVal(objects)
	}
	return attributes
}

// flat returns all that is set in the block, by paths such as "tags.Name" and "source.0.type".
func (b *block) flat() map[string]string {
	flat := map[string]string{}
	for name, value := range b.attributes(nil) {
		flatten(flat, name, value)
	}
	return flat
}

func flatten(flat map[string]string, path string, value cty.Value) {
	switch {
	case value.IsNull():
	case !value.IsKnown():
		flat[path] = "(unknown)"
	case !value.CanIterateElements():
		text, _ := convert.Convert(value, cty.String)
		flat[path] = fmt.Sprintf("%q", text.AsString())
	case value.Type().IsObjectType() || value.Type().IsMapType():
		// An empty block differs from none.
		flat[path] = "{}"
		for name, member := range value.AsValueMap() {
			flatten(flat, path+"."+name, member)
		}
	default:
		for i, member := range value.AsValueSlice() {
			flatten(flat, fmt.Sprint(path, ".", i), member)
		}
	}
}
