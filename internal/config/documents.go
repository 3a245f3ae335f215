package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	yaml "github.com/zclconf/go-cty-yaml"
	"github.com/zclconf/go-cty/cty"
)

func (s scope) jsonEncode(args []*Value) *Value {
	result := &Value{nullability: neverEmpty}
	if args[0].WhollyKnown() && s.budget.fits(float64(args[0].size())) {
		encoded, ok := appendJSON(nil, args[0])
		if !ok {
			return s.fail(args...)
		}
		result = text(string(encoded))
	}
	result.from("jsonencode", whole, args...).operation.document = args[0]
	return result
}

func appendJSON(out []byte, v *Value) ([]byte, bool) {
	content, ok := v.Text()
	switch {
	case v.kind == nullKind:
		return append(out, "null"...), true
	case v.kind == stringKind:
		quoted, err := json.Marshal(content)
		return append(out, quoted...), err == nil
	case v.parts == nil:
		return append(out, content...), ok
	}
	brackets := "[]"
	if v.kind.mapping() {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, m := range v.parts.members {
		if i > 0 {
			out = append(out, ',')
		}
		if m.key != nil {
			out, _ = appendJSON(out, m.key)
			out = append(out, ':')
		}
		if out, ok = appendJSON(out, m.value); !ok {
			return nil, false
		}
	}
	return append(out, brackets[1]), true
}

func (s scope) jsonDecode(args []*Value) *Value {
	if encoded := args[0].operation; encoded != nil && encoded.document != nil && !args[0].Known() {
		return encoded.document.via(route{within: args[0]})
	}
	document, ok := s.document(s.convert(args[0], cty.String), withoutRanges)
	if !ok {
		return s.fail(args...)
	}
	return document.via(route{by: args[0], decoded: true})
}

// partRanges says whether the parts of a JSON document in a heredoc get a range of their own, which a fix needs.
type partRanges uint8

const (
	withoutRanges partRanges = iota
	withRanges
)

// document returns the structure of a string that holds JSON, and whether the JSON may be valid.
func (t *Tree) document(v *Value, ranges partRanges) (*Value, bool) {
	reader := jsonReader{tree: t}
	content, known := v.string(), v.kind == stringKind
	if v.kind == unknownKind && v.operation != nil && v.operation.name == opTemplate {
		content, _ = reader.withHoles(v.operation.args)
		known = true
	}
	if !known {
		return t.callPure("jsondecode", []*Value{v}), v.kind == unknownKind
	}
	if ranges == withRanges {
		if written, start, ok := t.heredocBody(v); ok {
			content, reader.heredoc, reader.position = written, v.source.Range, start
		}
	}
	cacheable := reader.heredoc.Empty() && reader.holes == nil
	if cached := t.decoded[content]; cached != nil && cacheable {
		return cached, true
	}
	document, err := reader.read(content)
	switch {
	case errors.Is(err, errTooLarge) || (err != nil && reader.holes != nil):
		return t.giveUp(v), true
	case err != nil:
		return t.giveUp(v), false
	case cacheable:
		t.decoded[content] = document
	}
	return document, true
}

// heredocBody returns a heredoc's lines as they stand in the file, if no escape makes them differ from its value.
func (t *Tree) heredocBody(v *Value) (string, hcl.Pos, bool) {
	literal, ok := v.Literal()
	if !ok || t.Root.Files[literal.Range.Filename] == nil {
		return "", hcl.Pos{}, false
	}
	written := literal.Range.SliceBytes(t.Root.Files[literal.Range.Filename].Bytes)
	first, last := bytes.IndexByte(written, '\n'), bytes.LastIndexByte(written, '\n')
	if !bytes.HasPrefix(written, []byte("<<")) || first == last || bytes.Contains(written, []byte("${")) || bytes.Contains(written, []byte("%{")) {
		return "", hcl.Pos{}, false
	}
	start := hcl.Pos{Line: literal.Range.Start.Line + 1, Column: 1, Byte: literal.Range.Start.Byte + first + 1}
	return string(written[first+1 : last]), start, true
}

var errTooLarge = errors.New("document too large")

// jsonReader turns JSON text into values.
type jsonReader struct {
	tree    *Tree
	text    string
	decoder *json.Decoder
	// holes are the unknown parts of a template, which the text refers to by number.
	holes []*Value
	// heredoc is set when parts should know their range; position is that of text[scanned].
	heredoc  hcl.Range
	position hcl.Pos
	scanned  int
}

// A hole is written between two characters of Unicode's private use area.
const holeStart, holeEnd = "\uf8f0", "\uf8f1"

var holePattern = regexp.MustCompile(holeStart + `(\d+)` + holeEnd)

// withHoles joins the parts of a template, and also returns where each of them ends.
func (r *jsonReader) withHoles(parts []*Value) (string, []int) {
	ends := make([]int, len(parts))
	var out strings.Builder
	inString, escaped := false, false
	for i, part := range parts {
		content, known := part.Text()
		if !known {
			content = holeStart + strconv.Itoa(len(r.holes)) + holeEnd
			r.holes = append(r.holes, part)
			if !inString {
				content = `"` + content + holeEnd + `"`
			}
		}
		for _, c := range []byte(content) {
			inString = inString != (c == '"' && !escaped)
			escaped = c == '\\' && !escaped
		}
		out.WriteString(content)
		ends[i] = out.Len()
	}
	return out.String(), ends
}

func (r *jsonReader) read(content string) (*Value, error) {
	r.text, r.decoder = content, json.NewDecoder(strings.NewReader(content))
	r.decoder.UseNumber()
	document, err := r.value(0)
	if err != nil {
		return nil, err
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("text after the document")
	}
	return document, nil
}

func (r *jsonReader) value(nesting int) (*Value, error) {
	if nesting > maxNesting {
		r.tree.budget.exceeded("a JSON document nests more than %d deep", maxNesting)
		return nil, errTooLarge
	}
	if !r.tree.budget.addNode() {
		return nil, errTooLarge
	}
	var start hcl.Pos
	if !r.heredoc.Empty() {
		rest := r.text[r.decoder.InputOffset():]
		start = r.advanceTo(len(r.text) - len(strings.TrimLeft(rest, " \t\r\n,:")))
	}
	token, err := r.decoder.Token()
	if err != nil {
		return nil, err
	}
	var value *Value
	switch token := token.(type) {
	case json.Delim:
		value, err = r.collection(token, nesting)
	case string:
		value = r.string(token)
	case json.Number:
		var parsed cty.Value
		if parsed, err = cty.ParseNumberVal(token.String()); err == nil {
			value = fromPrimitive(parsed)
		}
	case bool:
		value = boolean(token)
	default:
		value = null()
	}
	if err == nil && !r.heredoc.Empty() {
		place := hcl.Range{Filename: r.heredoc.Filename, Start: start, End: r.advanceTo(int(r.decoder.InputOffset()))}
		value.source = &Source{Range: place, InDocument: true, heredoc: r.heredoc, identity: rangeIdentity(place)}
	}
	return value, err
}

func (r *jsonReader) string(content string) *Value {
	if r.holes == nil || !strings.Contains(content, holeStart) {
		return text(content)
	}
	var read []*Value
	for _, match := range holePattern.FindAllStringSubmatch(content, -1) {
		if i, err := strconv.Atoi(match[1]); err == nil && i < len(r.holes) {
			read = append(read, r.holes[i])
		}
	}
	result := unknown().from(opHole, whole, read...)
	result.identity = freshIdentity()
	if !strings.HasSuffix(content, holeEnd+holeEnd) {
		result.nullability = neverNull
	}
	return result
}

func (r *jsonReader) collection(opening json.Delim, nesting int) (*Value, error) {
	k := tupleKind
	if opening == '{' {
		k = objectKind
	}
	start := int(r.decoder.InputOffset()) - 1
	var members []member
	for r.decoder.More() {
		var m member
		var err error
		if k == objectKind {
			if m.key, err = r.value(nesting + 1); err != nil {
				return nil, err
			}
		}
		if m.value, err = r.value(nesting + 1); err != nil {
			return nil, err
		}
		members = append(members, m)
	}
	_, err := r.decoder.Token()
	result := collect(k, members)
	result.parts.span = textSpan{start, int(r.decoder.InputOffset())}
	return result, err
}

func (r *jsonReader) advanceTo(offset int) hcl.Pos {
	for _, c := range r.text[r.scanned:offset] {
		r.position.Column++
		if c == '\n' {
			r.position.Line, r.position.Column = r.position.Line+1, 1
		}
	}
	r.position.Byte += offset - r.scanned
	r.scanned = offset
	return r.position
}

func (s scope) yamlDecode(args []*Value) *Value {
	if !args[0].Known() {
		return s.callPure("yamldecode", args)
	}
	content, ok := args[0].Text()
	if !ok {
		return s.fail(args...)
	}
	document := s.decodedYAML[content]
	if document == nil {
		if !s.budget.shallow(content) {
			return s.giveUp(args...)
		}
		decoded, err := yaml.Standard.Unmarshal([]byte(content), cty.DynamicPseudoType)
		if err != nil {
			return s.fail(args...)
		}
		document = s.fromCty(decoded)
		s.decodedYAML[content] = document
	}
	return document.via(route{by: args[0], decoded: true})
}
