package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// comesWith reports whether inputs that are not known cannot leave a thing out while another is there.
func comesWith(thing, other config.Existence) bool {
	return thing.Presence != config.Uncertain || config.Implies(other, thing)
}

// coincide is config.Together, but answers Maybe also where inputs that are not known may bring in one without the other.
func coincide(a, b config.Existence) config.Truth {
	together := config.Together(a, b)
	if together == config.Yes && (!comesWith(a, b) || !comesWith(b, a)) {
		return config.Maybe
	}
	return together
}

// meetsChild reports whether a parent is there beside the child that points to it. A reference shows that they are
// meant to be, even if separate inputs switch them on, unless one that is not known may leave the child out.
func meetsChild(parent config.Target) config.Truth {
	child := parent.Field.Existence()
	if parent.Reference != nil && parent.Field.Certain() {
		return surelyIf(comesWith(child, parent.Existence))
	}
	return coincide(parent.Existence, child)
}

// isSet takes the attribute of a resource for set, though the provider has the last word on it.
func isSet(field config.Field) config.Truth {
	if field.Reference() != nil && !field.IsNull() {
		return config.Yes
	}
	return field.IsSet()
}

func surelyIf(certain bool) config.Truth { return max(config.TruthOf(certain), config.Maybe) }
