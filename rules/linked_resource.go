package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
)

// linkedResource is a resource that acts on another one, or uses it.
type linkedResource struct {
	// via is its argument that points to the other one.
	via config.Field
	// existence is when it is there, and onThisOne when it also acts on this very instance.
	existence, onThisOne config.Existence
	causes               []*config.Value
}

// surestLinked returns the resource that is most surely there together with a value, and how sure that is.
func surestLinked(value config.Existence, fromInput bool, all []linkedResource) (linkedResource, config.Truth) {
	var surest linkedResource
	truth := config.No
	for _, other := range all {
		together := config.Together(value, other.existence)
		if other.existence.Presence == config.SwitchedOff && value.Presence != config.SwitchedOff {
			// The inputs that switch the other resource on may well change the value too.
			together = min(together, config.Maybe, config.TruthOf(!fromInput))
		}
		if !relation.ComesWith(other.onThisOne, value) {
			together = min(together, config.Maybe)
		}
		if together > truth {
			surest, truth = other, together
		}
		if truth == config.Yes {
			break
		}
	}
	return surest, truth
}
