package lint

import (
	"fmt"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// maxSurveySteps bounds the evaluation of all deployments of a module together. docs/deployments.md states it.
const maxSurveySteps = 50_000_000

// survey runs the rules on each deployment by itself, and merges what they find.
type survey struct {
	*run
	// linted is the pass over the folder with TFLint's values, which need not be a deployment.
	linted   *Pass
	outcomes []*outcome
	// deployments are those that were checked.
	deployments []deployment.Deployment
	findings    map[issueKey]*whereabouts
	order       []issueKey
	skipped     []config.Limit
	steps       int
}

// outcome is what is kept of a pass. It stands for every deployment that gives the same answers.
type outcome struct {
	kind      deployment.Kind
	reading   config.Reading
	sightings map[issueKey]*sighting
}

func (r *run) survey(tree *config.Tree, search *deployment.Search) (*survey, error) {
	s := &survey{run: r, findings: map[issueKey]*whereabouts{}}
	var err error
	if s.linted, err = r.pass(tree, deployment.Linted, r.rules); err != nil {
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
		seen := first.sightings[key]
		found.inLinted = seen != nil && seen.severity == found.best.severity
	}
	s.addStateFindings(first)
	return s, nil
}

// keep notes the outcome of a pass.
func (s *survey) keep(p *Pass) *outcome {
	o := &outcome{kind: p.kind, reading: p.Reading(), sightings: map[issueKey]*sighting{}}
	for _, issue := range p.issues {
		o.sightings[issue.key()] = sightingOf(issue)
	}
	s.outcomes, s.steps = append(s.outcomes, o), s.steps+p.Steps()
	return o
}

// visit evaluates a deployment only if it differs from every earlier one in something that a check has read.
func (s *survey) visit(d deployment.Deployment) error {
	tree := s.linted.Tree
	p, i := s.linted, slices.IndexFunc(s.outcomes, func(o *outcome) bool {
		return areJudgedAlike(o.kind, d.Kind) && tree.SameInputs(o.reading, d.Deployment) && tree.SameReleases(o.reading, d.Deployment)
	})
	if d.Name != "" {
		s.debug("deployment %s: evaluated by itself: %t", d.Name, i < 0)
	}
	if i < 0 {
		var err error
		if p, err = s.pass(tree.As(d.Deployment), d.Kind, slices.DeleteFunc(slices.Clone(s.rules), s.readsState)); err != nil {
			return err
		}
		s.keep(p)
		i = len(s.outcomes) - 1
	} else if i > 0 {
		p = nil
	}
	s.deployments = append(s.deployments, d)
	if p != nil {
		s.skipped = append(s.skipped, p.skipped...)
		for _, issue := range p.issues {
			if !s.readsState(issue.Rule) {
				s.whereaboutsOf(issue.key()).offer(issue, s.outcomes[i].sightings[issue.key()])
			}
		}
	}
	for key, seen := range s.outcomes[i].sightings {
		if !s.readsState(key.rule) {
			s.findings[key].add(d, seen)
		}
	}
	return nil
}

// areJudgedAlike sets apart the two kinds of deployment of which Pass.admit leaves out some findings.
func areJudgedAlike(a, b deployment.Kind) bool {
	isPartial := func(kind deployment.Kind) bool { return kind == deployment.Defaults || kind == deployment.Caller }
	return a == b || (!isPartial(a) && !isPartial(b))
}

func (s *survey) whereaboutsOf(key issueKey) *whereabouts {
	if s.findings[key] == nil {
		s.findings[key], s.order = &whereabouts{}, append(s.order, key)
	}
	return s.findings[key]
}

// readsState reports whether a rule compares with a state, which is that of the one deployment that TFLint was given.
func (s *survey) readsState(rule *Rule) bool {
	return rule.ComparesWithBaseline && s.options.Baseline != nil && !s.options.Baseline.IsRevision()
}

func (s *survey) addStateFindings(linted *outcome) {
	for _, issue := range s.linted.issues {
		if s.readsState(issue.Rule) {
			s.whereaboutsOf(issue.key()).offer(issue, linted.sightings[issue.key()])
		}
	}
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
	for _, o := range s.outcomes {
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
