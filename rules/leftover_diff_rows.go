package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/leftover"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// rowsThatKnow returns the findings of rows that are about a cause, as closely as any are.
func rowsThatKnow(c *leftover.Cause, knowledge lint.Knowledge) []*lint.Known {
	if c.Block == nil || c.Kind.OutOfDate() {
		return nil
	}
	// A parent may have a finding for each of thousands of children, and each child only one.
	if found := closestTo(c, knowledge[c.OwnerInstance]); found != nil {
		return found
	}
	return closestTo(c, knowledge[c.Block.Instance])
}

func closestTo(c *leftover.Cause, candidates []*lint.Known) []*lint.Known {
	var found []*lint.Known
	closest := 1
	for _, known := range candidates {
		switch fit := fitOf(known, c); {
		case fit > closest:
			found, closest = []*lint.Known{known}, fit
		case fit == closest:
			found = append(found, known)
		}
	}
	// Only in a document can one difference be several faults.
	if c.Difference == nil || !c.Difference.IsDocument {
		return found[:min(1, len(found))]
	}
	return found
}

// fitOf rates how closely a row's finding is about a cause. It is 0 if it is about something else.
func fitOf(known *lint.Known, c *leftover.Cause) int {
	effect, instances := known.Pitfall.Effect, known.Instances()
	isRivalry := len(instances) > 1 && slices.Contains(rivalries(), known.Rule)
	switch {
	case !slices.Contains(instances, c.Block.Instance):
		return 0
	case c.Kind == leftover.Lost && isRivalry:
		return 2
	case c.Kind == leftover.Lost && (known.Rule == lostChild || known.Rule == jobScheduleTrigger) && instances[0] == c.Block.Instance:
		return 1
	case c.Difference == nil || !effect.Planned() || known.Rule == deferredDataSource || (known.Rule == impureFunction && c.Kind != leftover.Clock):
		return 0
	case c.Kind == leftover.Owned && isRivalry && !slices.Contains(instances, c.OwnerInstance):
		return 0
	case isRivalry && (c.Kind == leftover.Respelt || c.Kind == leftover.Clock):
		return 0
	case instances[0] != c.Block.Instance || len(known.Part()) == 0:
		if isRivalry {
			return 1
		}
		return 0
	case !known.Part().Overlaps(c.Path()):
		return 0
	}
	switch field := known.Field(); {
	case field == nil || c.Field == nil || field.Argument() != c.Field.Argument():
		return 2
	case field.Site().Overlaps(c.Field.Site()):
		return 3
	}
	return 0
}

// rivalries are the rules about two resources that set the same thing.
func rivalries() []*lint.Rule { return []*lint.Rule{attachmentDrift, inlineConflict, multipleOwners} }
