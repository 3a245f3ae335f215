package lint

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// sighting is an issue as one pass has it. It keeps nothing of the pass's tree alive.
type sighting struct {
	severity Severity
	message  string
	// fault is equal for the rows that differ only in their releases.
	fault      string
	input      *config.InputPart
	inModule   hcl.Range
	on, hasFix bool
}

func sightingOf(issue *Issue) *sighting {
	s := &sighting{
		severity: issue.Severity, message: issue.Message + issue.others(),
		input: issue.origin.input(), inModule: issue.origin.inModule, on: issue.switchedOn, hasFix: issue.fix().Exists(),
	}
	if pitfall := issue.told[0]; pitfall != nil {
		s.fault = pitfall.String()
	}
	return s
}

func (s *sighting) outranks(other *sighting) bool {
	return s.severity > other.severity || (s.severity == other.severity && s.on && !other.on)
}

// whereabouts are the deployments that have an issue.
type whereabouts struct {
	// issue is the one that is shown, from the pass with the best sighting.
	issue *Issue
	best  *sighting
	seen  []presence
	// inLinted is set if the folder has the issue with TFLint's values and its own releases.
	inLinted bool
}

type presence struct {
	deployment.Deployment
	*sighting
}

func (w *whereabouts) offer(issue *Issue, s *sighting) {
	if w.best == nil || s.outranks(w.best) {
		w.issue, w.best = issue, s
	}
}

func (w *whereabouts) add(d deployment.Deployment, s *sighting) {
	w.seen = append(w.seen, presence{d, s})
}

// merged returns the issue with what its message has to add of files and deployments.
func (w *whereabouts) merged(deployments int) *Issue {
	w.issue.Message = w.best.message
	// The text is shared, so a fix that one deployment cannot use is none.
	if slices.ContainsFunc(w.seen, func(p presence) bool { return !p.hasFix }) {
		w.issue.fixes = nil
	}
	var told, alike []presence
	var others [][]presence
	for _, p := range w.seen {
		switch {
		case !p.on || (p.severity == Notice && w.best.severity != Notice):
			// It does not have the fault, or need not.
		case p.message == w.best.message:
			told = append(told, p)
		case p.fault == w.best.fault:
			alike = append(alike, p)
		default:
			if i := slices.IndexFunc(others, func(group []presence) bool { return group[0].fault == p.fault }); i >= 0 {
				others[i] = append(others[i], p)
			} else {
				others = append(others, []presence{p})
			}
		}
	}
	w.issue.where = w.files(told)
	if everywhere := w.inLinted && len(told) == deployments; told != nil && (!everywhere || slices.ContainsFunc(told, presence.holdsValue)) {
		w.issue.where += ". Found " + names(told)
	}
	if alike != nil {
		w.issue.where += ". Likewise " + names(alike)
	}
	for _, group := range others[:min(len(others), mostTold-1)] {
		w.issue.where += ". Also " + names(group) + ": " + group[0].message
	}
	return w.issue
}

// files names where the edit lies, if that is in a called module or in a file that several deployments share.
func (w *whereabouts) files(told []presence) string {
	var places []string
	for _, p := range told {
		if at, found := p.value(); found && !p.holdsValue() && !slices.Contains(places, line(at)) {
			places = append(places, line(at))
		}
	}
	if at := w.best.inModule; at.Filename != "" {
		places = append(places, line(at))
	}
	if places == nil {
		return ""
	}
	return ". See " + firstFew(places)
}

// value returns where the deployment's files have the faulty value.
func (p presence) value() (hcl.Range, bool) {
	if p.input == nil {
		return hcl.Range{}, false
	}
	return p.Where(p.input)
}

// holdsValue reports whether the faulty value stands in the very file that the deployment is named after.
func (p presence) holdsValue() bool {
	at, found := p.value()
	return found && at.Filename == p.Name
}

func line(at hcl.Range) string {
	return fmt.Sprintf("%s:%d", filepath.ToSlash(at.Filename), at.Start.Line)
}

// names completes "Found" with some deployments.
func names(all []presence) string {
	var phrases, files, callers []string
	for _, p := range all {
		switch at, _ := p.value(); {
		case p.Kind == deployment.Linted:
			phrases = []string{"in the module by itself"}
		case p.Kind == deployment.Caller:
			callers = append(callers, p.Name)
		case p.holdsValue():
			files = append(files, line(at))
		default:
			files = append(files, p.Name)
		}
	}
	if files != nil {
		phrases = append(phrases, "in "+firstFew(files))
	}
	if callers != nil {
		phrases = append(phrases, "with the provider of "+firstFew(callers))
	}
	return strings.Join(phrases, " and ")
}

func firstFew(texts []string) string {
	if len(texts) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:mostNamed], ", "), len(texts)-mostNamed)
	}
	return strings.Join(texts, ", ")
}
