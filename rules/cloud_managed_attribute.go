package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudManagedAttribute = &lint.Rule{
	Name:    "converge_cloud_managed_attribute",
	Summary: "A value that an autoscaler or the cloud moves, and that the next apply sets back",
	Rows:    lint.Rows(movedValues),
	Check:   checkMovedValues,
}

var movedValues = slices.Concat(movedAWS, movedAzurerm, movedGoogle)

// moved is an argument, or a block, that something other than its resource changes.
type moved struct {
	pitfall
	// Value picks out the values that do not last. Without it, that is any but null.
	Value when.Test
	When  when.Condition
	// Paused is a setting that stops the movers for a while. The fix is safe only where no input can give it.
	Paused when.Condition
	// By are the resources that move the value. Without any, the cloud does it by itself.
	By []mover
	// Reason follows the value in the message, and the mover's address follows Reason.
	Reason string
	// Outcome takes the place of the effect's words. It has a %s for the resource.
	Outcome string
	// Advice defaults to the entries of ignore_changes.
	Advice string
	// Ignore is set where an entry in ignore_changes is a fix. Also are further paths that need one.
	Ignore ignoring
	Also   []string
	// Rename is an argument that does the same job and does not move.
	Rename string
}

func checkMovedValues(pass *lint.Pass) {
	for i := range movedValues {
		row := &movedValues[i]
		if len(pass.Instances(row.Types...)) == 0 {
			continue
		}
		holdsOn := row.holds(pass)
		blocks, name := config.SplitPath(row.Path)
		for block, causes := range blocksAt(pass, row.Types, blocks, row.When) {
			holds := holdsOn[block.Instance]
			if row.By != nil && holds == nil {
				continue
			}
			for _, field := range block.Field(name).Candidates() {
				row.check(pass, field, causes, holds)
			}
		}
	}
}

func (m *moved) check(pass *lint.Pass, field config.Field, causes []*config.Value, holds []hold) {
	truth := field.IsSet()
	switch {
	case m.Value != nil:
		truth = config.TruthOf(m.Value.Answer(field) == config.Yes)
	case truth == config.Maybe && pass.General():
		// The deployments that set it have the fault.
		field, truth = field.WhenSet(), config.Yes
	}
	// A module that hands on a null leaves the choice to its caller.
	if m.By == nil && field.IsNull() && (field.FromInput() || !field.Certain()) {
		truth = min(truth, config.Maybe, config.TruthOf(field.Certain()))
	}
	instance := field.Block.Instance
	finding := lint.Finding{Pitfall: &m.pitfall, Place: lint.Argument(field), Causes: causes}
	if field.Argument() == nil {
		finding.Place = lint.Need(field)
	}
	reason := m.Reason
	if m.By != nil {
		h, together := strongestHold(field.Existence(), field.FromInput(), holds)
		if truth = min(truth, together); truth == config.No {
			return
		}
		reason += " " + h.link.Block.Instance.Address()
		finding.With, finding.Causes = []lint.Place{lint.Argument(h.link).While(h.onThisOne)}, slices.Concat(causes, h.causes)
	}
	if truth == config.No {
		return
	}
	if truth == config.Maybe {
		finding.Severity = lint.Notice
	}
	finding.Fix = m.fix(field).UnsafeIf(m.Notice || (m.Paused != nil && m.Paused.Answer(field.Block) != config.No))
	subject, outcome := written(field), m.Effect.On(instance)
	if field.IsNull() {
		subject = field.Name + ", which is left out,"
	}
	if m.Outcome != "" {
		outcome = fmt.Sprintf(m.Outcome, instance.Address())
	}
	entries := []string{field.Path().String()}
	for _, path := range m.Also {
		entries = append(entries, config.PathOf(path).String())
	}
	advice := cmp.Or(m.Advice, "add "+strings.Join(entries, " and ")+" to ignore_changes")
	finding.Message = fmt.Sprintf("%s %s, so %s; %s", subject, reason, outcome, advice)
	pass.Report(finding)
}

func (m *moved) fix(field config.Field) fix.Fix {
	if m.Rename != "" {
		return fix.Rename(field, m.Rename)
	}
	if m.Ignore == NoIgnore {
		return fix.Fix{}
	}
	instance := field.Block.Instance
	entries := []fix.Fix{m.Ignore.Fix(instance, field.Path())}
	for _, path := range m.Also {
		if !instance.Ignores(config.PathOf(path)) {
			entries = append(entries, fix.Ignore(instance, config.PathOf(path)))
		}
	}
	return fix.All(entries...)
}

// roomBetween holds unless the bounds in the blocks at a path are all one and the same value.
func roomBetween(path, lower, upper string) when.Condition {
	prefix := strings.TrimPrefix(path+".", ".")
	return when.Func(func(subject *config.Block) (config.Truth, []*config.Value) {
		from, rest := when.Nearest(subject, prefix+lower)
		blocks, _ := config.SplitPath(rest)
		var bounds []config.Identity
		for _, block := range from.Blocks(blocks) {
			for _, bound := range []config.Field{block.Field(lower), block.Field(upper)} {
				if bound.IsNull() {
					return config.Yes, nil
				}
				bounds = append(bounds, bound.Identity())
			}
		}
		return config.TruthOf(len(slices.Compact(bounds)) != 1), nil
	}, prefix+lower, prefix+upper)
}

// notSwitchedOff holds if a flag that is on by default is true or left out.
func notSwitchedOff(path string) when.Condition { return when.Not(when.Equals(path, "false")) }
