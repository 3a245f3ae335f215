package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// module evaluates some of a module's declarations and locals, and hands each value to the walker for its kind.
func (u *useSearch) module(m *Module, readers []reader) {
	for _, r := range readers {
		declaration := r.declaration
		if declaration == nil {
			u.evaluates(func() *Value { return m.valueAt(r.address) })
			continue
		}
		plain := &Block{body: declaration.Body, scope: m.scope()}
		switch declaration.Type {
		case "output":
			if m.Call == nil {
				u.outputs.walk(m.valueAt(r.address), whole)
			}
			u.evaluates(func() *Value { return m.valueAt(r.address) })
			u.checks(plain, declaration.Body.Blocks)
		case "variable":
			u.checks(plain, declaration.Body.Blocks)
		case "resource", "data", "ephemeral", "action", "provider", "module":
			u.instances(m.expand(declaration))
		default:
			u.checks(plain, []*hclsyntax.Block{declaration.Block})
		}
	}
}

// evaluates is for a value that nothing may ever read, but whose references have to stay valid.
func (u *useSearch) evaluates(value func() *Value) {
	if len(u.parts) > 0 {
		u.passing.walk(value(), whole)
	}
}

func (u *useSearch) instances(e *expansion) {
	u.elsewhere.walk(e.repetition.source, outline)
	u.elsewhere.walk(e.target.chosenBy, whole)
	for i, instance := range e.instances {
		u.elsewhere.walk(instance.Key, whole)
		switch {
		case e.calls != nil && e.calls[i].Child != nil:
			u.call(e.calls[i])
		case e.target.open:
			// Only another deployment's module may depend on the text as it is.
			for _, field := range instance.Arguments() {
				u.samePlace.walk(field.Value, whole)
			}
		default:
			u.block(&instance.Block)
		}
		metaBlocks := slices.DeleteFunc(slices.Clone(e.Declaration.Body.Blocks), func(block *hclsyntax.Block) bool { return !instance.isMeta(block.Type) })
		if len(metaBlocks) > 0 {
			self := &Value{certainty: neverEmpty, marks: resourceMark, identity: instance.identity, vague: &vagueness{instance: instance}, reference: &Reference{Instance: instance}}
			u.checks(&Block{scope: instance.scope.with("self", self), switches: instance.switches}, metaBlocks)
		}
	}
}

// checks reads everything in blocks that have no sites: conditions, provisioners, imports.
func (u *useSearch) checks(in *Block, blocks []*hclsyntax.Block) {
	for _, block := range blocks {
		for _, argument := range block.Body.Attributes {
			switch name := argument.Name; {
			case name == "ignore_changes":
			case name == "error_message":
				u.evaluates(func() *Value { return in.Evaluate(argument.Expr) })
			case name == "depends_on", (name == "from" || name == "to") && slices.Contains([]string{"moved", "import", "removed"}, block.Type):
				// These are addresses: only the keys in them are read.
				u.elsewhere.walk(in.Evaluate(argument.Expr), context)
			case name == "replace_triggered_by":
				for _, trigger := range syntax.Items(argument) {
					u.evaluates(func() *Value { return in.Evaluate(syntax.Unquote(trigger)) })
				}
			default:
				u.elsewhere.walk(in.Evaluate(argument.Expr), whole)
			}
		}
		u.checks(in, block.Body.Blocks)
	}
}

// call enters a called module only if a literal or a resource that changes goes in.
func (u *useSearch) call(call *Call) {
	carries := false
	search := newWalker(examined, 0, func(v *Value, read depth) bool {
		_, rewritten := u.rewritten(v)
		// A reference stands for what is written in the resource, which this walk does not see.
		carries = carries || rewritten || v.reference != nil || (read > context && v.isWholeBlock())
		return !carries
	})
	for _, field := range call.Arguments() {
		search.walk(field.Value, whole)
		u.evaluates(func() *Value { return field.Value })
	}
	if carries {
		u.module(call.Child, call.Child.allReaders())
	}
}

func (u *useSearch) block(b *Block) {
	if b.repetition != nil {
		u.elsewhere.walk(b.repetition.source, outline)
	}
	for _, argument := range b.body.Attributes {
		// JSON syntax offers an object both as an argument and as a block. It is searched as what the rules took it for.
		if b.isMeta(argument.Name) || (!u.asking[argument] && syntax.FirstBlock(b.body, argument.Name) != nil) {
			continue
		}
		if u.asking[argument] {
			u.arrive(b.Field(argument.Name))
		} else if _, constant := syntax.Text(argument.Expr); !constant || u.literals.in(argument.SrcRange) {
			u.elsewhere.walk(b.Field(argument.Name).Value, whole)
		}
	}
	for _, child := range b.Children() {
		if child.Syntax == nil || !u.asking[b.body.Attributes[child.Name]] {
			u.block(child)
		}
	}
	// A dynamic block without members has no child to stand for its for_each.
	for _, written := range b.body.Blocks {
		if written.Type == "dynamic" {
			for _, decider := range b.named(syntax.BlockType(written)).deciders {
				u.elsewhere.walk(decider, outline)
			}
		}
	}
}
