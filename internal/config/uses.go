package config

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Rewrite is a proposed change of a literal of the linted module, which repairs fields that the literal arrives at.
type Rewrite struct {
	// Sites are those at which the new text is known to be right.
	Sites []Site
	// Arguments are those in which some deployment has a fault that the new text repairs.
	Arguments []*hclsyntax.Attribute
	// Reshapes is set when the literal's type or keys change, which a type constraint on its way may refuse.
	Reshapes bool
	// Alters is set when the new text means something else, so that the attribute which shows it changes too.
	Alters bool
}

// Part is an argument or a block of one of the linted module's resources, which an edit changes.
type Part struct {
	Declaration *syntax.Declaration
	// Path has dots between the blocks that lead to it.
	Path string
	// Removed is set when the part goes, so that a reference to it may fail.
	Removed bool
}

// Uses says whether anything else depends on a literal or a part as it is written now.
// Maybe is for a use that only some other deployment can have, or that cannot be followed to its end.
type Uses struct {
	Literals map[hcl.Range]Truth
	Parts    map[Part]Truth
}

// Origin returns the literal that must be free to change for the field's value to be rewritten, and the site
// at which it arrives. For a part of a JSON document in a heredoc, that is the heredoc.
func (f Field) Origin() (hcl.Range, Site, bool) {
	literal, ok := f.Literal()
	switch {
	case !ok:
		return hcl.Range{}, Site{}, false
	case literal.InDocument:
		return literal.heredoc, f.DocumentSite(), true
	}
	return literal.Range, f.site, true
}

// useSearch finds every place that some literals and parts reach.
type useSearch struct {
	Uses
	rewrites map[hcl.Range]Rewrite
	literals places
	parts    map[*syntax.Declaration][]Part
	accepted map[arrival]bool
	// faultyArguments are the arguments that the new literals are meant to repair.
	faultyArguments map[*hclsyntax.Attribute]bool
	// faultyVerdict is the verdict on any other use that one of the faultyArguments makes of a literal.
	faultyVerdict Truth

	// otherReads walks what other arguments and checks read, and faultyReads what the faultyArguments read.
	otherReads, faultyReads *walker
	// outputs walks the linted module's outputs. evaluatedOnly walks values that only have to stay valid, such as locals.
	outputs, evaluatedOnly *walker
	// outputAttributes walks the attributes of resources in those outputs, which change only if a literal gets a new meaning.
	outputAttributes *walker
	// failures walks locals and the outputs of all modules, which Terraform evaluates even if nothing reads them.
	failures *walker
}

type arrival struct {
	literal hcl.Range
	site    Site
}

// Uses looks for what else depends on some literals and parts. A literal has a use if it arrives
// at another site, or if its content goes into another value, a key or a condition.
func (t *Tree) Uses(rewrites map[hcl.Range]Rewrite, parts []Part) Uses {
	if len(rewrites)+len(parts) == 0 {
		return Uses{}
	}
	u := &useSearch{
		Uses:     Uses{Literals: map[hcl.Range]Truth{}, Parts: map[Part]Truth{}},
		rewrites: rewrites, literals: newPlaces(slices.Collect(maps.Keys(rewrites))), parts: map[*syntax.Declaration][]Part{},
		accepted: map[arrival]bool{}, faultyArguments: map[*hclsyntax.Attribute]bool{}, faultyVerdict: Yes,
	}
	if t.general {
		u.faultyVerdict = Maybe
	}
	for literal, rewrite := range rewrites {
		for _, site := range rewrite.Sites {
			u.accepted[arrival{literal, site}], u.faultyArguments[site.argument] = true, true
		}
		for _, argument := range rewrite.Arguments {
			u.faultyArguments[argument] = true
		}
	}
	for _, part := range parts {
		if !slices.Contains(u.parts[part.Declaration], part) {
			u.parts[part.Declaration] = append(u.parts[part.Declaration], part)
		}
	}
	u.otherReads, u.faultyReads = u.newReadWalker(Yes), u.newReadWalker(u.faultyVerdict)
	u.outputAttributes = throughReferences(func(v *Value, read readDepth) {
		if literal, ok := u.rewritten(v); ok && rewrites[literal].Alters {
			u.readLiteral(v, read, Maybe)
		}
	})
	u.outputs, u.evaluatedOnly = newWalker(examinedHistory, 0, u.visitOutput), newWalker(examinedHistory, resourceMark, u.visitEvaluated)
	u.failures = u.newFailureWalker()

	// A limit that only this search hits hides no finding, so it is not reported. But any limit may hide a use.
	limits := t.budget.limits
	u.searchModule(t.Root, t.Root.reachedBy(u.literals, u.parts))
	for _, reference := range t.references {
		u.readReference(reference, pathOnly, onlyEvaluated)
	}
	if len(t.budget.limits) > 0 {
		u.assumePossibleUses(t.Root.folder)
	}
	t.budget.limits = limits
	return u.Uses
}

