package fix

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// MissingEntry is an entry that an object in the linted module lacks, or has as null.
type MissingEntry struct {
	// Place is equal for all objects that are made from one text.
	Place hcl.Range
	// Written is the object, or the string that holds it.
	Written hcl.Range
	fill    func(value cty.Value) Fix
}

// Fill gives the entry a value, in one edit.
func (g MissingEntry) Fill(value cty.Value) Fix {
	filled := g.fill(value)
	for i := range filled.edits {
		filled.edits[i].changesMeaning = true
	}
	return filled
}

// MissingEntryIn finds where an object can be given a key, which is compared without regard to case. The object has to be
// written out, in HCL or as JSON in a heredoc or a quoted string, and not be empty.
func MissingEntryIn(object config.Field, key string) (MissingEntry, bool) {
	if length, _ := object.Len(); length == 0 || !object.IsMap() || object.Sensitive() {
		return MissingEntry{}, false
	}
	l, isLiteral := literalOf(object)
	if !isLiteral {
		return gapInText(object, key)
	}
	missing := MissingEntry{Place: l.Range, Written: l.Range, fill: func(value cty.Value) Fix { return AddItem(object, key, value) }}
	for _, member := range object.Members() {
		if name, _ := member.Key.Text(); strings.EqualFold(name, key) {
			// A null that arrives from elsewhere, such as a variable's, is there to be set.
			null, written := literalOf(member)
			missing.fill = func(value cty.Value) Fix { return l.edit(null.Range, l.render(value), changesShape) }
			return missing, written && member.IsNull() && l.Range.Overlaps(null.Range) && !member.FromInput()
		}
	}
	return missing, l.written[0] == '{'
}

func gapInText(object config.Field, key string) (MissingEntry, bool) {
	text, ok := object.TextObject()
	if !ok {
		return MissingEntry{}, false
	}
	end, endFound := text.End()
	place, nullFound := text.Null(key)
	if !endFound || !nullFound {
		return MissingEntry{}, false
	}
	item := ""
	if place.Empty() {
		source := object.Block.Instance.Module.Linted().Files[end.Filename].Bytes
		offset, separator := afterLastMember(source[text.String.Start.Byte:end.Start.Byte])
		if text.Quoted {
			separator = ", "
		}
		place, item = at(end.Filename, text.String.Start.Byte+offset), separator+asJSON(cty.StringVal(key))+": "
	}
	return MissingEntry{Place: end, Written: text.String, fill: func(value cty.Value) Fix {
		addition := item + asJSON(value)
		if text.Quoted {
			addition = Quote(addition)
			addition = addition[1 : len(addition)-1]
		} else {
			addition = templateEscapes.Replace(addition)
		}
		e := edit{change: change{place: place, text: addition}}
		// The gate can follow only a string that is a literal, so an edit of any other is never safe.
		if !text.Interpolates {
			e.kind, e.literal, e.site = respelling, text.String, object.DocumentSite()
		}
		return single(e)
	}}, true
}
