package language

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// The rows of converge_invalid_trigger.
var (
	UnindexedTrigger = &lint.Pitfall{Fault: "an attribute of a repeated resource, with no index", Effect: lint.PlanFails, Evidence: row.TerraformRepo.Source("terraform/eval_context_builtin.go#L399")}
	AbsentTrigger    = &lint.Pitfall{Fault: "an instance that does not exist", Effect: lint.PlanFails, Evidence: row.TerraformRepo.Source("terraform/eval_context_builtin.go#L399")}
	ComputedTrigger  = &lint.Pitfall{
		Fault: "a splat, or an index computed from `count.index` or `each.key`", Effect: lint.PlanFails,
		Evidence: row.TerraformRepo.Source("terraform/evaluate_triggers.go#L69-L107"),
	}
)
