package config

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// TextObject is a JSON object that is written out in a quoted string or a heredoc of the linted module,
// which may have escapes and interpolations.
type TextObject struct {
	// String is the whole string in its file.
	String hcl.Range
	// Quoted tells a quoted string from a heredoc, and Interpolates is set if not all of it is plain text.
	Quoted, Interpolates bool

	file []byte
	// text is what the string gives, and object is where in that the object lies.
	text   string
	object textSpan
	parts  []textPart
}

type textSpan struct{ start, end int }

// textPart is a run of plain text in a string: where it lies in the result, and in the file.
type textPart struct {
	textSpan
	written hcl.Range
}

// DocumentSite returns the site of the string whose JSON document the field is a part of, or else the field's own.
func (f Field) DocumentSite() Site {
	site := f.site
	if start := strings.LastIndex(site.part, documentPart); start >= 0 {
		site.part = site.part[:start]
	}
	return site
}

// TextObject returns where the field's value is written, if it is an object in the JSON that its argument is given.
func (f Field) TextObject() (TextObject, bool) {
	encoded := textOf(f.Value)
	if !f.IsMap() || f.parts.span.end == 0 || encoded.Identity() != f.Block.Field(f.Name).Identity() {
		return TextObject{}, false
	}
	var template *hclsyntax.TemplateExpr
	if encoded.operation != nil {
		template = encoded.operation.template
	} else if literal, written := encoded.Literal(); written {
		template, _ = literal.Expr.(*hclsyntax.TemplateExpr)
	}
	if template == nil {
		return TextObject{}, false
	}
	file := f.Block.scope.Root.Files[template.SrcRange.Filename]
	if file == nil || syntax.IsJSON(file.Name) {
		return TextObject{}, false
	}
	written := template.SrcRange.SliceBytes(file.Bytes)
	o := TextObject{String: template.SrcRange, Quoted: bytes.HasPrefix(written, []byte(`"`)), file: file.Bytes, object: f.parts.span}
	values := make([]*Value, len(template.Parts))
	for i, part := range template.Parts {
		if literal, plain := part.(*hclsyntax.LiteralValueExpr); plain {
			values[i] = fromPrimitive(literal.Val)
		} else if o.Interpolates = true; encoded.operation != nil {
			values[i] = encoded.operation.args[i]
		} else {
			return TextObject{}, false
		}
	}
	var ends []int
	o.text, ends = new(jsonReader).withHoles(values)
	for i, part := range template.Parts {
		if literal, plain := part.(*hclsyntax.LiteralValueExpr); plain && literal.Val.Type() == cty.String {
			o.parts = append(o.parts, textPart{textSpan{ends[i] - len(values[i].string()), ends[i]}, literal.SrcRange})
		}
	}
	return o, o.object.end <= len(o.text) && json.Valid([]byte(o.text[o.object.start:o.object.end]))
}

// End returns the closing brace.
func (o TextObject) End() (hcl.Range, bool) { return o.written(o.object.end-1, "}") }

// Null returns the null that the object has under a key, which is compared without regard to case.
// The range is empty if there is no such key.
func (o TextObject) Null(key string) (hcl.Range, bool) {
	const word = "null"
	decoder := json.NewDecoder(strings.NewReader(o.text[o.object.start:o.object.end]))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var name json.Token
		if name, err = decoder.Token(); err == nil {
			err = decoder.Decode(new(json.RawMessage))
		}
		if name, _ := name.(string); err == nil && strings.EqualFold(name, key) {
			return o.written(o.object.start+int(decoder.InputOffset())-len(word), word)
		}
	}
	// Under other inputs, a directive may put the key in.
	start, started := o.written(o.object.start, "{")
	end, ended := o.End()
	inDirective := o.Interpolates && (!started || !ended || bytes.Contains(bytes.ToLower(o.file[start.Start.Byte:end.End.Byte]), []byte(strings.ToLower(key))))
	return hcl.Range{}, err == nil && !inDirective
}

// written finds a word of the result in the file. Escapes move it, so it goes by how many like it come before.
func (o TextObject) written(offset int, word string) (hcl.Range, bool) {
	for _, part := range o.parts {
		if offset < part.start || offset >= part.end || !strings.HasPrefix(o.text[offset:part.end], word) {
			continue
		}
		pieces := bytes.SplitAfter(part.written.SliceBytes(o.file), []byte(word))
		if len(pieces) != strings.Count(o.text[part.start:part.end], word)+1 {
			break
		}
		end := part.written.Start.Byte
		for _, piece := range pieces[:strings.Count(o.text[part.start:offset], word)+1] {
			end += len(piece)
		}
		return hcl.Range{Filename: part.written.Filename, Start: hcl.Pos{Byte: end - len(word)}, End: hcl.Pos{Byte: end}}, true
	}
	return hcl.Range{}, false
}
