package remedy

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

// DurationAdvice says how to write a duration in seconds, with both readings where it has two.
func DurationAdvice(span stored.Span, field config.Field, seconds string) string {
	written, _ := field.Text()
	switch d, inDoubt := span.OtherReading(written); {
	case MayBeTyped(field):
		return "if it counts seconds, " + Converting(`"${VALUE}s"`)(field, seconds)
	case !field.MayQuote(seconds):
		return "write it in that form"
	case inDoubt:
		return write(field, seconds) + " if it means " + d.Unit + ", or " + field.Quote(d.Other) + " if it means " + d.OtherUnit
	}
	return write(field, seconds)
}

// DurationFix takes a bare number for seconds, which is likely. Between minutes and months it does not
// choose: the wrong choice lets the apply succeed, and data expire within the hour.
func DurationFix(span stored.Span, field config.Field, seconds string) fix.Fix {
	written, _ := field.Text()
	_, inDoubt := span.OtherReading(written)
	if inDoubt && !stored.IsDecimal(written) {
		return fix.Fix{}
	}
	return Respell(field, seconds).UnsafeIf(inDoubt)
}
