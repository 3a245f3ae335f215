package policy

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Deciders says who decides which parameters a policy has, as a message names them.
type Deciders string

// WrittenOut is for parameters whose names stand in the configuration or in a data file.
const (
	WrittenOut Deciders = ""
	Members    Deciders = "members"
	Callers    Deciders = "callers"
)

// Deciders returns who decides the names of the parameters.
func (p *Policy) Deciders() Deciders {
	if len(p.definitionsBehindParameters()) > 0 {
		return Members
	}
	// An input that goes into a text of JSON fills in values, as far as can be told.
	document := p.Parameters.Root
	function, _ := p.Parameters.Argument.Function()
	if document.IsMap() && (function == config.TemplateFunction || document.DataFile() != "") {
		return WrittenOut
	}
	if document.FromInput() || slices.ContainsFunc(document.Members(), func(m config.Field) bool { return m.Key != nil && m.Key.FromInput() }) {
		return Callers
	}
	return WrittenOut
}

// definitionsBehindParameters returns the resources and data sources of definitions that the parameters' names come from.
func (p *Policy) definitionsBehindParameters() []*config.Instance {
	var definitions []*config.Instance
	for _, ingredient := range p.Parameters.Root.KeyIngredients() {
		if ingredient.Reference != nil && isDefinition(ingredient.Reference.Instance) {
			definitions = append(definitions, ingredient.Reference.Instance)
		}
	}
	return definitions
}

// isDefinition also takes the data sources azurerm_policy_definition and azurerm_policy_definition_built_in.
func isDefinition(instance *config.Instance) bool {
	return strings.HasPrefix(instance.Type(), DefinitionTypes[0])
}
