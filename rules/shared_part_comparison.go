package rules

import (
	"cmp"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// comparison sets the children of one type against their parents. It reads each parent once, however many children it has.
type comparison struct {
	row *sharedPart
	by  *attachment
	// part is the dotted path in the parent.
	part string

	fits     memo[bool]
	written  memo[[]writing]
	values   entryLists
	entries  memo[*entryList]
	settings memo[*settings]
	accounts map[config.Identity][]*config.Instance
}

func newComparison(row *sharedPart, by *attachment) *comparison {
	part := cmp.Or(by.Part, row.Path)
	return &comparison{
		row: row, by: by, part: part,
		fits: memo[bool]{}, written: memo[[]writing]{}, values: listsAt(part, by.Spell), entries: memo[*entryList]{}, settings: memo[*settings]{},
	}
}

// inAccountOf returns the parents under the child's provider configuration. More than one exclude each other, so a few will do.
func (c *comparison) inAccountOf(pass *lint.Pass, child *config.Instance) []*config.Instance {
	if c.accounts == nil {
		c.accounts = map[config.Identity][]*config.Instance{}
		for _, parent := range pass.Instances(c.row.parents(c.by)...) {
			if account := parent.ProviderIdentity(); len(c.accounts[account]) < mostRivals {
				c.accounts[account] = append(c.accounts[account], parent)
			}
		}
	}
	return c.accounts[child.ProviderIdentity()]
}

func (o overlap) parentFits() bool {
	return o.fits.of(o.parent.Instance, func() bool {
		holds, _ := o.row.ParentWhen.Holds(&o.parent.Block)
		return holds == config.Yes
	})
}

func (o overlap) writings() []writing {
	return o.written.of(o.parent.Instance, func() []writing { return writingsOf(o.parent.Instance, o.part) })
}

// agrees reports whether the parent has what the child writes, so that neither plans a change.
func (o overlap) agrees() config.Truth {
	parent := o.parent.Instance
	switch by := o.by; {
	case by.Agree != nil:
		return by.Agree(parent, o.child)
	case by.Listed != nil:
		return o.isListed(by.Listed)
	case by.Entry != "":
		listed := config.No
		for _, value := range o.child.Fields(by.Entry) {
			listed = max(listed, o.values.spare(parent, value, o.during))
		}
		return listed
	case by.Setting != "", by.Whole:
		return o.hasSameSettings()
	}
	return config.No
}

func (o overlap) isListed(listed *listing) config.Truth {
	parent := o.parent.Instance
	inline := o.entries.of(parent, func() *entryList { return listed.inline(parent, o.part) })
	return listed.agrees(inline, parent, o.child, o.during)
}

func (o overlap) hasSameSettings() config.Truth {
	// Both sides write a policy in one language, whatever they call other things.
	standalone := settings{named: o.part == "policy", spell: o.by.Spell, skipped: o.by.Skipped}
	inline := o.settings.of(o.parent.Instance, func() *settings {
		inline := standalone
		return inline.addPath(&o.parent.Block, o.part)
	})
	if o.by.Whole {
		standalone.skipped = slices.Concat(o.by.Skipped, o.row.Scope, o.child.ProviderScope(), []string{o.by.Link})
		standalone.addBlock(position{}, &o.child.Block)
	} else {
		standalone.addPath(&o.child.Block, o.by.Setting)
	}
	if len(o.writings()) == 0 {
		// Nobody writes a standalone resource in order to set nothing.
		return config.TruthOf(len(standalone.values) == 0)
	}
	return inline.equal(&standalone)
}
