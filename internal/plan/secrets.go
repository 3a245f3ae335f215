package plan

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// shortestSecret keeps a sensitive "1" or "on" from hiding each equal value in the plan.
	shortestSecret = 3
	// A secret of shortestInside bytes or more is looked for inside words too, in texts up to the length that a message may quote.
	shortestInside, longestSearched = 6, 256
)

// IsSecret reports whether the plan marks a text, or a part of it, as sensitive anywhere. A value loses its mark when
// a provider copies it, as from tags to tags_all, or reads it back in another resource.
func (p *Plan) IsSecret(text string) bool {
	if p.secrets == nil {
		p.secrets, p.secretLengths = map[string]bool{}, map[int]bool{}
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
	// A secret may come back in another case, or as a part of another text.
	text = strings.ToLower(text)
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if p.secrets[text] || slices.ContainsFunc(words, func(word string) bool { return p.secrets[word] }) {
		return true
	}
	for length := range p.secretLengths {
		for end := length; end <= min(len(text), longestSearched); end++ {
			if p.secrets[text[end-length:end]] {
				return true
			}
		}
	}
	return false
}

func (p *Plan) noteSecrets(values ...*Value) {
	for _, value := range values {
		value.Any(func(part *Value) bool {
			if part.Sensitive && part.Kind != Bool && len(part.Text) >= shortestSecret {
				secret := strings.ToLower(part.Text)
				if p.secrets[secret] = true; len(secret) >= shortestInside && len(secret) <= longestSearched {
					p.secretLengths[len(secret)] = true
				}
			}
			return false
		})
	}
}
