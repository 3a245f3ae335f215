package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// ImpureDefaultTag has a check of its own in converge_impure_function.
var ImpureDefaultTag = &lint.Pitfall{
	Fault: "the aws provider's `default_tags` are impure", Effect: lint.ApplyFails, Evidence: Repo.Issue(40065),
}
