package config

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Block is the body of an instance, or a block nested in it. A dynamic block gives one Block
// for each of its members, and so does an argument that stands for blocks: ingress = [{ ... }].
type Block struct {
	Existence
	Instance *Instance
	// Parent is nil for the body of the instance.
	Parent *Block
	// Name is the type of a nested block.
	Name string
	// Syntax is the block as it is written. It is nil for an element of an argument.
	Syntax *hclsyntax.Block

	body     *hclsyntax.Body
	element  *Field
	scope    scope
	switches switches
	// repetition is set for a dynamic block.
	repetition *repetition
	// position is the index among the parent's blocks of this type, or unknownPosition.
	position int
	fields   []Field
	nested   map[string]*nested
}

const unknownPosition = -1

type nested struct {
	all, live []*Block
	// deciders are the values of for_each, and of an argument that stands for blocks.
	deciders []*Value
}

// Header returns the range that stands for the whole block.
func (b *Block) Header() hcl.Range {
	if b.Syntax == nil {
		return b.element.Range()
	}
	return syntax.Header(b.Syntax)
}

// Dynamic reports whether a dynamic block made this one.
func (b *Block) Dynamic() bool { return b.repetition != nil }

// Body returns the body as it is written: for a dynamic block, its content. It is nil for an element of an argument.
func (b *Block) Body() *hclsyntax.Body { return b.body }

// Field returns an argument. One that is not written is null.
func (b *Block) Field(name string) Field {
	if b.element != nil {
		field := b.element.Member(name)
		field.Block, field.Name, field.Key, field.steps = b, name, nil, nil
		return field
	}
	argument := b.body.Attributes[name]
	if argument == nil {
		return Field{Value: null(), Block: b, Name: name}
	}
	for _, field := range b.fields {
		if field.Name == name {
			return field
		}
	}
	// A reference back to this argument gets an unknown value, which ends the cycle.
	slot := len(b.fields)
	b.fields = append(b.fields, Field{Value: unknown(), Block: b, Name: name, site: Site{b, argument, ""}})
	value := b.scope.separately(b.scope.module, argument.SrcRange, func() *Value {
		return b.scope.asIfSwitchedOn(b.scope.eval(argument.Expr), b.switches)
	})
	b.fields[slot].Value = value
	return b.fields[slot]
}

// Arguments returns the arguments that are written in the block, meta-arguments aside.
func (b *Block) Arguments() []Field {
	if b.element != nil {
		return b.element.Members()
	}
	var fields []Field
	for _, argument := range syntax.Arguments(b.body) {
		if !b.isMeta(argument.Name) && syntax.FirstBlock(b.body, argument.Name) == nil {
			fields = append(fields, b.Field(argument.Name))
		}
	}
	return fields
}

// Children returns the nested blocks of every type, also those that are switched off, meta-blocks aside.
func (b *Block) Children() []*Block {
	if b.body == nil {
		return nil
	}
	var children []*Block
	seen := map[string]bool{}
	for _, block := range b.body.Blocks {
		if name := syntax.BlockType(block); !seen[name] && !b.isMeta(name) {
			seen[name] = true
			children = append(children, b.nestedOfType(name).all...)
		}
	}
	return children
}

func (b *Block) isMeta(name string) bool {
	switch name {
	case "count", "for_each", "depends_on", "provider", "providers", "lifecycle", "provisioner", "connection":
		return b.Parent == nil
	}
	return false
}

// Blocks returns the blocks at a dotted path that are or may be there. The empty path gives the block itself.
func (b *Block) Blocks(path string) []*Block {
	return b.descend(path, func(n *nested) []*Block { return n.live })
}

// AllBlocks is Blocks together with the blocks that the inputs switch off. The arguments of such a block hold once it is
// switched on, but the blocks and arguments around it may then be different.
func (b *Block) AllBlocks(path string) []*Block {
	return b.descend(path, func(n *nested) []*Block { return n.all })
}

func (b *Block) descend(path string, pick func(*nested) []*Block) []*Block {
	if path == "" {
		return []*Block{b}
	}
	name, rest, _ := strings.Cut(path, ".")
	children := pick(b.nestedOfType(name))
	if rest == "" {
		return children
	}
	var found []*Block
	for _, child := range children {
		found = append(found, child.descend(rest, pick)...)
	}
	return found
}

// SplitPath separates the last name of a dotted path from the blocks that lead to it.
func SplitPath(path string) (blocks, name string) {
	if dot := strings.LastIndexByte(path, '.'); dot >= 0 {
		return path[:dot], path[dot+1:]
	}
	return "", path
}

// Fields returns the argument at a dotted path in each block that is or may be there, written or not.
func (b *Block) Fields(path string) []Field {
	blocks, name := SplitPath(path)
	var fields []Field
	for _, block := range b.Blocks(blocks) {
		fields = append(fields, block.Field(name))
	}
	return fields
}

