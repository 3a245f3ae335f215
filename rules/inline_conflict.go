package rules

import (
	"cmp"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var inlineConflict = &lint.Rule{
	Name:    "converge_inline_conflict",
	Summary: "An inline setting and a standalone resource that undo each other",
	Rows:    lint.Rows(inlineConflicts),
	Check:   checkInlineConflicts,
}

var inlineConflicts = slices.Concat(inlineConflictsAWS, inlineConflictsAzurerm, inlineConflictsGoogle)

func checkInlineConflicts(pass *lint.Pass) {
	mayBeInline := func(o overlap) bool {
		has, _ := o.parent.Has(o.part)
		return has != config.No
	}
	for o := range overlaps(pass, inlineConflicts, mayBeInline) {
		place, certain := inlinePart(o)
		if certain == config.No {
			continue
		}
		advice := "keep it either inline or in " + o.by.Child + ", not in both"
		if o.row.IgnoreIsRemedy {
			advice = "add " + o.part + " to its ignore_changes"
		}
		finding := o.finding(place, certain,
			explain("inline "+o.part, "undoes what "+o.child.Address()+" sets", o.row.Effect, o.parent.Instance, cmp.Or(o.row.Advice, advice)))
		if o.row.IgnoreIsRemedy {
			finding.Fix = fix.Ignore(o.parent.Instance, finding.Diff)
		}
		pass.Report(finding)
	}
}

// inlinePart returns where the parent writes the part, and whether it does so while the child is there.
// An empty list counts. A dynamic block without members, null and "" leave the part to the cloud.
func inlinePart(o overlap) (lint.Place, config.Truth) {
	var place lint.Place
	best := config.No
	consider := func(at lint.Place, written config.Existence, certain config.Truth) {
		if certain = min(certain, config.Together(written, o.linked())); certain > best {
			place, best = at, certain
		}
	}
	blocks, name := config.SplitPath(o.part)
	for _, outer := range o.parent.Blocks(blocks) {
		field := outer.Field(name)
		for _, candidate := range field.Candidates() {
			if text, known := candidate.Text(); !known || text != "" {
				consider(lint.Argument(field), candidate.Existence(), max(candidate.IsSet(), config.TruthOf(candidate.Reference() != nil)))
			}
		}
		if !field.IsNull() {
			continue
		}
		for _, block := range outer.Blocks(name) {
			// A dynamic block over an input that is not known may well be empty.
			consider(lint.Block(block), block.Existence, max(config.Maybe, config.TruthOf(block.Certain() || config.Implies(o.linked(), block.Existence))))
			if best == config.Yes {
				return place, best
			}
		}
	}
	return place, best
}
