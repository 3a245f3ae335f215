package plan

import (
	"cmp"
	"slices"
	"strings"
)

// Traits are what an element of a list is recognised by: each text in it, together with the names that lead there.
type Traits map[trait]bool

type trait struct {
	path, text string
	// loose is set if the text stands for all its spellings.
	loose bool
}

// Add notes a text at a path, which has a dot before each name and no positions.
func (t Traits) Add(path, text string) {
	// Providers store these in the place of null.
	if text != "" && text != "0" && text != "false" {
		t[trait{path, text, false}], t[trait{path, anySpelling(text), true}] = true, true
	}
}

// Within reports whether the other traits have each of these, in some spelling.
func (t Traits) Within(other Traits) bool {
	for own := range t {
		if own.loose && !other[own] {
			return false
		}
	}
	return true
}

// Traits returns those of the value.
func (v *Value) Traits() Traits {
	traits := Traits{}
	v.addTraits(traits, "")
	return traits
}

func (v *Value) addTraits(traits Traits, path string) {
	traits.Add(path, v.Text)
	for _, m := range v.Members {
		if v.Kind == Object {
			m.addTraits(traits, path+"."+m.Key)
		} else {
			m.addTraits(traits, path)
		}
	}
}

// ElementTraits returns the traits of each element of a list.
func (v *Value) ElementTraits() []Traits {
	all := make([]Traits, len(v.Members))
	for i, element := range v.Members {
		all[i] = element.Traits()
	}
	return all
}

func (t Traits) signature() string {
	var texts []string
	for own := range t {
		if !own.loose {
			texts = append(texts, own.path+"\x00"+own.text)
		}
	}
	slices.Sort(texts)
	return strings.Join(texts, "\x00")
}

// mostHolders is how many elements may share a trait that is still used to find partners. It keeps the pairing linear.
const mostHolders = 16

// Pair returns, for each element on the right, the position of the one on the left that it stands for, or Absent.
// A set's order follows from its content, so elements are paired by what they have in common and not by position.
func Pair(left, right []Traits) []int {
	p := pairing{left: left, right: right, partners: slices.Repeat([]int{Absent}, len(right)), taken: make([]bool, len(left))}
	p.pairEqual()
	p.pairSimilar()
	p.pairRest()
	return p.partners
}

type pairing struct {
	left, right []Traits
	partners    []int
	taken       []bool
}

func (p *pairing) join(left, right int) { p.partners[right], p.taken[left] = left, true }

// free returns the positions that have no partner yet.
func (p *pairing) free() (left, right []int) {
	for i, taken := range p.taken {
		if !taken {
			left = append(left, i)
		}
	}
	for i, partner := range p.partners {
		if partner == Absent {
			right = append(right, i)
		}
	}
	return left, right
}

func (p *pairing) pairEqual() {
	waiting := map[string][]int{}
	for i, traits := range p.left {
		signature := traits.signature()
		waiting[signature] = append(waiting[signature], i)
	}
	for i, traits := range p.right {
		if signature := traits.signature(); len(waiting[signature]) > 0 {
			p.join(waiting[signature][0], i)
			waiting[signature] = waiting[signature][1:]
		}
	}
}

// pairSimilar pairs elements that share at least half of the traits of the smaller one, those with the most in common first.
func (p *pairing) pairSimilar() {
	left, right := p.free()
	holders := map[trait][]int{}
	for _, i := range left {
		for own := range p.left[i] {
			holders[own] = append(holders[own], i)
		}
	}
	type match struct{ left, right, shared, unshared int }
	var matches []match
	for _, i := range right {
		candidates := map[int]bool{i: i < len(p.left) && !p.taken[i]}
		for own := range p.right[i] {
			if len(holders[own]) <= mostHolders {
				for _, holder := range holders[own] {
					candidates[holder] = true
				}
			}
		}
		for candidate, isFree := range candidates {
			if !isFree {
				continue
			}
			smaller, larger := p.left[candidate], p.right[i]
			if len(smaller) > len(larger) {
				smaller, larger = larger, smaller
			}
			if shared := smaller.sharedWith(larger); shared > 0 && 2*shared >= len(smaller) {
				matches = append(matches, match{candidate, i, shared, len(smaller) - shared})
			}
		}
	}
	distance := func(m match) int { return max(m.left-m.right, m.right-m.left) }
	slices.SortFunc(matches, func(a, b match) int {
		return cmp.Or(a.unshared-b.unshared, b.shared-a.shared, distance(a)-distance(b), a.right-b.right, a.left-b.left)
	})
	for _, m := range matches {
		if !p.taken[m.left] && p.partners[m.right] == Absent {
			p.join(m.left, m.right)
		}
	}
}

func (t Traits) sharedWith(other Traits) int {
	shared := 0
	for own := range t {
		if other[own] {
			shared++
		}
	}
	return shared
}

// pairRest pairs in their order the elements of which nothing is known, and then the last one on each side.
func (p *pairing) pairRest() {
	left, right := p.free()
	p.joinInOrder(left, slices.DeleteFunc(right, func(i int) bool { return len(p.right[i]) > 0 }))
	left, right = p.free()
	p.joinInOrder(slices.DeleteFunc(left, func(i int) bool { return len(p.left[i]) > 0 }), right)
	if left, right = p.free(); len(left) == 1 && len(right) == 1 {
		p.joinInOrder(left, right)
	}
}

func (p *pairing) joinInOrder(left, right []int) {
	for i := range min(len(left), len(right)) {
		p.join(left[i], right[i])
	}
}
