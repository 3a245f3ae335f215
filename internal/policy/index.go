package policy

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// Index is the policies of a tree.
type Index struct {
	Policies []*Policy

	byInstance map[*config.Instance]*Policy
	byName     map[azureName][]*Policy
	addresses  map[string]bool
	// assignments are by their target, and members by their set. Both are filled on first use.
	assignments, members map[*Policy][]Binding
}

// Read returns the policies of a tree.
func Read(tree *config.Tree) *Index {
	c := &Index{byInstance: map[*config.Instance]*Policy{}, byName: map[azureName][]*Policy{}, addresses: map[string]bool{}, members: map[*Policy][]Binding{}}
	for _, instance := range tree.Instances(Types...) {
		p := &Policy{Instance: instance, Parameters: readDocument(instance.Field("parameters"))}
		c.Policies, c.byInstance[instance] = append(c.Policies, p), p
		if name := p.azureName(); p.Presence != config.SwitchedOff {
			c.byName[name], c.addresses[p.Address()] = append(c.byName[name], p), true
		}
	}
	return c
}

// Binding is an assignment, or a member of a set: it points to a policy and gives its parameters values.
type Binding struct {
	*config.Block
	Values Document
	// Target is nil unless it is certain which of the tree's policies is meant.
	Target *Policy
	// Set is the policy that a member belongs to, and nil for an assignment.
	Set *Policy
}

// Decided reports whether the binding can be checked against its target. It cannot if the inputs switch off either of
// the two, and also decide the binding's values or the target's parameters.
func (b Binding) Decided() bool {
	if b.Target == nil {
		return false
	}
	switchedOff := b.Presence == config.SwitchedOff || b.Target.Presence == config.SwitchedOff
	return !switchedOff || (!b.Values.Root.FromInput() && !b.Target.Parameters.Root.FromInput())
}

// Given returns the value that the binding gives a parameter, and whether it gives one.
func (b Binding) Given(name string) (config.Field, config.Truth) {
	entry, found := b.Values.find(name)
	switch {
	case found && entry.Certain():
		return Get(entry.Field, "value"), config.Yes
	case found || !b.Values.Complete:
		return config.Field{}, config.Maybe
	}
	return config.Field{}, config.No
}

// Assignment reads an instance of one of AssignmentTypes.
func (c *Index) Assignment(instance *config.Instance) Binding {
	return Binding{Block: &instance.Block, Values: readDocument(instance.Field("parameters")), Target: c.target(&instance.Block)}
}

// Members returns the members of a set, also those that the inputs switch off.
func (c *Index) Members(set *Policy) []Binding {
	members, read := c.members[set]
	if read {
		return members
	}
	for _, block := range set.AllBlocks(MemberBlock) {
		values := readDocument(block.Field("parameter_values"))
		// Before azurerm 3.0.0 the values could be a map of strings instead.
		values.Complete = values.Complete && block.Field("parameters").IsNull()
		members = append(members, Binding{Block: block, Values: values, Target: c.target(block), Set: set})
	}
	c.members[set] = members
	return members
}

func (c *Index) assignmentsOf(p *Policy) []Binding {
	if c.assignments == nil {
		c.assignments = map[*Policy][]Binding{}
		for _, instance := range p.Module.Tree().Instances(AssignmentTypes...) {
			assignment := c.Assignment(instance)
			c.assignments[assignment.Target] = append(c.assignments[assignment.Target], assignment)
		}
	}
	return c.assignments[p]
}

// Bindings returns all assignments and members.
func (c *Index) Bindings(tree *config.Tree) []Binding {
	var bindings []Binding
	for _, instance := range tree.Instances(AssignmentTypes...) {
		bindings = append(bindings, c.Assignment(instance))
	}
	for _, p := range c.Policies {
		bindings = append(bindings, c.Members(p)...)
	}
	return bindings
}

func (c *Index) target(block *config.Block) *Policy {
	id := block.Field("policy_definition_id")
	for reference := id.Reference(); reference != nil; reference = reference.Earlier {
		if p := c.byInstance[reference.Instance]; p != nil && reference.Attribute() == "id" {
			return p
		}
	}
	return c.withID(id.Value)
}
