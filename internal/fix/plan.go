package fix

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// maxChangedBytes keeps the changed files of one pass within the 4 MiB that TFLint takes in one message.
const maxChangedBytes = 4<<20 - 64<<10

// Request is the fix of one finding. Plan withdraws the fix if it cannot be made.
type Request struct {
	// File holds the finding. TFLint's --filter goes by it, so the edits have to be there too.
	File string
	Fix  Fix
}

// Planner merges the fixes of one pass.
type Planner struct {
	Tree        *config.Tree
	AllowUnsafe bool
	// Proposals are all fixes that the rules have offered for Tree, also those of findings that are not reported.
	Proposals []Proposal
	// Propose runs the rules on another tree.
	Propose func(*config.Tree) []Proposal
}

// Plan withdraws the fixes that are not allowed, that would change more than was reported, or that collide.
func (p Planner) Plan(requests []*Request) {
	withdraw(requests, func(r *Request, e edit) bool {
		file := p.Tree.Root.Files[r.File]
		return (r.Fix.unsafe && !p.AllowUnsafe) || e.place.Filename != r.File || file == nil || len(file.Bytes) > maxChangedBytes
	})
	p.withdrawPartial(requests)
	p.withdrawUnproved(requests)
	withdrawCollisions(requests)
}

func withdraw(requests []*Request, unfit func(*Request, edit) bool) {
	for _, r := range requests {
		if slices.ContainsFunc(r.Fix.edits, func(e edit) bool { return unfit(r, e) }) {
			r.Fix = Fix{}
		}
	}
}

func editsOf(requests []*Request) []edit {
	var edits []edit
	for _, r := range requests {
		edits = append(edits, r.Fix.edits...)
	}
	return edits
}

// withdrawPartial guards the instances, and the members of a dynamic block, that did not ask for an edit of their text.
func (p Planner) withdrawPartial(requests []*Request) {
	askers := map[change]map[*config.Block]bool{}
	for _, e := range editsOf(requests) {
		if e.owner != nil {
			if askers[e.change] == nil {
				askers[e.change] = map[*config.Block]bool{}
			}
			askers[e.change][e.owner] = true
		}
	}
	unanimous := map[change]bool{}
	withdraw(requests, func(_ *Request, e edit) bool {
		if e.owner == nil || (e.action == addToLifecycle && p.AllowUnsafe) {
			return false
		}
		if _, counted := unanimous[e.change]; !counted {
			unanimous[e.change] = len(askers[e.change]) == len(e.owner.Copies())
		}
		return !unanimous[e.change]
	})
}

// withdrawUnproved takes every edit through the gate.
func (p Planner) withdrawUnproved(requests []*Request) {
	edits := editsOf(requests)
	if len(edits) == 0 {
		return
	}
	least := safe
	if p.AllowUnsafe {
		least = unsafe
	}
	g := newGate(p, edits)
	verdicts := map[change]verdict{}
	withdraw(requests, func(_ *Request, e edit) bool {
		if _, judged := verdicts[e.change]; !judged {
			verdicts[e.change] = g.judge(e)
		}
		return verdicts[e.change] < least
	})
}

// withdrawCollisions drops both of two edits that disagree about one range, and the inner or later of two
// that overlap. TFLint runs another pass after any change, which takes up what is left.
func withdrawCollisions(requests []*Request) {
	var changes []change
	for _, e := range editsOf(requests) {
		changes = append(changes, e.change)
	}
	slices.SortFunc(changes, func(a, b change) int {
		return cmp.Or(cmp.Compare(a.place.Filename, b.place.Filename), a.place.Start.Byte-b.place.Start.Byte,
			b.place.End.Byte-a.place.End.Byte, cmp.Compare(a.text, b.text))
	})
	colliding := map[change]bool{}
	var last change
	for _, c := range slices.Compact(changes) {
		switch {
		case c.place.Empty() && c.place.Start.Byte == last.place.Start.Byte:
		case c.place.Filename != last.place.Filename || c.place.Start.Byte >= last.place.End.Byte:
			last = c
		case c.place == last.place:
			colliding[c], colliding[last] = true, true
		default:
			colliding[c] = true
		}
	}
	withdraw(requests, func(_ *Request, e edit) bool { return colliding[e.change] })
}

// Apply returns the new text of each file that the planned fixes change. It withdraws
// the fixes of a file whose new text does not parse, or does not fit into this pass.
func (p Planner) Apply(requests []*Request) map[string][]byte {
	byFile := map[string][]edit{}
	made := map[change]bool{}
	for _, e := range editsOf(requests) {
		if !made[e.change] {
			made[e.change] = true
			byFile[e.place.Filename] = append(byFile[e.place.Filename], e)
		}
	}
	changed := map[string][]byte{}
	room := maxChangedBytes
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		text, ok := render(p.Tree.Root.Files[name].Bytes, byFile[name])
		if ok && !syntax.IsJSON(name) {
			text = hclwrite.Format(text)
		}
		if size := len(name) + len(text); ok && size <= room && !syntax.Parse(name, text).Broken {
			changed[name], room = text, room-size
		}
	}
	withdraw(requests, func(r *Request, _ edit) bool { return changed[r.File] == nil })
	return changed
}
