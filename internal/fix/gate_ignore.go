package fix

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// hidesNothing reports whether an entry of ignore_changes covers nothing that someone edits on purpose, in any deployment.
func (g *gate) hidesNothing(observed observation, e edit) bool {
	if !e.ignored.Keyed() && isEditedOnPurpose(e.ignored[len(e.ignored)-1].Name) {
		return false
	}
	var written []*config.Value
	for _, instance := range g.general.tree.Root.Resource(e.owner.Instance.Declaration.Address).Instances() {
		fields, hasBlocks := instance.At(e.ignored)
		if hasBlocks {
			return false
		}
		for _, field := range fields {
			if !field.IsNull() {
				written = append(written, field.Value)
			}
		}
	}
	all := func(passes func(*config.Value) bool) bool {
		return !slices.ContainsFunc(written, func(v *config.Value) bool { return !passes(v) })
	}
	switch {
	case written == nil && !e.ignored.Keyed():
		// What no input can set may be ignored also where the fault is absent.
		return g.allCopiesAsk(observed, e.change, anyProposal)
	case written == nil, all(isTimeStamp):
		return g.allCopiesAsk(g.general, e.change, anyProposal)
	case e.ignoreReason == writtenByUser:
		return all((*config.Value).WhollyKnown) && g.allCopiesAsk(g.general, e.change, isAlways)
	}
	return e.ignoreReason != noReason && all(isSingleValue) && g.allCopiesAsk(g.general, e.change, isAlways)
}

// isEditedOnPurpose reports whether people tend to write or extend an argument later, even if they leave it out today.
func isEditedOnPurpose(name string) bool {
	return config.UsuallyMap(name) || name == "tag" || strings.HasSuffix(name, "version")
}

// isSingleValue is false for a list or map, and for a value that mixes an impure call with something unknown.
func isSingleValue(v *config.Value) bool {
	if v.Impure() {
		return v.MadeOnlyOfImpureCalls(func(string) bool { return true })
	}
	return !v.IsList() && !v.IsMap()
}

// isTimeStamp reports whether a value is the present time, in any format. A time that is computed from the present may
// be a lease, which each apply renews.
func isTimeStamp(v *config.Value) bool {
	return v.MadeOnlyOfImpureCalls(func(function string) bool {
		return slices.Contains([]string{
			config.TemplateFunction, "format", "formatdate", "join", "replace", "substr", "lower", "upper", "trim", "trimprefix", "trimsuffix",
		}, function)
	})
}
