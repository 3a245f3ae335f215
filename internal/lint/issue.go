package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// Issue is all findings of one rule at one range, as the user sees them.
type Issue struct {
	Rule     *Rule
	Range    hcl.Range
	Severity Severity
	Message  string
	Hits     []Hit

	fixes   []fix.Fix
	request fix.Request
	// told are the pitfalls that the message speaks of.
	told []*Pitfall
	// briefs are those of all findings, and toldBrief that of the message.
	briefs    []string
	toldBrief string
	// pass has found it. origin is that of the finding which the message tells, and where what is said of it.
	pass   *Pass
	origin origin
	where  string
	// switchedOn is unset if the inputs leave out every block that has the fault.
	switchedOn bool
}

// A message tells up to mostTold faults in full, and names up to mostNamed of anything.
const mostTold, mostNamed = 3, 10

func (i *Issue) key() issueKey { return issueKey{i.Rule, i.Range} }

func (i *Issue) fix() fix.Fix { return fix.All(i.fixes...) }

// Hit is a pitfall that was found in an instance.
type Hit struct {
	Pitfall  *Pitfall
	Instance *config.Instance
}

// Fixable reports whether --fix repairs the issue.
func (i *Issue) Fixable() bool { return i.request.Fix.Exists() }

// admitted is a finding that is to be shown. One that is no fault of a resource has no hit.
type admitted struct {
	origin
	severity       Severity
	message, brief string
	fix            fix.Fix
	hit            Hit
	switchedOff    bool
}

// Notice records something that is no fault of a resource, and so has no pitfall and no fix. Brief is as in a Finding.
func (p *Pass) Notice(place hcl.Range, message, brief string) {
	p.record(admitted{origin: origin{shown: place}, severity: Notice, message: message, brief: brief})
}

func (p *Pass) record(a admitted) {
	key := issueKey{p.rule, a.shown}
	issue := p.byPlace[key]
	if issue == nil {
		issue = &Issue{Rule: p.rule, Range: a.shown, pass: p}
		p.byPlace[key], p.issues = issue, append(p.issues, issue)
	}
	switch {
	case a.severity > issue.Severity:
		issue.Severity, issue.Message, issue.told, issue.toldBrief, issue.origin = a.severity, a.message, []*Pitfall{a.hit.Pitfall}, a.brief, a.origin
	case a.brief == "" && len(issue.told) < mostTold && !slices.Contains(issue.told, a.hit.Pitfall) && a.hit.Instance == issue.Hits[0].Instance && a.message != issue.Message:
		issue.Message, issue.told = issue.Message+". Also, "+a.message, append(issue.told, a.hit.Pitfall)
	}
	if a.brief != "" {
		issue.briefs = append(issue.briefs, a.brief)
	}
	issue.Hits, issue.fixes, issue.switchedOn = append(issue.Hits, a.hit), append(issue.fixes, a.fix), issue.switchedOn || !a.switchedOff
}

// others returns the end of the message, which names the findings that it does not tell in full.
func (i *Issue) others() string {
	var briefs []string
	seen := map[string]bool{i.toldBrief: true}
	for _, brief := range i.briefs {
		if !seen[brief] {
			seen[brief], briefs = true, append(briefs, brief)
		}
	}
	if len(briefs) == 0 {
		return ""
	}
	if len(briefs) > mostNamed {
		briefs = append(briefs[:mostNamed], fmt.Sprintf("and %d more", len(briefs)-mostNamed))
	}
	return ". Also: " + strings.Join(briefs, "; ")
}
