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
	// By are the resources that move the value. Without any, the cloud does it by itself.
	By []mover
	// Reason follows the value in the message, and the mover's address follows Reason.
	Reason string
	// Outcome takes the place of the effect's words. It has a %s for the resource.
	Outcome string
	// Advice defaults to the entries of ignore_changes.
	Advice string
	// Notice is set where the configuration shows that the value may move, but not that it will.
	Notice bool
	// Ignore is set where an entry in ignore_changes is a fix. Also are further paths that need one.
	Ignore func(config.Field) fix.Fix
	Also   []string
	// Rename is an argument that does the same job and does not move.
	Rename string
}

// mover is a resource that moves a value of another.
type mover struct {
	// Path is the argument that points to the other resource. Without it, the mover is what Via points to.
	Type, Path string
	// Names are the arguments that the other resource can be named by, without a reference.
	Names []string
	// Finds takes the place of Field.Targets.
	Finds func(config.Field, config.Link) []config.Target
	// Via is set if Path points to a third resource, to which the moved one points as well.
	Via  *hop
	When when.Condition
}

type hop struct{ Path, Type string }

func (m *moved) Attributes() []lint.Attribute {
	attributes := attributesOf(&m.pitfall, m.When, m.Also...)
	for _, by := range m.By {
		attributes = append(attributes, lint.AttributesOf([]string{by.Type}, append([]string{by.Path}, by.When.Paths()...)...)...)
		if by.Via != nil {
			attributes = append(attributes, lint.AttributesOf(m.Types, by.Via.Path)...)
		}
	}
	return attributes
}

func (m *moved) Edits() lint.Edits {
	switch {
	case m.Rename != "":
		return lint.Edits{Writes: lint.AttributesOf(m.Types, m.Rename)}
	case m.Ignore != nil:
		return lint.Edits{Ignores: lint.AttributesOf(m.Types, append([]string{m.Path}, m.Also...)...)}
	}
	return lint.Edits{}
}

// hold is one mover's hold on one resource.
type hold struct {
	link config.Field
	// existence is when the mover is there, and onThisOne when it also points to this very instance.
	existence, onThisOne config.Existence
	causes               []*config.Value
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

// holds indexes the row's movers by the instance that they move.
func (m *moved) holds(pass *lint.Pass) map[*config.Instance][]hold {
	all := map[*config.Instance][]hold{}
	for _, by := range m.By {
		if by.Via == nil {
			by.index(pass, m.Types, all)
			continue
		}
		shared := map[*config.Instance][]hold{}
		by.index(pass, []string{by.Via.Type}, shared)
		for _, instance := range pass.Instances(m.Types...) {
			for _, third := range instance.Field(by.Via.Path).Targets(config.Link{Parent: by.Via.Type, Names: by.Names}) {
				for _, h := range shared[third.Instance] {
					h.existence, h.onThisOne = h.existence.And(third.Field.Existence()), h.onThisOne.And(third.Linked())
					all[instance] = append(all[instance], h)
				}
			}
		}
	}
	return all
}

func (m mover) index(pass *lint.Pass, types []string, holds map[*config.Instance][]hold) {
	finds := m.Finds
	if finds == nil {
		finds = config.Field.Targets
	}
	blocks, name := config.SplitPath(m.Path)
	for block, causes := range blocksAt(pass, []string{m.Type}, blocks, m.When) {
		link := block.Field(name)
		if m.Path == "" {
			holds[block.Instance] = append(holds[block.Instance], hold{link, block.Existence, block.Existence, causes})
			continue
		}
		for _, parent := range types {
			for _, target := range finds(link, config.Link{Parent: parent, Names: m.Names}) {
				holds[target.Instance] = append(holds[target.Instance], hold{link, target.Field.Existence(), target.Linked(), causes})
			}
		}
	}
}

func (m *moved) check(pass *lint.Pass, field config.Field, causes []*config.Value, holds []hold) {
	truth := field.IsSet()
	switch {
	case m.Value != nil:
		truth = config.TruthOf(m.Value(field) == config.Yes)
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
	if m.Notice || truth == config.Maybe {
		finding.Severity = lint.Notice
	}
	finding.Fix = m.fix(field).UnsafeIf(m.Notice)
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

// strongestHold returns the hold that is most surely there together with a value.
func strongestHold(value config.Existence, fromInput bool, holds []hold) (hold, config.Truth) {
	var strongest hold
	truth := config.No
	for _, h := range holds {
		together := config.Together(value, h.existence)
		if h.existence.Presence == config.SwitchedOff && value.Presence != config.SwitchedOff {
			// The inputs that switch the mover on may well change the value too.
			together = min(together, config.Maybe, config.TruthOf(!fromInput))
		}
		if together > truth {
			strongest, truth = h, together
		}
		if truth == config.Yes {
			break
		}
	}
	return strongest, truth
}

func (m *moved) fix(field config.Field) fix.Fix {
	if m.Rename != "" {
		return fix.Rename(field, m.Rename)
	}
	if m.Ignore == nil {
		return fix.Fix{}
	}
	instance := field.Block.Instance
	entries := []fix.Fix{m.Ignore(field)}
	for _, path := range m.Also {
		if !instance.Ignores(config.PathOf(path)) {
			entries = append(entries, fix.Ignore(instance, config.PathOf(path)))
		}
	}
	return fix.All(entries...)
}

func ignoreField(field config.Field) fix.Fix { return fix.Ignore(field.Block.Instance, field.Path()) }

// evenNull is the Value of an argument that the provider takes as 0 when it is left out.
func evenNull(config.Field) config.Truth { return config.Yes }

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