// Has reports whether there is a block, or an argument other than null, at a dotted path.
// It also returns the values that decide it.
func (b *Block) Has(path string) (Truth, []*Value) {
	name, rest, _ := strings.Cut(path, ".")
	if rest == "" && (b.element != nil || (b.body.Attributes[name] != nil && syntax.FirstBlock(b.body, name) == nil)) {
		value := b.Field(name).Value
		return value.IsSet(), []*Value{value}
	}
	children := b.nestedOfType(name)
	has, deciders := No, children.deciders[:len(children.deciders):len(children.deciders)]
	for _, child := range children.live {
		inChild := Yes
		if rest != "" {
			var more []*Value
			inChild, more = child.Has(rest)
			deciders = append(deciders, more...)
		}
		if !child.Certain() {
			inChild = min(inChild, Maybe)
		}
		has = max(has, inChild)
	}
	return has, deciders
}

// Certain reports whether the block is there whenever its parent is, under this run's inputs.
func (b *Block) Certain() bool {
	switch {
	case b.element != nil:
		return b.element.when == nil
	case b.repetition != nil:
		return b.repetition.presence == Present && b.position != unknownPosition || b.Presence == Present
	}
	return true
}

// Deciders returns the values that bring in this block and those around it, the instance aside.
func (b *Block) Deciders() []*Value {
	var values []*Value
	for ; b != nil; b = b.Parent {
		if b.repetition != nil {
			values = append(values, b.repetition.over)
		} else if b.element != nil {
			values = append(values, b.element.Value)
		}
	}
	return values
}

var noBlocks = &nested{}

func (b *Block) nestedOfType(name string) *nested {
	if found := b.nested[name]; found != nil {
		return found
	}
	found := &nested{}
	position := 0
	add := func(child *Block, inParent Presence) {
		child.Instance, child.Parent, child.Name, child.position = b.Instance, b, name, unknownPosition
		found.all = append(found.all, child)
		if inParent == SwitchedOff {
			return
		}
		found.live = append(found.live, child)
		if inParent == Uncertain {
			position = unknownPosition
		}
		if position != unknownPosition {
			child.position = position
			position++
		}
	}
	if b.body != nil {
		for _, block := range b.body.Blocks {
			switch {
			case syntax.BlockType(block) != name:
			case block.Type == "dynamic":
				found.deciders = append(found.deciders, b.expandDynamic(block, add)...)
			default:
				add(&Block{Existence: b.Existence, Syntax: block, body: block.Body, scope: b.scope, switches: b.switches}, Present)
			}
		}
	}
	if len(found.all) == 0 && (b.element != nil || b.body.Attributes[name] != nil) {
		field := b.Field(name)
		found.deciders = []*Value{field.Value}
		for _, element := range field.asBlocks() {
			add(&Block{Existence: element.Existence(), element: &element, scope: b.scope}, presenceUnder(element.when))
		}
	}
	if len(found.all) == 0 && found.deciders == nil {
		return noBlocks
	}
	if b.nested == nil {
		b.nested = map[string]*nested{}
	}
	b.nested[name] = found
	return found
}

func (b *Block) expandDynamic(block *hclsyntax.Block, add func(child *Block, inParent Presence)) []*Value {
	forEach, content := block.Body.Attributes["for_each"], syntax.FirstBlock(block.Body, "content")
	if forEach == nil || content == nil {
		return nil
	}
	name := block.Labels[0]
	if argument := block.Body.Attributes["iterator"]; argument != nil {
		name = hcl.ExprAsKeyword(syntax.Unquote(argument.Expr))
	}
	r := b.repeat(forEach)
	for _, m := range r.members {
		child := &Block{
			Existence: r.within(b.Existence, m), Syntax: block, body: content.Body,
			scope: b.scope.with(name, iterator(m)), switches: b.switches, repetition: &r,
		}
		if r.presence == SwitchedOff {
			child.switches, child.scope.switchedOff = r.switches, true
		}
		add(child, min(r.presence, presenceUnder(m.when)))
	}
	return []*Value{r.over}
}

// Copies returns the blocks that are made from the same text as this one, over all instances of its resource.
func (b *Block) Copies() []*Block {
	resource, path := b.Instance.Resource, b.DottedPath()
	if resource.copies == nil {
		resource.copies = map[string]map[*hclsyntax.Block][]*Block{}
	}
	if resource.copies[path] == nil {
		copies := map[*hclsyntax.Block][]*Block{}
		for _, instance := range resource.instances {
			for _, other := range instance.AllBlocks(path) {
				copies[other.Syntax] = append(copies[other.Syntax], other)
			}
		}
		resource.copies[path] = copies
	}
	return resource.copies[path][b.Syntax]
}
