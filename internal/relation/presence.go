package relation

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// ComesWith reports whether inputs that are not known cannot leave a thing out while another is there.
func ComesWith(thing, other config.Existence) bool {
	return thing.Presence != config.Uncertain || config.Implies(other, thing)
}

// coincide is config.Together, but answers Maybe also where inputs that are not known may bring in one without the other.
func coincide(a, b config.Existence) config.Truth {
	together := config.Together(a, b)
	if together == config.Yes && (!ComesWith(a, b) || !ComesWith(b, a)) {
		return config.Maybe
	}
	return together
}

// MeetsChild reports whether a parent is there beside the child that points to it. A reference shows that they are
// meant to be, even if separate inputs switch them on, unless one that is not known may leave the child out.
func MeetsChild(parent config.Target) config.Truth {
	child := parent.Field.Existence()
	if parent.Reference != nil && parent.Field.Certain() {
		return SurelyIf(ComesWith(child, parent.Existence))
	}
	return coincide(parent.Existence, child)
}

// IsSet takes the attribute of a resource for set, though the provider has the last word on it.
func IsSet(field config.Field) config.Truth {
	if field.Reference() != nil && !field.IsNull() {
		return config.Yes
	}
	return field.IsSet()
}

// SurelyIf answers Yes or else Maybe.
func SurelyIf(certain bool) config.Truth { return max(config.TruthOf(certain), config.Maybe) }
