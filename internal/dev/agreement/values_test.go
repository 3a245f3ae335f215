//go:build ci

package agreement

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

var instanceKey = regexp.MustCompile(`\[[^]]*]`)

// compareInputs holds when the same instances of terraform_data are there, each with the same input.
func compareInputs(t *testing.T, program string, files harness.Files) {
	t.Helper()
	theirs, ours := map[string][]any{}, map[string][]any{}
	for _, planned := range newWorkspace(t, program, files).plan() {
		address := instanceKey.ReplaceAllString(planned.Address, "")
		theirs[address] = append(theirs[address], planned.Change.After.Input)
	}
	for _, instance := range files.Load(nil).Instances("terraform_data") {
		if instance.Presence == config.SwitchedOff {
			continue
		}
		var input any
		encoded, err := ctyjson.SimpleJSONValue{Value: instance.Field("input").Cty()}.MarshalJSON()
		if err != nil || json.Unmarshal(encoded, &input) != nil {
			t.Errorf("the input of %s is not known", instance.Address())
		}
		ours[instance.Address()] = append(ours[instance.Address()], input)
	}
	if difference := cmp.Diff(theirs, ours); difference != "" || len(theirs) == 0 {
		t.Errorf("(-%s +ours):\n%s", program, difference)
	}
}

func TestOverrideFilesAreMergedAsInThePlan(t *testing.T) {
	forBothPrograms(t, func(t *testing.T, program string) { compareInputs(t, program, filesOf(t, "overrides")) })
}

func TestOverriddenLifecyclesIgnoreWhatThePlanDoes(t *testing.T) {
	forBothPrograms(t, func(t *testing.T, program string) {
		files := filesOf(t, "ignored")
		w := newWorkspace(t, program, files)
		w.run("apply", "-no-color", "-auto-approve", "-var=release=earlier")
		theirs, ours := map[string]bool{}, map[string]bool{}
		for _, planned := range w.plan() {
			theirs[planned.Address] = planned.Change.After.Input == "earlier"
		}
		for _, instance := range files.Load(nil).Instances("terraform_data") {
			ours[instance.Address()] = instance.Ignores(config.PathOf("input"))
		}
		if difference := cmp.Diff(theirs, ours); difference != "" {
			t.Errorf("whether the input is ignored (-%s +ours):\n%s", program, difference)
		}
	})
}

func TestEnabledGivesOneInstanceOrNull(t *testing.T) { compareInputs(t, "tofu", filesOf(t, "enabled")) }

func TestComputedSourcesLeadToTheModulesOfThePlan(t *testing.T) {
	forBothPrograms(t, func(t *testing.T, program string) {
		files := filesOf(t, "sources")
		for name, text := range files {
			if program == "tofu" {
				// OpenTofu takes any variable, and does not know the argument.
				files[name] = strings.ReplaceAll(text, "const = true", "")
			}
		}
		compareInputs(t, program, files)
	})
}
