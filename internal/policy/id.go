package policy

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

const (
	groupPrefix   = "/providers/microsoft.management/managementgroups/"
	authorization = "/providers/microsoft.authorization/"
)

// withID finds a policy by an ID that is put together by hand. That works only in a management group:
// the configuration does not say which subscription a policy is in.
func (c *Index) withID(id *config.Value) *Policy {
	text, unknown := withPlaceholders(id)
	group, rest, _ := strings.Cut(strings.ToLower(text), authorization)
	kind, name, _ := strings.Cut(rest, "/")
	key := named(kind == "policysetdefinitions", name)
	if name == placeholder {
		key.name, unknown = unknown[len(unknown)-1].Identity(), unknown[:len(unknown)-1]
	}
	found := slices.DeleteFunc(slices.Clone(c.byName[key]), func(p *Policy) bool {
		if group == placeholder && len(unknown) == 1 {
			return p.Field(groupArguments[0]).Identity() != unknown[0].Identity()
		}
		return len(unknown) > 0 || !strings.HasPrefix(group, groupPrefix) || p.scope() != groupScope(group)
	})
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// placeholder stands for a part of a template that is not known.
const placeholder = "\x00"

// withPlaceholders returns the text of a value, and the unknown parts that the placeholders in it stand for.
func withPlaceholders(v *config.Value) (string, []*config.Value) {
	function, parts := v.Function()
	if text, known := v.Text(); known || function != config.TemplateFunction {
		return strings.ReplaceAll(text, placeholder, " "), nil
	}
	var text strings.Builder
	var unknown []*config.Value
	for _, part := range parts {
		content, known := part.Text()
		if content = strings.ReplaceAll(content, placeholder, " "); !known {
			content, unknown = placeholder, append(unknown, part)
		}
		text.WriteString(content)
	}
	return text.String(), unknown
}
