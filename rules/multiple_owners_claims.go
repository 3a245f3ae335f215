package rules

import (
	"cmp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// duplicateOwners are resources of one type that each set all of one object.
type duplicateOwners struct {
	pitfall        *lint.Pitfall
	object, advice string
	// identifies tells the arguments and blocks that say which object is meant. All others but label are its content.
	identifies func(name string) bool
	label      string
	spell      relation.Spelling
}

func (d duplicateOwners) check(pass *lint.Pass, claims []relation.Claim) {
	earlier, contents := relation.ClaimIndex{}, relation.Memo[content]{}
	for _, c := range claims {
		other, certain := earlier.Opponent(c, func(other relation.Claim) config.Truth { return d.agree(c, other, contents).Not() })
		earlier.Add(c)
		subject := "the instances of " + c.Address()
		finding := lint.Finding{Pitfall: d.pitfall, Place: c.Place, Diff: config.Path{}, Possible: certain == config.Maybe}
		switch {
		case certain != config.No:
			finding.With = []lint.Place{other.Place}
			if other.Address() != c.Address() {
				subject = other.Address() + " and " + c.Address()
			}
		case c.Symbolic() && d.onlyContentVaries(c):
			subject, finding.Severity = subject+", if there are several,", lint.Notice
		default:
			continue
		}
		finding.Message = subject + " each set " + d.object + ", so they overwrite each other on every apply; " + d.advice
		pass.Report(finding)
	}
}

// content is what a resource sets, by argument and block.
type content map[string]*relation.Settings

func (d duplicateOwners) contentOf(c relation.Claim) content {
	set := content{}
	add := func(name string) {
		if set[name] == nil && !d.identifies(name) && name != d.label && name != "timeouts" {
			set[name] = (&relation.Settings{Named: true, Spell: d.spell}).AddPath(&c.Block, name)
		}
	}
	for _, field := range c.Arguments() {
		add(field.Name)
	}
	for _, block := range c.Children() {
		add(block.Name)
	}
	return set
}

func (d duplicateOwners) agree(a, b relation.Claim, contents relation.Memo[content]) config.Truth {
	first := contents.Of(a.Instance, func() content { return d.contentOf(a) })
	second := contents.Of(b.Instance, func() content { return d.contentOf(b) })
	agree := config.Yes
	for _, pair := range [][2]content{{first, second}, {second, first}} {
		for name, values := range pair[0] {
			if path := config.PathOf(name); !a.Ignores(path) && !b.Ignores(path) {
				agree = min(agree, values.Within(cmp.Or(pair[1][name], &relation.Settings{})))
			}
		}
	}
	return agree
}

// onlyContentVaries goes by the text: each and count reach an argument in no other way.
func (d duplicateOwners) onlyContentVaries(c relation.Claim) bool {
	varies, sameObject := false, true
	note := func(name string, node hclsyntax.Node) {
		switch {
		case name == "count" || name == "for_each" || name == "lifecycle" || name == d.label || !usesInstanceKey(node):
		case d.identifies(name) || name == "provider":
			sameObject = false
		case !c.Ignores(config.PathOf(name)):
			varies = true
		}
	}
	for name, argument := range c.Body().Attributes {
		note(name, argument)
	}
	for _, block := range c.Body().Blocks {
		note(syntax.BlockType(block), block)
	}
	return varies && sameObject
}

func usesInstanceKey(node hclsyntax.Node) (uses bool) {
	_ = hclsyntax.VisitAll(node, func(node hclsyntax.Node) hcl.Diagnostics {
		if reference, ok := node.(*hclsyntax.ScopeTraversalExpr); ok {
			uses = uses || slices.Contains([]string{"each", "count"}, reference.Traversal.RootName())
		}
		return nil
	})
	return uses
}

// ownerAndRivals is an owner that removes what a resource of another type adds.
type ownerAndRivals struct {
	pitfall        *lint.Pitfall
	object, advice string
	// list is the owner's argument that would have to be ignored.
	list   string
	spares func(owner, rival relation.Claim) config.Truth
}

func (o ownerAndRivals) check(pass *lint.Pass, owners, rivals []relation.Claim) {
	index := relation.ClaimIndex{}
	for _, owner := range owners {
		if !owner.Ignores(config.PathOf(o.list)) {
			index.Add(owner)
		}
	}
	for _, rival := range rivals {
		owner, certain := index.Opponent(rival, func(owner relation.Claim) config.Truth { return o.spares(owner, rival).Not() })
		if certain != config.No {
			pass.Report(lint.Finding{
				Pitfall: o.pitfall, Place: rival.Place, With: []lint.Place{owner.Place}, Diff: config.Path{}, Possible: certain == config.Maybe,
				Message: owner.Address() + " sets " + o.object + ", so it undoes " + rival.Address() + " whenever it is applied; " + o.advice,
			})
		}
	}
}
