//go:build ci

package agreement

import (
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// compareDeferrals holds when we take a data source for deferred just if the first plan leaves its read to the apply.
func compareDeferrals(t *testing.T, program, archive string) {
	t.Helper()
	files := filesOf(t, archive)
	theirs := map[string]bool{}
	for _, planned := range newWorkspace(t, program, files).plan() {
		theirs[instanceKey.ReplaceAllString(planned.Address, "")] = planned.Mode == "data"
	}
	if program == "tofu" {
		// A module with only the built-in provider has no lock file to tell the two apart by.
		files[".terraform.lock.hcl"] = `provider "registry.opentofu.example/hashicorp/null" { version = "3.2.4" }`
	}
	verdicts := map[bool]int{}
	for _, source := range files.Load(nil).DataSources("terraform_remote_state") {
		if source.Presence == config.SwitchedOff {
			continue
		}
		deferral, ours := source.Deferral()
		if verdicts[ours]++; ours != theirs[source.Address()] {
			t.Errorf("%s: deferred is %t in %s, but we say %t (%s)", source.Address(), !ours, program, ours, deferral.On)
		}
	}
	if t.Logf("%d data sources are deferred, %d are not", verdicts[true], verdicts[false]); len(verdicts) != 2 {
		t.Error("the module has to have both")
	}
}

func TestDataSourcesAreDeferredAsInThePlan(t *testing.T) {
	forBothPrograms(t, func(t *testing.T, program string) { compareDeferrals(t, program, "deferral") })
}
