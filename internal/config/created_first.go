package config

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// FlagSource says whether a resource is created before it is destroyed, and whose create_before_destroy makes it so.
type FlagSource struct {
	Truth   Truth
	Flagged *Resource
}

// CreatedFirst records how create_before_destroy spreads from a resource to everything that the resource depends on.
type CreatedFirst map[node]FlagSource

// node is a block, local or variable in one instance of a module.
type node struct {
	module  *Module
	address string
}

// CreatedFirst follows every create_before_destroy through the tree.
func (t *Tree) CreatedFirst() CreatedFirst {
	type visit struct {
		node
		FlagSource
	}
	var queue []visit
	for _, resource := range t.ResourcesWhere(func(d *syntax.Declaration) bool { return syntax.FirstBlock(d.Body, "lifecycle") != nil }) {
		if resource.Managed() && resource.LifecycleFlag("create_before_destroy") {
			queue = append(queue, visit{node{resource.Module, resource.Declaration.Address}, FlagSource{Yes, resource}})
		}
	}
	reached := CreatedFirst{}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		// The search does not follow an output into its module, so all that it reaches from here is uncertain.
		if strings.HasPrefix(at.address, "module.") {
			at.Truth = Maybe
		}
		if reached[at.node].Truth < at.Truth {
			reached[at.node] = at.FlagSource
			for _, next := range at.dependencies() {
				queue = append(queue, visit{next, at.FlagSource})
			}
		}
	}
	return reached
}

// dependencies returns what the node depends on directly. A variable leads into the calling module.
func (n node) dependencies() []node {
	module, addresses := n.module, n.module.namedBy(n.address)
	if name, isVariable := strings.CutPrefix(n.address, "var."); isVariable && module.Call != nil {
		if argument := module.Call.Declaration.Body.Attributes[name]; argument != nil {
			module, addresses = module.Call.Module, addressesOf(argument)
		}
	}
	nodes := make([]node, len(addresses))
	for i, address := range addresses {
		nodes[i] = node{module, address}
	}
	return nodes
}

// Of says whether a resource has or inherits create_before_destroy.
func (c CreatedFirst) Of(r *Resource) FlagSource {
	source := c[node{r.Module, r.Declaration.Address}]
	for call := r.Module.Call; call != nil && source.Truth == No; call = call.Module.Call {
		source = c[node{call.Module, call.Declaration.Address}]
	}
	return source
}
