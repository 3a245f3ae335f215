package config

import (
	"hash/maphash"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2"
)

// Identity is equal for two values that will be equal at apply time: known values with the
// same content, and unknown ones that are computed in the same way from the same things.
type Identity uint64

var (
	identitySeed   = maphash.MakeSeed()
	identitySerial atomic.Uint64
)

func freshIdentity() Identity { return TextIdentity("").With(Identity(identitySerial.Add(1))) }

// TextIdentity returns the identity of a known string.
func TextIdentity(s string) Identity { return Identity(maphash.String(identitySeed, s)) }

// With combines identities into that of their sequence.
func (i Identity) With(others ...Identity) Identity {
	for _, other := range others {
		i = Identity(maphash.Comparable(identitySeed, [2]Identity{i, other}))
	}
	return i
}

func rangeIdentity(r hcl.Range) Identity {
	return TextIdentity(r.Filename).With(Identity(r.Start.Byte), Identity(r.End.Byte))
}

// Identity returns the value's identity. Like a provider, it takes 1 and "1" for the same.
func (v *Value) Identity() Identity {
	if v.identity != 0 {
		return v.identity
	}
	content, primitive := v.Text()
	switch {
	case primitive:
		v.identity = TextIdentity(content)
	case v.kind == nullKind:
		v.identity = TextIdentity("null").With(0)
	case v.kind != unknownKind && v.parts != nil:
		v.identity = TextIdentity("collection")
		for _, m := range v.parts.members {
			if m.key != nil {
				v.identity = v.identity.With(m.key.Identity())
			}
			v.identity = v.identity.With(m.value.Identity())
		}
	case v.operation != nil:
		v.identity = TextIdentity(string(v.operation.name))
		for _, arg := range v.operation.args {
			v.identity = v.identity.With(arg.Identity())
		}
		v.identity = v.identity.With(v.visibleIdentity())
	default:
		v.identity = freshIdentity()
	}
	return v.identity
}

// visibleIdentity tells apart the results of two for expressions over one collection.
func (v *Value) visibleIdentity() Identity {
	var identity Identity
	if v.parts != nil {
		for _, m := range v.parts.members {
			if m.key != nil {
				identity = identity.With(m.key.Identity())
			}
			identity = identity.With(m.value.Identity())
		}
	}
	return identity
}

// symbols gives a value an identity by how it is computed from the inputs, and not by their present values. Such an
// identity holds in every deployment.
type symbols map[*Value]Identity

func (s symbols) of(v *Value) Identity {
	if v.allMarks()&inputMark == 0 {
		return v.Identity()
	}
	if v.source != nil {
		return v.source.identity
	}
	if v.operation == nil {
		return v.Identity()
	}
	symbol, seen := s[v]
	if !seen {
		symbol = TextIdentity(string(v.operation.name))
		for _, arg := range v.operation.args {
			symbol = symbol.With(s.of(arg))
		}
		if v.operation.name == opFor && v.parts != nil {
			// Two loops over one collection differ in what they make of it.
			for _, m := range v.parts.members {
				symbol = symbol.With(s.of(m.value))
			}
		}
		s[v] = symbol
	}
	return symbol
}
