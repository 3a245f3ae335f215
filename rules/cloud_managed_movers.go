package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// moversByInstance indexes the row's movers by the instance that they move.
func moversByInstance(pass *lint.Pass, r *row.CloudManaged) map[*config.Instance][]linkedResource {
	all := map[*config.Instance][]linkedResource{}
	for _, mover := range r.Movers {
		if mover.Through == nil {
			indexMover(pass, mover, r.Types, all)
			continue
		}
		shared := map[*config.Instance][]linkedResource{}
		indexMover(pass, mover, []string{mover.Through.Parent}, shared)
		for _, instance := range pass.Instances(r.Types...) {
			for _, third := range instance.Field(mover.Through.Via).Targets(mover.Through.Parent) {
				for _, other := range shared[third.Instance] {
					other.existence, other.onThisOne = other.existence.And(third.Field.Existence()), other.onThisOne.And(third.Linked())
					all[instance] = append(all[instance], other)
				}
			}
		}
	}
	return all
}

func indexMover(pass *lint.Pass, mover row.Mover, types []string, movers map[*config.Instance][]linkedResource) {
	finds := mover.Finds
	if finds == nil {
		finds = config.Field.Targets
	}
	blocks, name := config.SplitPath(mover.Via)
	drivers := driversOf(pass, mover)
	for block, causes := range blocksAt(pass, []string{mover.Type}, blocks, mover.When) {
		link := block.Field(name)
		if mover.Via == "" {
			movers[block.Instance] = append(movers[block.Instance], linkedResource{link, block.Existence, block.Existence, causes})
			continue
		}
		for _, parent := range types {
			for _, target := range finds(link, parent) {
				movers[target.Instance] = append(movers[target.Instance], linkedResource{link, target.Field.Existence(), target.Linked().And(whenActing(mover, block, drivers)), causes})
			}
		}
	}
}

// drivers says when the resources that set movers going are there.
type drivers struct {
	of map[*config.Resource]config.Existence
	// unlinked is when all those are there that refer to no mover, and so may belong to any.
	unlinked config.Existence
}

func driversOf(pass *lint.Pass, mover row.Mover) drivers {
	d := drivers{map[*config.Resource]config.Existence{}, config.Existence{Presence: config.Present}}
	for _, kind := range mover.DrivenBy {
		for _, driver := range pass.Instances(kind.Type) {
			link, linked := driver.Field(kind.Via), false
			for _, ingredient := range link.Ingredients() {
				if ingredient.Reference == nil || ingredient.Reference.Instance.Type() != mover.Type {
					continue
				}
				resource, there := ingredient.Reference.Instance.Resource, driver.Existence
				if !ingredient.Certain {
					there = there.And(config.DependingOn(link.Value))
				}
				if earlier, seen := d.of[resource]; seen {
					there = there.Or(earlier)
				}
				d.of[resource], linked = there, true
			}
			if !linked && kind.MayNameIt {
				d.unlinked = d.unlinked.And(driver.Existence)
			}
		}
	}
	return d
}

// whenActing returns when a mover does something. One with no driver in sight is taken to be driven from elsewhere.
func whenActing(mover row.Mover, block *config.Block, d drivers) config.Existence {
	acting, linked := d.of[block.Instance.Resource]
	if !linked {
		acting = d.unlinked
	}
	if acts, read := mover.Acts.Holds(block); acts == config.Maybe {
		acting = acting.And(config.DependingOn(read...))
	}
	return acting
}
