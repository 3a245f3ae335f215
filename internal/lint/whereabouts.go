package lint

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// sighting is an issue as one pass has it.
type sighting struct {
	key issueKey
	// issue is nil if another deployment's is shown.
	issue      *Issue
	severity   Severity
	message    string
	input      *config.InputPart
	inModule   hcl.Range
	on, hasFix bool
}

func sightingOf(issue *Issue) *sighting {
	return &sighting{
		key: issue.key(), issue: issue, severity: issue.Severity, message: issue.Message + issue.others(),
		input: issue.origin.input(), inModule: issue.origin.inModule, on: issue.switchedOn, hasFix: issue.fix().Exists(),
	}
}

var quotedValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\b\d+\b`) })

// wording is equal for messages that differ only in their values, so that one's advice serves for the other.
func (s *sighting) wording() string { return quotedValue().ReplaceAllString(s.message, "") }

func (s *sighting) outranks(other *sighting) bool {
	return s.severity > other.severity || (s.severity == other.severity && s.on && !other.on)
}

// whereabouts are the deployments that have an issue.
type whereabouts struct {
	// best is the sighting whose issue is shown.
	best *sighting
	seen []presence
	// inLinted is set if the folder has the issue with TFLint's values and its own releases.
	inLinted bool
}

type presence struct {
	deployment.Deployment
	*sighting
}

func (w *whereabouts) add(d deployment.Deployment, s *sighting) {
	if w.seen = append(w.seen, presence{d, s}); w.best == nil || s.outranks(w.best) {
		w.best = s
	}
}

// merged returns the issue with what its message has to add of files and deployments.
func (w *whereabouts) merged(all []deployment.Deployment) *Issue {
	issue := w.best.issue
	issue.Message = w.best.message
	// The text is shared, so a fix that one deployment cannot use is none.
	if slices.ContainsFunc(w.seen, func(p presence) bool { return !p.hasFix }) {
		issue.fixes = nil
	}
	var told, alike []presence
	var others [][]presence
	for _, p := range w.seen {
		switch {
		case !p.on || (p.severity == Notice && w.best.severity != Notice):
			// It does not have the fault, or need not.
		case p.message == w.best.message:
			told = append(told, p)
		case p.wording() == w.best.wording():
			alike = append(alike, p)
		default:
			if i := slices.IndexFunc(others, func(group []presence) bool { return group[0].wording() == p.wording() }); i >= 0 {
				others[i] = append(others[i], p)
			} else {
				others = append(others, []presence{p})
			}
		}
	}
	issue.where = w.files(told)
	if told != nil && (!w.isEverywhere(told, all) || slices.ContainsFunc(told, presence.holdsValue)) {
		issue.where += ". Found " + names(told)
	}
	if alike = named(alike); alike != nil {
		issue.where += ". Likewise " + names(alike)
	}
	var untold []presence
	for i, group := range others {
		if group = named(group); group != nil && i < mostTold-1 {
			issue.where += ". Also " + names(group) + ": " + group[0].message
		} else {
			untold = append(untold, group...)
		}
	}
	if untold != nil {
		issue.where += ". There is more " + names(untold)
	}
	return issue
}

// isEverywhere reports whether naming the deployments would say nothing. Callers have a say only in a fault that goes by the release.
func (w *whereabouts) isEverywhere(told []presence, all []deployment.Deployment) bool {
	expected := len(all)
	if !slices.ContainsFunc(told, func(p presence) bool { return p.Kind == deployment.Caller }) {
		expected = len(slices.DeleteFunc(slices.Clone(all), func(d deployment.Deployment) bool { return d.Kind == deployment.Caller }))
	}
	return w.inLinted && len(told) == expected
}

// named leaves out the module's defaults under another root, which only stand in for that root's own deployment.
func named(all []presence) []presence {
	var kept []presence
	for _, p := range all {
		if p.Kind != deployment.Defaults {
			kept = append(kept, p)
		}
	}
	return kept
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
	for _, p := range named(all) {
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
		phrases = append(phrases, "when called from "+firstFew(callers))
	}
	return cmp.Or(strings.Join(phrases, " and "), "with the module's defaults")
}

func firstFew(texts []string) string {
	if len(texts) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:mostNamed], ", "), len(texts)-mostNamed)
	}
	return strings.Join(texts, ", ")
}
