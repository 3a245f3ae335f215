package rules

import (
	"cmp"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// comparison sets the children of one type against their parents. It reads each parent once, however many children it has.
type comparison struct {
	row  *row.SharedPart
	kind *row.Child
	// part is the dotted path in the parent.
	part string

	fits     relation.Memo[bool]
	written  relation.Memo[[]writing]
	values   relation.EntryLists
	entries  relation.Memo[*relation.EntryList]
	settings relation.Memo[*relation.Settings]
	accounts map[config.Identity][]*config.Instance
}

func newComparison(r *row.SharedPart, kind *row.Child) *comparison {
	part := cmp.Or(kind.Part, r.Path)
	return &comparison{
		row: r, kind: kind, part: part,
		fits: relation.Memo[bool]{}, written: relation.Memo[[]writing]{}, values: relation.ListsAt(part, kind.Spell),
		entries: relation.Memo[*relation.EntryList]{}, settings: relation.Memo[*relation.Settings]{},
	}
}

// inAccountOf returns the parents under the child's provider configuration. More than one exclude each other, so a few will do.
func (c *comparison) inAccountOf(pass *lint.Pass, child *config.Instance) []*config.Instance {
	if c.accounts == nil {
		c.accounts = map[config.Identity][]*config.Instance{}
		for _, parent := range pass.Instances(c.row.Parents(c.kind)...) {
			if account := parent.ProviderIdentity(); len(c.accounts[account]) < relation.MostRivals {
				c.accounts[account] = append(c.accounts[account], parent)
			}
		}
	}
	return c.accounts[child.ProviderIdentity()]
}

func (o overlap) parentFits() bool {
	return o.fits.Of(o.parent.Instance, func() bool {
		return o.row.When.Answer(&o.parent.Block) == config.Yes
	})
}

func (o overlap) writings() []writing {
	return o.written.Of(o.parent.Instance, func() []writing { return writingsOf(o.parent.Instance, o.part) })
}

// agrees reports whether the parent has what the child writes, so that neither plans a change.
func (o overlap) agrees() config.Truth {
	parent := o.parent.Instance
	switch kind := o.kind; {
	case kind.Agree != nil:
		return kind.Agree(parent, o.child)
	case kind.Listed != nil:
		return o.isListed(kind.Listed)
	case kind.Entry != "":
		listed := config.No
		for _, value := range o.child.Fields(kind.Entry) {
			listed = max(listed, o.values.Spare(parent, value, o.during))
		}
		return listed
	case kind.Setting != "", kind.Whole:
		return o.hasSameSettings()
	}
	return config.No
}

func (o overlap) isListed(listed *relation.Listing) config.Truth {
	parent := o.parent.Instance
	inline := o.entries.Of(parent, func() *relation.EntryList { return listed.InlineEntries(parent, o.part) })
	return listed.Agrees(inline, parent, o.child, o.during)
}

func (o overlap) hasSameSettings() config.Truth {
	// Both sides write a policy in one language, whatever they call other things.
	standalone := relation.Settings{Named: o.part == "policy", Spell: o.kind.Spell, Skipped: o.kind.Skipped}
	inline := o.settings.Of(o.parent.Instance, func() *relation.Settings {
		inline := standalone
		return inline.AddPath(&o.parent.Block, o.part)
	})
	if o.kind.Whole {
		link := o.child.Module.Tree().Providers.Link(o.parent.Type())
		standalone.AddBlock(&o.child.Block, slices.Concat([]string{o.kind.Via}, link.Scope, o.child.ProviderScope()))
	} else {
		standalone.AddPath(&o.child.Block, o.kind.Setting)
	}
	if len(o.writings()) == 0 {
		// Nobody writes a standalone resource in order to set nothing.
		return config.TruthOf(len(standalone.Values) == 0)
	}
	return inline.Equal(&standalone)
}
