// Package policy reads Azure Policy definitions, sets and assignments from a module tree,
// and what their parameters were before: at a git revision, or in a state.
package policy

import (
	"path"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// MemberBlock is the block that makes a definition a member of a set.
const MemberBlock = "policy_definition_reference"

// The resource types. A policy is a definition or a set.
var (
	DefinitionTypes = []string{"azurerm_policy_definition"}
	SetTypes        = []string{"azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"}
	Types           = []string{"azurerm_policy_definition", "azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"}
	AssignmentTypes = []string{
		"azurerm_management_group_policy_assignment", "azurerm_subscription_policy_assignment",
		"azurerm_resource_group_policy_assignment", "azurerm_resource_policy_assignment", "azurerm_policy_assignment",
	}
)

// Policy is one instance of a definition or a set.
type Policy struct {
	*config.Instance
	Parameters Document
}

// IsSet tells a set from a definition.
func (p *Policy) IsSet() bool { return slices.Contains(SetTypes, p.Type()) }

// Declared returns a parameter by its name.
func (p *Policy) Declared(name string) (Parameter, bool) {
	entry, found := p.Parameters.find(name)
	return Parameter{entry}, found
}

// Declarations returns the parameters that can be seen.
func (p *Policy) Declarations() []Parameter {
	parameters := make([]Parameter, len(p.Parameters.Entries))
	for i, entry := range p.Parameters.Entries {
		parameters[i] = Parameter{entry}
	}
	return parameters
}

// scope is where a policy is stored.
type scope struct {
	inGroup config.Truth
	// group is the management group's name in lower case, or "" if it is not known.
	group string
}

// groupArguments name a policy's management group. The second was removed in azurerm 3.0.0.
var groupArguments = []string{"management_group_id", "management_group_name"}

// groupScope takes the ID or the name of a management group.
func groupScope(group string) scope {
	if group == "" {
		return scope{inGroup: config.No}
	}
	return scope{inGroup: config.Yes, group: strings.ToLower(path.Base(group))}
}

func (p *Policy) scope() scope {
	for _, name := range groupArguments {
		argument := p.Field(name)
		if group, known := argument.Text(); known {
			return groupScope(group)
		}
		if !argument.IsNull() {
			return scope{inGroup: argument.IsSet()}
		}
	}
	return groupScope("")
}

func (s scope) mayBe(other scope) bool {
	if s.inGroup != other.inGroup {
		return s.inGroup == config.Maybe || other.inGroup == config.Maybe
	}
	return s.group == "" || other.group == "" || s.group == other.group
}

// azureName identifies a policy within a scope. Definitions and sets do not share names.
type azureName struct {
	set  bool
	name config.Identity
}

func named(set bool, name string) azureName {
	return azureName{set, config.TextIdentity(strings.ToLower(name))}
}

func (p *Policy) azureName() azureName {
	argument := p.Field("name")
	if name, known := argument.Text(); known {
		return named(p.IsSet(), name)
	}
	return azureName{p.IsSet(), argument.Identity()}
}

// nameKind says how much is known of a policy's name.
type nameKind uint8

const (
	knownName nameKind = iota
	// nameFromVariables is computed from unknown variables, and can be compared only with another such name.
	nameFromVariables
	unpredictableName
)

func (p *Policy) nameKind() nameKind {
	switch name := p.Field("name"); {
	case name.Known():
		return knownName
	case name.Repeatable():
		return nameFromVariables
	}
	return unpredictableName
}
