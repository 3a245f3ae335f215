package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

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
	// Acts is what the mover needs to do anything, and DrivenBy are the resources that set it going.
	// Where an input decides either, the value is not the mover's in every deployment.
	Acts     when.Condition
	DrivenBy []driver
}

type hop struct{ Path, Type string }

// driver is a resource that points to a mover. With MayNameIt, it may do so without a reference.
type driver struct {
	Type, Path string
	MayNameIt  bool
}

// hold is one mover's hold on one resource.
type hold struct {
	link config.Field
	// existence is when the mover is there, and onThisOne when it also acts on this very instance.
	existence, onThisOne config.Existence
	causes               []*config.Value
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
	drivers := m.drivers(pass)
	for block, causes := range blocksAt(pass, []string{m.Type}, blocks, m.When) {
		link := block.Field(name)
		if m.Path == "" {
			holds[block.Instance] = append(holds[block.Instance], hold{link, block.Existence, block.Existence, causes})
			continue
		}
		for _, parent := range types {
			for _, target := range finds(link, config.Link{Parent: parent, Names: m.Names}) {
				holds[target.Instance] = append(holds[target.Instance], hold{link, target.Field.Existence(), target.Linked().And(m.acting(block, drivers)), causes})
			}
		}
	}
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
		if !comesWith(h.onThisOne, value) {
			together = min(together, config.Maybe)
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

// drivers says when the resources that set movers going are there.
type drivers struct {
	of map[*config.Resource]config.Existence
	// unlinked is when all those are there that refer to no mover, and so may belong to any.
	unlinked config.Existence
}

func (m mover) drivers(pass *lint.Pass) drivers {
	d := drivers{map[*config.Resource]config.Existence{}, config.Existence{Presence: config.Present}}
	for _, by := range m.DrivenBy {
		for _, driver := range pass.Instances(by.Type) {
			link, linked := driver.Field(by.Path), false
			for _, ingredient := range link.Ingredients() {
				if ingredient.Reference == nil || ingredient.Reference.Instance.Type() != m.Type {
					continue
				}
				resource, there := ingredient.Reference.Instance.Resource, driver.Existence
				if !ingredient.Certain {
					there = there.And(config.Doubtful(link.Value))
				}
				if earlier, seen := d.of[resource]; seen {
					there = there.Or(earlier)
				}
				d.of[resource], linked = there, true
			}
			if !linked && by.MayNameIt {
				d.unlinked = d.unlinked.And(driver.Existence)
			}
		}
	}
	return d
}

// acting returns when a mover does something. One with no driver in sight is taken to be driven from elsewhere.
func (m mover) acting(block *config.Block, d drivers) config.Existence {
	acting, linked := d.of[block.Instance.Resource]
	if !linked {
		acting = d.unlinked
	}
	if acts, read := m.Acts.Holds(block); acts == config.Maybe {
		acting = acting.And(config.Doubtful(read...))
	}
	return acting
}
