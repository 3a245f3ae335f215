package language

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

// The rows of converge_unknown_instance_key.
var (
	ComputedKeys = &lint.Pitfall{
		Fault: "the keys of `for_each` come from an id of a managed resource", Effect: lint.SecondApply, Evidence: row.TerraformRepo.Issue(29924),
	}
	ComputedCount = &lint.Pitfall{
		Fault: "`count` or OpenTofu's `enabled` depends on an id of a managed resource", Effect: lint.SecondApply,
		Evidence: "https://github.com/oracle-terraform-modules/terraform-oci-oke/issues/883",
	}
	ImpureKeys = &lint.Pitfall{
		Fault: "`count`, `enabled` or the keys of `for_each` come from `timestamp()`, `uuid()` or `bcrypt()`", Effect: lint.PlanFails,
		Evidence: row.TerraformRepo.Issue(29052),
	}
)
