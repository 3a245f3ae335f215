package syntax

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"
)

// labelCounts stands in for the schema that JSON syntax needs to tell labels from arguments.
var labelCounts = map[string]int{
	"resource": 2, "data": 2, "ephemeral": 2, "action": 2,
	"variable": 1, "output": 1, "module": 1, "provider": 1, "check": 1,
	"dynamic": 1, "provisioner": 1,
}

func parseJSON(name string, source []byte) *hclsyntax.Body {
	root, diags := hcljson.ParseExpression(source, name)
	if diags.HasErrors() {
		return nil
	}
	body := &hclsyntax.Body{}
	for _, object := range objectsIn(fromJSON(root, asTemplates)) {
		for _, item := range object.Items {
			kind, _ := Text(item.KeyExpr)
			header := hclsyntax.Block{Type: kind, TypeRange: item.KeyExpr.Range()}
			body.Blocks = append(body.Blocks, blocksFromJSON(header, item.ValueExpr, labelCounts[kind])...)
		}
	}
	return body
}

// stringMode says how JSON strings are read: as templates in a configuration file, and as plain text in a var file.
type stringMode uint8

const (
	asTemplates stringMode = iota
	asPlainText
)

// fromJSON translates an expression from JSON syntax to native syntax.
func fromJSON(expr hcl.Expression, mode stringMode) hclsyntax.Expression {
	if pairs, diags := hcl.ExprMap(expr); !diags.HasErrors() {
		object := &hclsyntax.ObjectConsExpr{SrcRange: expr.Range()}
		for _, pair := range pairs {
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: fromJSON(pair.Key, mode), ValueExpr: fromJSON(pair.Value, mode)})
		}
		return object
	}
	if items, diags := hcl.ExprList(expr); !diags.HasErrors() {
		tuple := &hclsyntax.TupleConsExpr{SrcRange: expr.Range()}
		for _, item := range items {
			tuple.Exprs = append(tuple.Exprs, fromJSON(item, mode))
		}
		return tuple
	}
	value, _ := expr.Value(nil)
	if mode == asPlainText || value.Type() != cty.String || !strings.Contains(value.AsString(), "{") {
		return &hclsyntax.LiteralValueExpr{Val: value, SrcRange: expr.Range()}
	}
	start := expr.Range().Start
	start.Byte++
	start.Column++
	template, diags := hclsyntax.ParseTemplate([]byte(value.AsString()), expr.Range().Filename, start)
	if diags.HasErrors() {
		return &hclsyntax.LiteralValueExpr{Val: cty.DynamicVal, SrcRange: expr.Range()}
	}
	return &hclsyntax.ParenthesesExpr{Expression: template, SrcRange: expr.Range()}
}

func objectsIn(expr hclsyntax.Expression) []*hclsyntax.ObjectConsExpr {
	switch expr := expr.(type) {
	case *hclsyntax.ObjectConsExpr:
		return []*hclsyntax.ObjectConsExpr{expr}
	case *hclsyntax.TupleConsExpr:
		var objects []*hclsyntax.ObjectConsExpr
		for _, item := range expr.Exprs {
			object, ok := item.(*hclsyntax.ObjectConsExpr)
			if !ok {
				return nil
			}
			objects = append(objects, object)
		}
		return objects
	}
	return nil
}

func blocksFromJSON(header hclsyntax.Block, expr hclsyntax.Expression, labelsLeft int) []*hclsyntax.Block {
	var blocks []*hclsyntax.Block
	for _, object := range objectsIn(expr) {
		if labelsLeft == 0 {
			block := header
			block.Body = bodyFromJSON(object)
			block.OpenBraceRange, block.CloseBraceRange = object.SrcRange, object.SrcRange
			blocks = append(blocks, &block)
			continue
		}
		for _, item := range object.Items {
			label, _ := Text(item.KeyExpr)
			labelled := header
			labelled.Labels = slices.Concat(header.Labels, []string{label})
			labelled.TypeRange = item.KeyExpr.Range()
			blocks = append(blocks, blocksFromJSON(labelled, item.ValueExpr, labelsLeft-1)...)
		}
	}
	return blocks
}

// bodyFromJSON offers an object both as an argument and as a block: only the provider's schema knows which it is.
func bodyFromJSON(object *hclsyntax.ObjectConsExpr) *hclsyntax.Body {
	body := &hclsyntax.Body{Attributes: hclsyntax.Attributes{}, SrcRange: object.SrcRange}
	for _, item := range object.Items {
		name, _ := Text(item.KeyExpr)
		if name == "//" {
			continue
		}
		header := hclsyntax.Block{Type: name, TypeRange: item.KeyExpr.Range()}
		if name == "dynamic" || name == "provisioner" {
			body.Blocks = append(body.Blocks, blocksFromJSON(header, item.ValueExpr, 1)...)
			continue
		}
		body.Blocks = append(body.Blocks, blocksFromJSON(header, item.ValueExpr, 0)...)
		body.Attributes[name] = &hclsyntax.Attribute{
			Name:      name,
			Expr:      item.ValueExpr,
			NameRange: item.KeyExpr.Range(),
			SrcRange:  hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()),
		}
	}
	return body
}
