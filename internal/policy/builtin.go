package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

const builtInPrefix = "/providers/microsoft.authorization/policydefinitions/"

// lookup is how a set names a member that the configuration does not define.
type lookup struct {
	byDisplayName bool
	text          string
}

type builtInMember struct {
	quoted string
	// givesParameters is set when the set's parameters are computed from the member's.
	givesParameters bool
}

// builtInMembers are a set's members whose parameters only Azure knows.
type builtInMembers struct {
	byLookup map[lookup]builtInMember
	// complete is set when there are no others.
	complete bool
}

func (p *Policy) builtInMembers() builtInMembers {
	members := builtInMembers{byLookup: map[lookup]builtInMember{}, complete: true}
	for _, block := range p.Blocks(MemberBlock) {
		id := block.Field("policy_definition_id")
		written, _ := id.Text()
		if name, isBuiltIn := strings.CutPrefix(strings.ToLower(written), builtInPrefix); isBuiltIn {
			members.byLookup[lookup{text: name}] = builtInMember{quoted: id.Quote(name)}
		} else if reference := id.Reference(); reference != nil {
			members.add(reference.Instance, builtInMember{})
		}
	}
	for _, definition := range p.definitionsBehindParameters() {
		members.add(definition, builtInMember{givesParameters: true})
	}
	return members
}

func (m *builtInMembers) add(definition *config.Instance, member builtInMember) {
	if definition.Managed() || !isDefinition(definition) {
		return
	}
	argument := lookupOf(definition)
	text, known := argument.Text()
	if m.complete = m.complete && known && definition.Presence == config.Present; known {
		member.quoted = argument.Quote(text)
		m.byLookup[lookup{argument.Name != "name", strings.ToLower(text)}] = member
	}
}

// lookupOf returns the argument by which a data source finds a definition.
func lookupOf(definition *config.Instance) config.Field {
	if name := definition.Field("name"); !name.IsNull() {
		return name
	}
	return definition.Field("display_name")
}

// MemberChoices returns the values by which a set's members are chosen: their IDs, and the names that they are looked up by.
func (p *Policy) MemberChoices() []*config.Value {
	var choices []*config.Value
	for _, member := range p.Blocks(MemberBlock) {
		choices = append(choices, member.Field("policy_definition_id").Value)
	}
	for _, definition := range p.definitionsBehindParameters() {
		choices = append(choices, lookupOf(definition).Value)
	}
	return choices
}

// notIn returns the members that give parameters and that another set is certain to lack, ready for a message.
func (m builtInMembers) notIn(other builtInMembers) []string {
	var quoted []string
	lookups := slices.Collect(maps.Keys(other.byLookup))
	for key, member := range m.byLookup {
		// One definition may be looked up by its name on one side, and by its display name on the other.
		mayBeIt := func(theirs lookup) bool {
			_, matched := m.byLookup[theirs]
			return theirs == key || (!matched && theirs.byDisplayName != key.byDisplayName)
		}
		if member.givesParameters && m.complete && other.complete && !slices.ContainsFunc(lookups, mayBeIt) {
			quoted = append(quoted, member.quoted)
		}
	}
	slices.Sort(quoted)
	return quoted
}
