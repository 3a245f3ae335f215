package fix

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// editable returns the text of the file that holds all of a block in native syntax.
func editable(b *config.Block) ([]byte, bool) {
	declaration := b.Instance.Declaration
	file := b.Instance.Module.Files[declaration.TypeRange.Filename]
	return file.Bytes, b.Syntax != nil && b.Instance.Module.Call == nil && !declaration.Overridden && !syntax.IsJSON(file.Name)
}

// restructure puts text in the place of a range, which changes or removes what a block has under a name.
func restructure(b *config.Block, name string, place hcl.Range, text string) edit {
	return edit{change: change{place: place, text: text}, kind: restructuring, owner: b, parts: []config.Part{partOf(b, name)}}
}

func partOf(b *config.Block, name string) config.Part {
	return config.Part{Declaration: b.Instance.Declaration, Path: strings.TrimPrefix(b.DottedPath()+"."+name, ".")}
}

// Add writes an argument or a block of some name, given as HCL, at the end of a block that has no text for that name yet.
func Add(b *config.Block, name, statement string) Fix {
	if _, ok := editable(b); !ok || writes(b.Body(), name) {
		return Fix{}
	}
	into := b.Syntax
	if b.Dynamic() {
		into = syntax.FirstBlock(into.Body, "content")
	}
	e := restructure(b, name, closing(into), statement)
	e.action, e.into, e.addedPath = addStatement, into, b.Path().Then(name)
	return single(e)
}

// writes reports whether a body has text for a name, even if that gives null or no block.
func writes(body *hclsyntax.Body, name string) bool {
	return body.Attributes[name] != nil || slices.ContainsFunc(body.Blocks, func(nested *hclsyntax.Block) bool { return syntax.BlockType(nested) == name })
}

func closing(block *hclsyntax.Block) hcl.Range {
	return at(block.CloseBraceRange.Filename, block.CloseBraceRange.Start.Byte)
}

// Set gives an argument a value, given as HCL. It replaces only a constant.
func Set(b *config.Block, name, value string) Fix {
	source, ok := editable(b)
	if !ok {
		return Fix{}
	}
	argument := b.Body().Attributes[name]
	if argument == nil {
		return Add(b, name, name+" = "+value)
	}
	written := between(argument.SrcRange.Filename, argument.EqualsRange.End.Byte, argument.SrcRange.End.Byte)
	if len(argument.Expr.Variables()) > 0 || hasComment(written.SliceBytes(source)) {
		return Fix{}
	}
	return single(restructure(b, name, written, " "+value))
}

// Rename gives an argument another name, which the block must not have yet.
func Rename(field config.Field, name string) Fix {
	if _, ok := editable(field.Block); !ok || !field.Whole() || writes(field.Block.Body(), name) {
		return Fix{}
	}
	e := restructure(field.Block, field.Name, field.Argument().NameRange, name)
	e.parts[0].Removed, e.addedPath = true, field.Block.Path().Then(name)
	e.parts = append(e.parts, partOf(field.Block, name))
	return single(e)
}

// Remove deletes an argument that is a constant and holds no comment.
func Remove(field config.Field) Fix {
	source, ok := editable(field.Block)
	if !ok || !field.Whole() || len(field.Argument().Expr.Variables()) > 0 || hasComment(field.Range().SliceBytes(source)) {
		return Fix{}
	}
	e := restructure(field.Block, field.Name, wholeLines(source, field.Range()), "")
	e.parts[0].Removed = true
	return single(e)
}

// RemoveBlock deletes a nested block that holds only constants and no comment.
func RemoveBlock(b *config.Block) Fix {
	if removed := removeBlock(b); removed.Exists() && isConstant(b.Body()) {
		return removed
	}
	return Fix{}
}

// DiscardBlock deletes a nested block that holds no comment, whatever it refers to. That is never safe.
func DiscardBlock(b *config.Block) Fix { return removeBlock(b).Unsafe() }

func removeBlock(b *config.Block) Fix {
	source, ok := editable(b)
	if !ok || b.Parent == nil || b.Dynamic() || hasComment(b.Syntax.Range().SliceBytes(source)) {
		return Fix{}
	}
	e := restructure(b.Parent, b.Name, wholeLines(source, b.Syntax.Range()), "")
	e.owner, e.parts[0].Removed, e.removedPath = b, true, b.Parent.Path().Then(b.Name)
	return single(e)
}

func isConstant(body *hclsyntax.Body) bool {
	for _, argument := range body.Attributes {
		if len(argument.Expr.Variables()) > 0 {
			return false
		}
	}
	return !slices.ContainsFunc(body.Blocks, func(block *hclsyntax.Block) bool { return !isConstant(block.Body) })
}

// ReplaceIn puts HCL in the place of a range that lies in an argument and holds no comment.
func ReplaceIn(field config.Field, place hcl.Range, text string) Fix {
	source, ok := editable(field.Block)
	if !ok || hasComment(place.SliceBytes(source)) {
		return Fix{}
	}
	return single(restructure(field.Block, field.Name, place, text))
}

// AddAfter writes a top-level block, given as HCL, after a resource. That is never safe.
func AddAfter(instance *config.Instance, block string) Fix {
	if _, ok := editable(&instance.Block); !ok {
		return Fix{}
	}
	end := instance.Declaration.CloseBraceRange
	return single(edit{change: change{place: at(end.Filename, end.End.Byte), text: "\n\n" + block}, owner: &instance.Block})
}
