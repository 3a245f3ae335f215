package config

import (
	"math"
	"slices"
)

// bounds are the limits of a number. They are at least as narrow as Terraform's, so that a plan which works is never taken to fail.
type bounds struct{ least, most float64 }

var anyNumber = bounds{math.Inf(-1), math.Inf(1)}

func (s bounds) exact() bool { return s.least == s.most }

func (s bounds) negated() bounds { return bounds{-s.most, -s.least} }

func (s bounds) plus(other bounds) bounds { return bounds{s.least + other.least, s.most + other.most} }

func (s bounds) times(other bounds) bounds {
	products := []float64{s.least * other.least, s.least * other.most, s.most * other.least, s.most * other.most}
	if slices.ContainsFunc(products, math.IsNaN) {
		return anyNumber
	}
	return bounds{slices.Min(products), slices.Max(products)}
}

// measure is the number that bounds are taken of.
type measure uint8

const (
	// ofValue is the value itself, with a bool as 0 or 1.
	ofValue measure = iota
	ofLength
)

type boundsKey struct {
	value *Value
	of    measure
}

// bounds returns the bounds of a value or of its length.
func (p *planKnowledge) bounds(v *Value, of measure) bounds {
	found, known := p.knownBounds[boundsKey{v, of}]
	if known {
		return found
	}
	switch values := branchesOrCandidates(v); {
	// A known choice that depends on no resource and no impure call is known in the plan too.
	case len(values) > 0 && (!v.Known() || v.marks&(resourceMark|impureMark) != 0):
		found = p.bounds(values[0], of)
		for _, value := range values[1:] {
			other := p.bounds(value, of)
			found = bounds{min(found.least, other.least), max(found.most, other.most)}
		}
	case of == ofLength:
		found = p.lengthBounds(v)
	default:
		found = p.numberBounds(v)
	}
	p.knownBounds[boundsKey{v, of}] = found
	return found
}

func (p *planKnowledge) lengthBounds(v *Value) bounds {
	length, sized := v.Len()
	switch {
	case sized:
		return bounds{float64(length), float64(length)}
	case v.collectionKind() == setKind && v.parts != nil:
		// Its elements may turn out to be equal.
		return bounds{1, float64(len(v.parts.members))}
	case p.hasKnownPrefix(v):
		return bounds{prefixLength(v), math.Inf(1)}
	}
	return bounds{0, math.Inf(1)}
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

func (p *planKnowledge) numberBounds(v *Value) bounds {
	switch name, args := v.op(); name {
	case "length":
		return p.bounds(args[0], ofLength)
	case opNegate:
		return p.bounds(args[0], ofValue).negated()
	case opAdd:
		return p.bounds(args[0], ofValue).plus(p.bounds(args[1], ofValue))
	case opSubtract:
		return p.bounds(args[0], ofValue).plus(p.bounds(args[1], ofValue).negated())
	case opMultiply:
		return p.bounds(args[0], ofValue).times(p.bounds(args[1], ofValue))
	}
	n, isNumber := v.Number()
	holds, isBool := v.Bool()
	switch {
	// The model can tell the result of some tests on an id, but Terraform cannot.
	case (!isNumber && !isBool) || p.needsApply(v, whole):
		return anyNumber
	case holds:
		return bounds{1, 1}
	}
	return bounds{n, n}
}
