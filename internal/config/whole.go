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

// noteDecision keeps a value that decides which members a collection has, or which instances a block has.
func (t *Tree) noteDecision(v *Value) {
	if v.operation != nil {
		t.decisions = append(t.decisions, v)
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
	decided := map[*Value]bool{}
	var visitDecision func(*Value)
	visitDecision = func(v *Value) {
		if decided[v] {
			return
		}
		decided[v] = true
		if literal, written := v.Literal(); written {
			needed[literal.Range] = true
		}
		_, args := v.op()
		for _, arg := range args {
			visitDecision(arg)
		}
	}
	for _, decision := range t.decisions {
		visitDecision(decision)
	}
	return needed
}
