package proof

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// Proved names, for each row that has one, the first scenario in which it is reported.
func Proved(scenarios []Scenario, rules []*lint.Rule) (map[*lint.Pitfall]string, error) {
	proved := map[*lint.Pitfall]string{}
	for _, scenario := range slices.Backward(scenarios) {
		for _, run := range scenario.Runs {
			pitfalls, err := scenario.reported(run, rules)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", scenario.Name, err)
			}
			for _, pitfall := range pitfalls {
				proved[pitfall] = scenario.Name
			}
		}
	}
	return proved, nil
}

// reported returns the rows behind a run's first report. TFLint's output does not name them, so the rules run in this process.
func (s Scenario) reported(run Run, rules []*lint.Rule) ([]*lint.Pitfall, error) {
	report := run.first(Reports)
	if report < 0 {
		return nil, nil
	}
	module := harness.Fixture{Files: maps.Clone(s.Files)}
	if run.Release != (Release{}) {
		module.Directives = map[string][]string{"providers": {run.Release.Provider, run.Release.Version}}
	}
	for _, step := range run.Steps[:report] {
		if step.Verb != Edit {
			continue
		}
		if err := edit(module.Files, step); err != nil {
			return nil, err
		}
	}
	result, err := module.Run(slices.DeleteFunc(slices.Clone(rules), func(rule *lint.Rule) bool { return !run.names(rule) }), nil)
	var pitfalls []*lint.Pitfall
	for _, issue := range result.Issues {
		for _, hit := range issue.Hits {
			pitfalls = append(pitfalls, hit.Pitfall)
		}
	}
	return pitfalls, err
}

// names reports whether the run expects a finding of the rule.
func (r Run) names(rule *lint.Rule) bool {
	return slices.ContainsFunc(r.Steps, func(step Step) bool {
		return (step.Verb == Explains && rule.Name == LeftoverRule) || step.Verb == Reports && slices.ContainsFunc(step.Lines, func(args []string) bool { return args[0] == rule.Name })
	})
}

// edit carries out an edit step.
func edit(files harness.Files, step Step) error {
	return replaceOnce(files, "main.tf", step.Lines[0][0], step.Lines[0][1])
}

func replaceOnce(files harness.Files, name, before, after string) error {
	if n := strings.Count(files[name], before); n != 1 {
		return fmt.Errorf("%s holds %q %d times, want once", name, before, n)
	}
	files[name] = strings.Replace(files[name], before, after, 1)
	return nil
}
