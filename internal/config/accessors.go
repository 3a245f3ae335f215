package config

import (
	"math/big"
	"strconv"
)

// Known reports whether the value itself is known. Its members need not be.
func (v *Value) Known() bool { return v.kind != unknownKind }

// WhollyKnown reports whether the value and all that is in it are known.
func (v *Value) WhollyKnown() bool {
	return v.kind != unknownKind && (v.parts == nil || v.parts.known)
}

// IsNull reports whether the value is known to be null.
func (v *Value) IsNull() bool { return v.kind == nullKind }

// IsString reports whether the value is a known string, with no conversion.
func (v *Value) IsString() bool { return v.kind == stringKind }

// IsNumber reports whether the value is a known number, with no conversion.
func (v *Value) IsNumber() bool { return v.kind == numberKind }

// IsBool reports whether the value is a known bool, with no conversion.
func (v *Value) IsBool() bool { return v.kind == boolKind }

// IsList reports whether the value is a list, set or tuple of known length.
func (v *Value) IsList() bool { return v.kind.sequence() }

// IsMap reports whether the value is a map or object with known keys.
func (v *Value) IsMap() bool { return v.kind.mapping() }

// Len returns the length of a collection, if it is known.
func (v *Value) Len() (int, bool) {
	if v.kind == unknownKind || v.parts == nil {
		return 0, false
	}
	return len(v.parts.members), true
}

// Text returns a known primitive as a string argument would receive it.
func (v *Value) Text() (string, bool) {
	switch v.kind {
	case stringKind:
		return v.primitive.AsString(), true
	case boolKind:
		return strconv.FormatBool(v.primitive.True()), true
	case numberKind:
		n := v.primitive.AsBigFloat()
		// Most numbers are small and whole, and the general way is slow.
		if whole, accuracy := n.Int64(); accuracy == big.Exact && !n.Signbit() && whole < 1<<53 {
			return strconv.FormatInt(whole, 10), true
		}
		// Writing out 1e1000000000 would take for ever.
		if !n.IsInf() && max(n.MantExp(nil), -n.MantExp(nil)) < 4096 {
			return n.Text('f', -1), true
		}
	}
	return "", false
}

// Number returns a known value as a number argument would receive it.
func (v *Value) Number() (float64, bool) {
	switch v.kind {
	case numberKind:
		n, _ := v.primitive.AsBigFloat().Float64()
		return n, true
	case stringKind:
		n, err := strconv.ParseFloat(v.string(), 64)
		return n, err == nil
	}
	return 0, false
}

// Bool returns a known value as a bool argument would receive it.
func (v *Value) Bool() (value, ok bool) {
	switch {
	case v.kind == boolKind:
		return v.primitive.True(), true
	case v.string() == "true", v.string() == "1":
		return true, true
	}
	return false, v.string() == "false" || v.string() == "0"
}

// IsSet reports whether the value is other than null.
func (v *Value) IsSet() Truth {
	switch {
	case v.kind == nullKind:
		return No
	case v.kind != unknownKind || v.nullability >= assumedNotNull:
		return Yes
	}
	return Maybe
}

// Literal returns where the value is written, if it is a literal of a configuration file that has arrived unchanged.
func (v *Value) Literal() (*Source, bool) {
	return v.source, v.source != nil && v.source.Range.Filename != ""
}
