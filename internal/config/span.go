package config

import (
	"math"
	"slices"
)

// span is the bounds of a number. It is at least as narrow as those that Terraform keeps, so that no plan which works is taken to fail.
type span struct{ least, most float64 }

var anyNumber = span{math.Inf(-1), math.Inf(1)}

func (s span) exact() bool { return s.least == s.most }

func (s span) negated() span { return span{-s.most, -s.least} }

func (s span) plus(other span) span { return span{s.least + other.least, s.most + other.most} }

func (s span) times(other span) span {
	products := []float64{s.least * other.least, s.least * other.most, s.most * other.least, s.most * other.most}
	if slices.ContainsFunc(products, math.IsNaN) {
		return anyNumber
	}
	return span{slices.Min(products), slices.Max(products)}
}

type spanOf struct {
	value  *Value
	length bool
}

// span returns the bounds of a value, with a bool as 0 or 1, or those of its length.
func (p *plan) span(v *Value, length bool) span {
	found, known := p.spans[spanOf{v, length}]
	if known {
		return found
	}
	switch values := alternatives(v); {
	// What no id has a say in is as certain in the plan as it is here.
	case len(values) > 0 && (!v.Known() || v.marks&(resourceMark|impureMark) != 0):
		found = p.span(values[0], length)
		for _, value := range values[1:] {
			other := p.span(value, length)
			found = span{min(found.least, other.least), max(found.most, other.most)}
		}
	case length:
		found = p.lengthSpan(v)
	default:
		found = p.numberSpan(v)
	}
	p.spans[spanOf{v, length}] = found
	return found
}

func (p *plan) lengthSpan(v *Value) span {
	length, sized := v.Len()
	switch {
	case sized:
		return span{float64(length), float64(length)}
	case v.collectionKind() == setKind && v.parts != nil:
		// Its elements may turn out to be equal.
		return span{1, float64(len(v.parts.members))}
	case p.hasKnownPrefix(v):
		return span{prefixLength(v), math.Inf(1)}
	}
	return span{0, math.Inf(1)}
}

// prefixLength returns the most characters that Terraform may know at the start of a text.
func prefixLength(v *Value) float64 {
	_, args := v.Function()
	length := 1.0
	for _, arg := range args {
		content, _ := arg.Text()
		length += float64(len(content))
	}
	return length
}

func (p *plan) numberSpan(v *Value) span {
	switch name, args := v.Function(); name {
	case "length":
		return p.span(args[0], true)
	case "negate":
		return p.span(args[0], false).negated()
	case "+":
		return p.span(args[0], false).plus(p.span(args[1], false))
	case "-":
		return p.span(args[0], false).plus(p.span(args[1], false).negated())
	case "*":
		return p.span(args[0], false).times(p.span(args[1], false))
	}
	n, isNumber := v.Number()
	holds, isBool := v.Bool()
	switch {
	// The model can tell the result of some tests on an id, but Terraform cannot.
	case (!isNumber && !isBool) || p.isBlocked(v, whole):
		return anyNumber
	case holds:
		return span{1, 1}
	}
	return span{n, n}
}
