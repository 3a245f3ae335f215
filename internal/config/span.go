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

// measure is the number that bounds are taken of.
type measure uint8

const (
	// ofValue is the value itself, with a bool as 0 or 1.
	ofValue measure = iota
	ofLength
)

type spanOf struct {
	value *Value
	of    measure
}

// span returns the bounds of a value or of its length.
func (p *plan) span(v *Value, of measure) span {
	found, known := p.spans[spanOf{v, of}]
	if known {
		return found
	}
	switch values := alternatives(v); {
	// What no id has a say in is as certain in the plan as it is here.
	case len(values) > 0 && (!v.Known() || v.marks&(resourceMark|impureMark) != 0):
		found = p.span(values[0], of)
		for _, value := range values[1:] {
			other := p.span(value, of)
			found = span{min(found.least, other.least), max(found.most, other.most)}
		}
	case of == ofLength:
		found = p.lengthSpan(v)
	default:
		found = p.numberSpan(v)
	}
	p.spans[spanOf{v, of}] = found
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
	_, args := v.op()
	length := 1.0
	for _, arg := range args {
		content, _ := arg.Text()
		length += float64(len(content))
	}
	return length
}

func (p *plan) numberSpan(v *Value) span {
	switch name, args := v.op(); name {
	case "length":
		return p.span(args[0], ofLength)
	case opNegate:
		return p.span(args[0], ofValue).negated()
	case opAdd:
		return p.span(args[0], ofValue).plus(p.span(args[1], ofValue))
	case opSubtract:
		return p.span(args[0], ofValue).plus(p.span(args[1], ofValue).negated())
	case opMultiply:
		return p.span(args[0], ofValue).times(p.span(args[1], ofValue))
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
