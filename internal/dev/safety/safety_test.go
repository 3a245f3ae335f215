// Package safety tests the promise of a default fix on generated modules: in every deployment, it repairs a fault or changes nothing.
//
// The tests see the plugin only as files that go in and come out. They evaluate those with HCL and cty alone,
// so that a mistake in the plugin's evaluator cannot excuse itself.
package safety

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/rules"
)

const usualSeeds = 1000

var (
	firstSeed = flag.Uint64("seed", 0, "the seed of the first module")
	seeds     = flag.Uint64("seeds", usualSeeds, "how many modules to generate")
	shown     = flag.Int("shown", 3, "how many failing modules to print")
)

func TestADefaultFixChangesOnlyWhatHasTheFault(t *testing.T) {
	var changed uint64
	var failed []uint64
	repaired := map[string]uint64{}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		m := generate(seed)
		fixed, err := fixAll(m.files)
		if err == nil && !maps.Equal(fixed, m.files) {
			var types map[string]bool
			// Only a fix that shows in a deployment counts, so modules that never evaluate cannot make up the number.
			if types, err = m.judge(fixed); len(types) > 0 {
				changed++
			}
			for resourceType := range types {
				repaired[resourceType]++
			}
		}
		if err != nil {
			if failed = append(failed, seed); len(failed) <= *shown {
				before, after := archive(m.files), archive(fixed)
				t.Errorf("-seed %d -seeds 1: %v\n%s\nThe fix (-before +after):\n%s", seed, err, before, cmp.Diff(strings.Split(before, "\n"), strings.Split(after, "\n")))
			}
		}
	}
	t.Logf("%d of %d modules got a fix; by resource type: %v", changed, *seeds, repaired)
	if failed != nil {
		t.Errorf("%d modules fail, first those of the seeds %v", len(failed), failed[:min(len(failed), 30)])
	}
	// A short run, which repeats a failure, has too few modules for a share to mean anything.
	if *seeds >= usualSeeds {
		expectEnoughFixes(t, changed, repaired)
	}
}

// expectEnoughFixes keeps a plugin that fixes nothing, or no longer makes one kind of fix, from passing.
func expectEnoughFixes(t *testing.T, changed uint64, repaired map[string]uint64) {
	t.Helper()
	if least := *seeds / 5; changed < least {
		t.Errorf("%d modules got a fix, want at least %d", changed, least)
	}
	for _, f := range faults {
		if least := *seeds / 300; repaired[f.resourceType] < least {
			t.Errorf("%d modules got a fix of %s, want at least %d", repaired[f.resourceType], f.resourceType, least)
		}
	}
}

// fixAll goes on with another pass as long as one changes something, as TFLint does.
func fixAll(files harness.Files) (harness.Files, error) {
	f := harness.Fixture{Files: maps.Clone(files)}
	const mostPasses = 10
	for range mostPasses {
		run, err := f.Run(f.Rules(rules.All()), nil)
		if err != nil || len(run.Fixed) == 0 {
			return f.Files, err
		}
		for name, text := range run.Fixed {
			f.Files[name] = string(text)
		}
	}
	return f.Files, errors.New("the fixes do not settle")
}

func archive(files harness.Files) string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(&text, "-- %s --\n%s", name, files[name])
	}
	return text.String()
}
