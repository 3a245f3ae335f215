package lint

import (
	"fmt"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// maxSurveySteps bounds the evaluation of all deployments of a module together. docs/deployments.md states it.
var maxSurveySteps = 50_000_000

// survey runs the rules on each deployment by itself, and merges what they find.
type survey struct {
	*run
	// linted is the pass over the folder with TFLint's values, which need not be a deployment.
	linted  *Pass
	results []*passResult
	// deployments are those that were checked.
	deployments []deployment.Deployment
	findings    map[issueKey]*occurrences
	order       []issueKey
	skipped     []config.Limit
	steps       int
}

// passResult is what is kept of a pass. It serves for every deployment that gives the same Reading.
type passResult struct {
	forCaller bool
	reading   config.Reading
	issues    []*passIssue
	byKey     map[issueKey]*passIssue
	skipped   []config.Limit
}

func (r *run) survey(tree *config.Tree, search *deployment.Search) (*survey, error) {
	s := &survey{run: r, findings: map[issueKey]*occurrences{}}
	var err error
	if s.linted, err = r.pass(tree, deployment.Linted); err != nil {
		return nil, err
	}
	first := s.keep(s.linted)
	deployments := []deployment.Deployment{{Deployment: tree.Deployment()}}
	if search != nil {
		deployments = search.Deployments()
	}
	for i, d := range deployments {
		if s.steps > maxSurveySteps {
			what := fmt.Sprintf("the deployments take more than %d steps to evaluate, which leaves out %d of them from %s on", maxSurveySteps, len(deployments)-i, d.Name)
			s.skipped = append(s.skipped, config.Limit{What: what})
			break
		}
		if err := s.visit(d); err != nil {
			return nil, err
		}
	}
	for key, found := range s.findings {
		seen := first.byKey[key]
		found.inLinted = seen != nil && seen.severity == found.best.severity
	}
	return s, nil
}

// keep records the result of a pass.
func (s *survey) keep(p *Pass) *passResult {
	o := &passResult{forCaller: p.forCaller, reading: p.Reading(), byKey: map[issueKey]*passIssue{}, skipped: p.Limits()}
	for _, issue := range p.issues {
		seen := newPassIssue(issue)
		o.issues, o.byKey[seen.key] = append(o.issues, seen), seen
		// An issue keeps its whole tree in memory, so one that can no longer be shown is dropped.
		if found := s.findings[seen.key]; found != nil && !seen.outranks(found.best) {
			seen.issue = nil
		}
	}
	s.results, s.steps = append(s.results, o), s.steps+p.Steps()
	return o
}

// visit evaluates a deployment only if it differs from every earlier one in something that a check has read.
func (s *survey) visit(d deployment.Deployment) error {
	tree := s.linted.Tree
	i := slices.IndexFunc(s.results, func(o *passResult) bool {
		return o.forCaller == (d.Kind == deployment.Caller) && tree.SameInputs(o.reading, d.Deployment) && tree.SameReleases(o.reading, d.Deployment)
	})
	if d.Name != "" {
		s.debug("deployment %s: evaluated by itself: %t", d.Name, i < 0)
	}
	if i < 0 {
		p, err := s.pass(tree.As(d.Deployment), d.Kind)
		if err != nil {
			return err
		}
		i = len(s.results)
		s.keep(p)
	}
	o := s.results[i]
	s.deployments, s.skipped = append(s.deployments, d), append(s.skipped, o.skipped...)
	for _, seen := range o.issues {
		if d.Kind == deployment.Defaults {
			// Another root may not use the defaults, so its releases can remove a fault of the defaults but cannot make one worse.
			own := s.results[0].byKey[seen.key]
			if own == nil {
				continue
			}
			if own.severity < seen.severity {
				seen = own
			}
		}
		s.occurrencesOf(seen.key).add(d, seen)
	}
	return nil
}

func (s *survey) occurrencesOf(key issueKey) *occurrences {
	if s.findings[key] == nil {
		s.findings[key], s.order = &occurrences{}, append(s.order, key)
	}
	return s.findings[key]
}

// issues returns one issue for each fault, however many deployments have it.
func (s *survey) issues() []*Issue {
	issues := make([]*Issue, len(s.order))
	for i, key := range s.order {
		issues[i] = s.findings[key].merged(s.deployments)
	}
	return issues
}

// differentInputs returns one of some deployments for each set of values that the checks can tell apart, if there are several.
func (s *survey) differentInputs(all []deployment.Deployment) []config.Deployment {
	var variables []string
	for _, o := range s.results {
		variables = append(variables, o.reading.Variables()...)
	}
	slices.Sort(variables)
	variables = slices.Compact(variables)
	var picked []config.Deployment
	seen := map[config.Identity]bool{}
	for _, d := range all {
		if identity := s.linted.InputsIdentity(variables, d.Deployment); !seen[identity] {
			seen[identity], picked = true, append(picked, d.Deployment)
		}
	}
	if len(picked) < 2 {
		return nil
	}
	return picked
}
