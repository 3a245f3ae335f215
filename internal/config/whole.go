package config

import "github.com/hashicorp/hcl/v2"

// allOrNothing are the functions, besides try and can, whose whole result Terraform leaves unknown if one member of a collection is.
var allOrNothing = []string{"compact", "distinct", "lookup", "matchkeys", "setproduct", "setunion", "sort", "toset"}

func (t *Tree) noteReadWhole(values ...*Value) {
	for _, v := range values {
		if v.parts != nil && len(v.parts.members) > 0 {
			t.readWhole = append(t.readWhole, v.parts)
		}
	}
}

// NeededInPlan returns the literals that have to be known in the plan, because other values, such as the keys of a
// for_each, would otherwise be unknown too. It covers only what has been evaluated so far.
func (t *Tree) NeededInPlan() map[hcl.Range]bool {
	needed, seen := map[hcl.Range]bool{}, map[*collection]bool{}
	var visit func(*collection)
	visit = func(parts *collection) {
		if parts == nil || seen[parts] {
			return
		}
		seen[parts] = true
		for _, m := range parts.members {
			if literal, written := m.value.Literal(); written {
				needed[literal.Range] = true
			}
			visit(m.value.parts)
		}
	}
	for _, parts := range t.readWhole {
		visit(parts)
	}
	return needed
}
