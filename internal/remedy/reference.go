package remedy

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// MentionIn takes apart an argument that is written as a reference to one attribute. It returns the text before the attribute.
func MentionIn(field config.Field) (config.Mention, string, bool) {
	if !field.Whole() {
		return config.Mention{}, "", false
	}
	expr := field.Argument().Expr
	mention, ok := field.Block.Instance.Module.Mention(expr)
	owner, endsInAttribute := strings.CutSuffix(field.Block.Text(expr), "."+mention.Attribute)
	return mention, owner, ok && endsInAttribute
}

// OtherAttribute is a Fix that takes another attribute of the same resource. The keys are TYPE.ATTRIBUTE.
func OtherAttribute(instead map[string]string) func(config.Field, string) fix.Fix {
	return func(field config.Field, _ string) fix.Fix {
		mention, owner, ok := MentionIn(field)
		if !ok {
			return fix.Fix{}
		}
		attribute, listed := instead[mention.Resource.Type()+"."+mention.Attribute]
		if !listed {
			return fix.Fix{}
		}
		return fix.ReplaceIn(field, field.Argument().Expr.Range(), owner+"."+attribute)
	}
}
