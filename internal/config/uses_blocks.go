package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// searchModule evaluates some of a module's declarations and locals, and hands each value to the walker for its kind.
func (u *useSearch) searchModule(m *Module, readers []reader) {
	for _, r := range readers {
		declaration := r.declaration
		if declaration == nil {
			u.failures.walk(m.valueAt(r.address), whole)
			u.searchReferences(func() *Value { return m.valueAt(r.address) })
			continue
		}
		plain := &Block{body: declaration.Body, scope: m.scope()}
		switch declaration.Type {
		case "output":
			if m.Call == nil {
				u.outputs.walk(m.valueAt(r.address), whole)
			}
			u.failures.walk(m.valueAt(r.address), whole)
			u.searchReferences(func() *Value { return m.valueAt(r.address) })
			u.searchChecks(plain, declaration.Body.Blocks)
		case "variable":
			u.searchChecks(plain, declaration.Body.Blocks)
		case "resource", "data", "ephemeral", "action", "provider", "module":
			u.searchInstances(m.expand(declaration))
		default:
			u.searchChecks(plain, []*hclsyntax.Block{declaration.Block})
		}
	}
}

// searchReferences searches a value that may never be read, but whose references have to stay valid.
func (u *useSearch) searchReferences(value func() *Value) {
	if len(u.parts) > 0 {
		u.evaluatedOnly.walk(value(), whole)
	}
}

func (u *useSearch) searchInstances(e *expansion) {
	u.otherReads.walk(e.repetition.source, outline)
	u.otherReads.walk(e.target.chosenBy, whole)
	for i, instance := range e.instances {
		u.otherReads.walk(instance.Key, whole)
		switch {
		case e.calls != nil && e.calls[i].Child != nil:
			u.searchCall(e.calls[i])
		case e.target.differsByDeployment:
			// Only another deployment's module may depend on the text as it is.
			for _, field := range instance.Arguments() {
				u.faultyReads.walk(field.Value, whole)
			}
		default:
			u.searchBlock(&instance.Block)
		}
		metaBlocks := slices.DeleteFunc(slices.Clone(e.Declaration.Body.Blocks), func(block *hclsyntax.Block) bool { return !instance.isMeta(block.Type) })
		if len(metaBlocks) > 0 {
			self := &Value{nullability: neverEmpty, marks: resourceMark, identity: instance.identity, hints: &unknownHints{instance: instance}, reference: &Reference{Instance: instance}}
			u.searchChecks(&Block{scope: instance.scope.with("self", self), switches: instance.switches}, metaBlocks)
		}
	}
}

// searchChecks searches the blocks that rules do not look into, such as conditions, provisioners and imports.
func (u *useSearch) searchChecks(in *Block, blocks []*hclsyntax.Block) {
	for _, block := range blocks {
		for _, argument := range block.Body.Attributes {
			switch name := argument.Name; {
			case name == "ignore_changes":
			case name == "error_message":
				u.searchReferences(func() *Value { return in.Evaluate(argument.Expr) })
			case name == "depends_on", (name == "from" || name == "to") && slices.Contains([]string{"moved", "import", "removed"}, block.Type):
				// These are addresses: only the keys in them are read.
				u.otherReads.walk(in.Evaluate(argument.Expr), pathOnly)
			case name == "replace_triggered_by":
				for _, trigger := range syntax.Items(argument) {
					u.searchReferences(func() *Value { return in.Evaluate(syntax.Unquote(trigger)) })
				}
			default:
				u.otherReads.walk(in.Evaluate(argument.Expr), whole)
			}
		}
		u.searchChecks(in, block.Body.Blocks)
	}
}

// searchCall enters a called module only if a literal or a resource that changes goes in.
func (u *useSearch) searchCall(call *Call) {
	carries := false
	search := newWalker(examinedHistory, 0, func(v *Value, read readDepth) bool {
		_, rewritten := u.rewritten(v)
		// A reference stands for what is written in the resource, which this walk does not see.
		carries = carries || rewritten || v.reference != nil || (read > pathOnly && v.isWholeBlock())
		return !carries
	})
	for _, field := range call.Arguments() {
		search.walk(field.Value, whole)
		u.searchReferences(func() *Value { return field.Value })
	}
	if carries {
		u.searchModule(call.Child, call.Child.allReaders())
	}
}

func (u *useSearch) searchBlock(b *Block) {
	if b.repetition != nil {
		u.otherReads.walk(b.repetition.source, outline)
	}
	for _, argument := range b.body.Attributes {
		// JSON syntax offers an object both as an argument and as a block. It is searched as what the rules took it for.
		if b.isMeta(argument.Name) || (!u.faultyArguments[argument] && syntax.FirstBlock(b.body, argument.Name) != nil) {
			continue
		}
		if u.faultyArguments[argument] {
			u.searchFaultyArgument(b.Field(argument.Name))
		} else if _, constant := syntax.Text(argument.Expr); !constant || u.literals.in(argument.SrcRange) {
			u.otherReads.walk(b.Field(argument.Name).Value, whole)
		}
	}
	for _, child := range b.Children() {
		if child.Syntax == nil || !u.faultyArguments[b.body.Attributes[child.Name]] {
			u.searchBlock(child)
		}
	}
	// A dynamic block without members has no child to stand for its for_each.
	for _, written := range b.body.Blocks {
		if written.Type == "dynamic" {
			for _, decider := range b.nestedOfType(syntax.BlockType(written)).deciders {
				u.otherReads.walk(decider, outline)
			}
		}
	}
}
