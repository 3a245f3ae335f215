package policy

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Use is a call of parameters() in a definition's rule, or in the values that a set gives its members.
type Use struct {
	// Field is the string that holds the call.
	config.Field
	Name string
	// Escaped is set for a string that starts with "[[", which Azure does not evaluate.
	Escaped bool
}

// Uses are the calls that can be seen.
type Uses struct {
	All []Use
	// Complete is set when there are no others.
	Complete bool
}

// embeddedTemplate leads to the template that deployIfNotExists deploys, which has parameters of its own.
var embeddedTemplate = []string{"then", "details", "deployment", "properties", "template"}

// Uses returns where a policy reads its parameters.
func (c *Index) Uses(p *Policy) Uses {
	if !p.IsSet() {
		rule := p.Field("policy_rule").JSON()
		uses := Uses{Complete: rule.IsMap()}
		uses.scan(rule, embeddedTemplate)
		return uses
	}
	members := c.Members(p)
	uses := Uses{Complete: len(members) > 0}
	for _, member := range members {
		uses.Complete = uses.Complete && member.Values.Complete && member.Presence != config.SwitchedOff
		uses.scan(member.Values.Root, nil)
	}
	return uses
}

// scan takes in a part of a document, but not what lies at the end of the keys in skip.
func (u *Uses) scan(part config.Field, skip []string) {
	u.Complete = u.Complete && part.Known()
	if text, _ := part.Text(); bracketed(text) {
		names, computed := parametersIn(text)
		u.Complete = u.Complete && !computed
		for _, name := range names {
			u.All = append(u.All, Use{Field: part, Name: name, Escaped: !isExpression(part)})
		}
	}
	for _, member := range part.Members() {
		switch {
		case member.Key == nil:
			u.scan(member, nil)
		case len(skip) == 0 || !strings.EqualFold(KeyOf(member), skip[0]):
			u.scan(member.KeyField(), nil)
			u.scan(member, nil)
		case len(skip) > 1:
			u.scan(member, skip[1:])
		}
	}
}
