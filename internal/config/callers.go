package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
)

// AlwaysPasses reports whether each of the root's calls of the linted module sets a variable, so that its default is never used.
func (r *Root) AlwaysPasses(variable string) bool {
	for _, f := range r.module.subtree() {
		for _, call := range f.calls {
			if call.Body.Attributes[variable] == nil && slices.ContainsFunc(f.children[call], r.isLinted) {
				return false
			}
		}
	}
	return true
}

func (r *Root) isLinted(f *folder) bool { return slices.Contains(r.calls, f.Dir) }

// Arguments returns, for each instance of the linted module that the root has, what its call gives a variable.
func (r *Root) Arguments() []func(variable string) *Input {
	var all []func(string) *Input
	for _, called := range r.module.tree.modules(r.isLinted) {
		if called.Presence != SwitchedOff {
			all = append(all, func(variable string) *Input {
				if called.Call.body.Attributes[variable] == nil {
					return nil
				}
				return newInput(called.Call.Field(variable).Value, hcl.Range{})
			})
		}
	}
	return all
}

// CreatedFirstInCallers says whether a resource of the linted module inherits create_before_destroy from a module that calls it.
func (t *Tree) CreatedFirstInCallers(address string) Truth {
	roots, inherits := t.rootsOf(t.deployment), No
	for _, root := range roots.all {
		if root.calls == nil {
			continue
		}
		caller := root.module.tree
		if roots.createdFirst[caller] == nil {
			roots.createdFirst[caller] = caller.CreatedFirst()
		}
		if len(roots.createdFirst[caller]) == 0 {
			continue
		}
		for _, called := range caller.modules(root.isLinted) {
			if resource := called.Resource(address); resource != nil {
				inherits = max(inherits, roots.createdFirst[caller].Of(resource).Truth)
			}
		}
	}
	return inherits
}