// assumePossibleUses answers Maybe for every literal and part, except those written in a resource that nothing refers to.
func (u *useSearch) assumePossibleUses(root *folder) {
	for literal, rewrite := range u.rewrites {
		if slices.ContainsFunc(rewrite.Sites, func(site Site) bool {
			return !site.argument.SrcRange.Overlaps(literal) || root.readersOf(site.block.Instance.Declaration.Address) != nil
		}) {
			u.Literals[literal] = max(u.Literals[literal], Maybe)
		}
	}
	for declaration, parts := range u.parts {
		for _, part := range parts {
			if root.readersOf(declaration.Address) != nil {
				u.Parts[part] = max(u.Parts[part], Maybe)
			}
		}
	}
}

func (u *useSearch) rewritten(v *Value) (hcl.Range, bool) {
	if v.source == nil {
		return hcl.Range{}, false
	}
	_, ok := u.rewrites[v.source.Range]
	return v.source.Range, ok
}

// newReadWalker returns a walker for values that go into something that is deployed or checked.
func (u *useSearch) newReadWalker(verdict Truth) *walker {
	return throughReferences(func(v *Value, read readDepth) {
		u.readLiteral(v, read, verdict)
		u.readReference(v.reference, read, deployed)
	})
}

// throughReferences returns a walker that goes on into the blocks and outputs which a value names whole.
func throughReferences(visit func(*Value, readDepth)) *walker {
	type referred struct {
		instance *Instance
		path     string
	}
	seen := map[referred]bool{}
	var w *walker
	w = newWalker(examinedHistory, 0, func(v *Value, read readDepth) bool {
		visit(v, read)
		switch {
		case v.reference != nil && !v.reference.Written && (read == whole || (read > pathOnly && len(v.reference.Path) > 0)):
			names := v.reference.names()
			if key := (referred{v.reference.Instance, strings.Join(names, ".")}); !seen[key] {
				seen[key] = true
				readWritten(w, &key.instance.Block, names)
			}
		case read == whole && v.hints != nil && v.hints.module != nil:
			w.walk(v.hints.module.outputs(), whole)
		}
		return true
	})
	return w
}

func (u *useSearch) readLiteral(v *Value, read readDepth, verdict Truth) {
	if literal, ok := u.rewritten(v); ok && (read >= outline || (read == nullness && u.rewrites[literal].Reshapes && v.parts == nil)) {
		u.Literals[literal] = max(u.Literals[literal], verdict)
	}
}

// names returns the steps of the reference without positions.
func (r *Reference) names() []string {
	return slices.DeleteFunc(slices.Clone(r.Path), func(step string) bool {
		_, err := strconv.Atoi(step)
		return err == nil || step == "*"
	})
}

// readWritten accounts for a reference to nested blocks or to a whole resource, whose value the model leaves unknown.
func readWritten(w *walker, b *Block, names []string) {
	for _, field := range b.Arguments() {
		if len(names) == 0 || field.Name == names[0] {
			w.walk(field.Value, whole)
		}
	}
	for _, child := range b.Children() {
		if len(names) == 0 || child.Name == names[0] {
			readWritten(w, child, names[min(1, len(names)):])
		}
	}
}

