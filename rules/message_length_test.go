package rules

import (
	"slices"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// An editor shows a message on one line, and these are the ones that people meet most.
func TestMessagesOfTheFoundingRulesAreShort(t *testing.T) {
	const longestMedian = 179
	founding := []*lint.Rule{jobScheduleTrigger, unpaddedTime, pastDate, policyParameterDefault, policySetTrigger}
	lengths := map[*lint.Rule][]int{}
	for _, f := range fixtures(t) {
		if slices.ContainsFunc(founding, func(rule *lint.Rule) bool { return rule.Name == "converge_"+f.Folder() }) {
			for _, issue := range run(t, f).Issues {
				lengths[issue.Rule] = append(lengths[issue.Rule], len(issue.Message))
			}
		}
	}
	for _, rule := range founding {
		slices.Sort(lengths[rule])
		median := lengths[rule][len(lengths[rule])/2]
		if t.Logf("%s: %d characters in the median of %d", rule.Name, median, len(lengths[rule])); median > longestMedian {
			t.Fail()
		}
	}
}
