package rules

import (
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// A trigger that the rule took for unrelated would leave nothing to fix either, since its name is then taken.
func TestWrittenTriggerSilencesTheSetRule(t *testing.T) {
	fixed := 0
	for _, f := range fixtures(t) {
		if !strings.HasPrefix(f.Name(), "policy_set_trigger/") || len(f.Fixed) == 0 {
			continue
		}
		count := func(result harness.Run) (fixable, unfixable int) {
			for _, issue := range result.Issues {
				if issue.Rule == policySetTrigger && issue.Fixable() {
					fixable++
				} else if issue.Rule == policySetTrigger {
					unfixable++
				}
			}
			return fixable, unfixable
		}
		fixable, unfixable := count(run(t, f))
		fixed, f.Files = fixed+fixable, f.AfterFix()
		if _, left := count(run(t, f)); left != unfixable {
			t.Errorf("%s: %d findings had no fix, and %d are left", f.Name(), unfixable, left)
		}
	}
	if fixed == 0 {
		t.Error("no fixture has a fix")
	}
}
