package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

// duration is an argument that the provider sends as it is written, to a field of the type google.protobuf.Duration.
func duration(s stored.Span, resourceType, path, evidence string) row.Rewritten {
	fault := map[stored.Span]string{stored.MayLastMonths: "not in seconds; `m` may be months", stored.NeverMonths: "not in seconds"}[s]
	return row.Rewritten{
		Pitfall: lint.Pitfall{Types: []string{resourceType}, Path: path, Fault: fault, Effect: lint.ApplyFails, Evidence: evidence},
		Stored:  stored.InSeconds, Reason: `is not a number of seconds followed by "s", the only form that Google takes`,
		Advise: func(field config.Field, seconds string) string { return remedy.DurationAdvice(s, field, seconds) },
		Fix:    func(field config.Field, seconds string) fix.Fix { return remedy.DurationFix(s, field, seconds) },
	}
}
