package rules

import (
	"cmp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// claim is a resource that writes to an object.
type claim struct {
	*config.Instance
	exists config.Existence
	place  lint.Place
	// keys are the identities that the object goes by: its name, and the resource that manages it.
	keys []config.Identity
}

// mostRivals bounds the claims on one object. One rival is enough for a finding, and comparing every pair would be quadratic.
const mostRivals = 8

// claimIndex finds the claims on an object.
type claimIndex map[config.Identity][]claim

func (index claimIndex) add(c claim) {
	for _, key := range c.keys {
		if len(index[key]) < mostRivals {
			index[key] = append(index[key], c)
		}
	}
}

// opponent returns the claim on the same object that most surely is there beside c and fights it.
func (index claimIndex) opponent(c claim, fights func(other claim) config.Truth) (found claim, certain config.Truth) {
	for _, key := range c.keys {
		for _, other := range index[key] {
			if other.Instance == c.Instance || other.Declaration.Redeclared || c.Declaration.Redeclared {
				continue
			}
			if together := coincide(other.exists, c.exists); together > certain {
				if fight := min(together, fights(other)); fight > certain {
					found, certain = other, fight
				}
			}
		}
	}
	return found, certain
}

// twins are resources of one type that each set all of one object.
type twins struct {
	pitfall        *pitfall
	object, advice string
	// identifies tells the arguments and blocks that say which object is meant. All others but label are its content.
	identifies func(name string) bool
	label      string
	spell      spelling
}

func (t twins) check(pass *lint.Pass, claims []claim) {
	earlier, contents := claimIndex{}, memo[content]{}
	for _, c := range claims {
		other, certain := earlier.opponent(c, func(other claim) config.Truth { return t.agree(c, other, contents).Not() })
		earlier.add(c)
		subject := "the instances of " + c.Address()
		finding := lint.Finding{Pitfall: t.pitfall, Place: c.place, Diff: config.Path{}, Possible: certain == config.Maybe}
		switch {
		case certain != config.No:
			finding.With = []lint.Place{other.place}
			if other.Address() != c.Address() {
				subject = other.Address() + " and " + c.Address()
			}
		case c.Symbolic() && t.onlyContentVaries(c):
			subject, finding.Severity = subject+", if there are several,", lint.Notice
		default:
			continue
		}
		finding.Message = subject + " each set " + t.object + ", so they overwrite each other on every apply; " + t.advice
		pass.Report(finding)
	}
}

// content is what a resource sets, by argument and block.
type content map[string]*settings

func (t twins) contentOf(c claim) content {
	set := content{}
	add := func(name string) {
		if set[name] == nil && !t.identifies(name) && name != t.label && name != "timeouts" {
			set[name] = (&settings{named: true, spell: t.spell}).addPath(&c.Block, name)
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

func (t twins) agree(a, b claim, contents memo[content]) config.Truth {
	first := contents.of(a.Instance, func() content { return t.contentOf(a) })
	second := contents.of(b.Instance, func() content { return t.contentOf(b) })
	agree := config.Yes
	for _, pair := range [][2]content{{first, second}, {second, first}} {
		for name, values := range pair[0] {
			if path := config.PathOf(name); !a.Ignores(path) && !b.Ignores(path) {
				agree = min(agree, values.within(cmp.Or(pair[1][name], &settings{})))
			}
		}
	}
	return agree
}

// onlyContentVaries goes by the text: each and count reach an argument in no other way.
func (t twins) onlyContentVaries(c claim) bool {
	varies, sameObject := false, true
	note := func(name string, node hclsyntax.Node) {
		switch {
		case name == "count" || name == "for_each" || name == "lifecycle" || name == t.label || !usesInstanceKey(node):
		case t.identifies(name) || name == "provider":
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

// eviction is an owner that removes what a resource of another type adds.
type eviction struct {
	pitfall        *pitfall
	object, advice string
	// list is the owner's argument that would have to be ignored.
	list   string
	spares func(owner, rival claim) config.Truth
}

func (e eviction) check(pass *lint.Pass, owners, rivals []claim) {
	index := claimIndex{}
	for _, owner := range owners {
		if !owner.Ignores(config.PathOf(e.list)) {
			index.add(owner)
		}
	}
	for _, rival := range rivals {
		owner, certain := index.opponent(rival, func(owner claim) config.Truth { return e.spares(owner, rival).Not() })
		if certain != config.No {
			pass.Report(lint.Finding{
				Pitfall: e.pitfall, Place: rival.place, With: []lint.Place{owner.place}, Diff: config.Path{}, Possible: certain == config.Maybe,
				Message: owner.Address() + " sets " + e.object + ", so it undoes " + rival.Address() + " whenever it is applied; " + e.advice,
			})
		}
	}
}
