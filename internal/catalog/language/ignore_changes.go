package language

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// The rows of converge_ineffective_ignore_changes.
var (
	DottedKey   = &lint.Pitfall{Fault: "`tags.Owner` for `tags[\"Owner\"]`", Effect: lint.Diff, Evidence: row.TerraformRepo.Source("terraform/node_resource_abstract_instance.go#L1478-L1485")}
	WildcardKey = &lint.Pitfall{Fault: "a wildcard in a map's key", Effect: lint.Diff, Evidence: row.TerraformRepo.Issue(5666)}
	MiscasedKey = &lint.Pitfall{Fault: "a key in another case than the map has it", Effect: lint.Diff, Evidence: row.TerraformRepo.Source("terraform/node_resource_abstract_instance.go#L1478-L1485")}
)