// referenceUse says what becomes of the value of a reference.
type referenceUse uint8

const (
	// onlyEvaluated is a reference that has to stay valid, though its value may change.
	onlyEvaluated referenceUse = iota
	// deployed is a reference whose value goes into something that is deployed or checked.
	deployed
)

// readReference notes the parts that a reference names, or that lie inside what it hands on whole.
// Unless the value is deployed, only a part that is removed matters.
func (u *useSearch) readReference(r *Reference, read readDepth, use referenceUse) {
	if r == nil || u.parts[r.Instance.Declaration] == nil {
		return
	}
	named := strings.Join(append(r.names(), ""), ".")
	for _, part := range u.parts[r.Instance.Declaration] {
		switch path := part.Path + "."; {
		case !part.Removed && use == onlyEvaluated:
		case strings.HasPrefix(named, path) && part.Removed:
			u.Parts[part] = Yes
		case strings.HasPrefix(named, path), read == whole && strings.HasPrefix(path, named):
			u.Parts[part] = max(u.Parts[part], Maybe)
		}
	}
}

// visitOutput visits a part of an output. A resource's attribute is no use of a literal there: it shows what the API
// holds, however the argument is spelt.
func (u *useSearch) visitOutput(v *Value, read readDepth) bool {
	if v.reference == nil {
		u.readLiteral(v, read, Yes)
		if read == whole && v.hints != nil && v.hints.module != nil {
			u.outputs.walk(v.hints.module.outputs(), whole)
		}
		return true
	}
	u.readReference(v.reference, read, onlyEvaluated)
	u.outputAttributes.walk(v, read)
	// The keys and conditions that pick the attribute still count.
	for step := v.route; step != nil; step = step.previous {
		u.outputs.walk(step.within, pathOnly)
		u.outputs.walk(step.by, outline)
	}
	if v.operation != nil && v.operation.depth == pathOnly {
		u.outputs.walk(v.operation.args[0], pathOnly)
	}
	return false
}

// visitEvaluated looks only for references that would fail. Whatever reads the value is searched separately.
func (u *useSearch) visitEvaluated(v *Value, _ readDepth) bool {
	u.readReference(v.reference, pathOnly, onlyEvaluated)
	return true
}

// searchFaultyArgument takes one of the faultyArguments apart as the rules do, to find the sites at which each literal arrives.
func (u *useSearch) searchFaultyArgument(f Field) {
	v := f.Value
	if literal, ok := u.rewritten(v); ok {
		if u.rewrites[literal].Reshapes && v.marks&typedMark != 0 {
			u.Literals[literal] = Yes
		} else if !u.accepted[arrival{literal, f.site}] {
			u.Literals[literal] = max(u.Literals[literal], u.faultyVerdict)
		}
	}
	if v.reference != nil {
		u.faultyReads.walk(&Value{reference: v.reference}, whole)
	}
	encoded := v.operation != nil && v.operation.document != nil
	switch {
	case encoded:
		u.faultyReads.walkRoute(v.route)
	case v.parts == nil && len(v.candidates()) == 0 && !v.Known():
		u.faultyReads.walk(v, whole)
	default:
		u.faultyReads.walk(v, pathOnly)
	}
	switch {
	case encoded:
		u.searchFaultyArgument(f.JSON())
	case len(v.candidates()) > 0:
		for _, candidate := range f.candidateFields() {
			u.faultyReads.walkCondition(candidate.when)
			u.searchFaultyArgument(candidate)
		}
	case v.parts != nil:
		for _, member := range f.Members() {
			u.faultyReads.walkCondition(member.when)
			u.searchFaultyArgument(member)
			if member.Key != nil {
				u.searchFaultyArgument(member.KeyField())
			}
		}
	}
}
