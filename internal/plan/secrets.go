package plan

import (
	"slices"
	"strings"
)

// shortestSecret keeps a sensitive "1" or "on" from hiding each equal value in the plan.
const shortestSecret = 3

// IsSecret reports whether the plan marks a text as sensitive anywhere. A value loses its mark when
// a provider copies it, as from tags to tags_all, or reads it back in another resource.
func (p *Plan) IsSecret(text string) bool {
	if p.secrets == nil {
		p.secrets = map[string]bool{}
		for _, variable := range p.Variables {
			p.noteSecrets(variable)
		}
		for _, c := range p.Changes {
			p.noteSecrets(c.Before, c.After)
			if c.Drift != nil {
				p.noteSecrets(c.Drift.Before)
			}
		}
	}
	// A secret may come back in another case, or as one part of a path or a list.
	text = strings.ToLower(text)
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ,:/@="`, r) })
	return p.secrets[text] || slices.ContainsFunc(parts, func(part string) bool { return p.secrets[part] })
}

func (p *Plan) noteSecrets(values ...*Value) {
	for _, value := range values {
		value.Any(func(part *Value) bool {
			if part.Sensitive && part.Kind != Bool && len(part.Text) >= shortestSecret {
				p.secrets[strings.ToLower(part.Text)] = true
			}
			return false
		})
	}
}
