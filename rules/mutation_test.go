package rules

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/inspect"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// witness is a fixture with what some rules make of it while no row is changed.
type witness struct {
	*harness.Fixture
	rules    []*lint.Rule
	messages string
	fixed    map[string][]byte
	found    map[*lint.Pitfall][]lint.Hit
}

// witnesses returns the fixtures that the rules run on. One that needs TFLint's variables or comments to give its golden is left out.
func witnesses(t *testing.T, faithful []*harness.Fixture, rules []*lint.Rule, resourceTypes ...string) []witness {
	t.Helper()
	var all []witness
	for _, f := range faithful {
		if running := f.Rules(rules); len(running) > 0 && mentionsAny(f, resourceTypes) {
			result, err := f.Run(running, nil)
			if err != nil {
				t.Fatalf("%s: %v", f.Name(), err)
			}
			all = append(all, witness{f, running, result.Messages(), result.Fixed, hits(result)})
		}
	}
	return all
}

func mentionsAny(f *harness.Fixture, resourceTypes []string) bool {
	for _, text := range f.Files {
		if slices.ContainsFunc(resourceTypes, func(name string) bool { return strings.Contains(text, `"`+name+`"`) }) {
			return true
		}
	}
	return false
}

func (w witness) fails() bool {
	result, err := w.Run(w.rules, nil)
	return err != nil || result.Messages() != w.messages || !maps.EqualFunc(result.Fixed, w.fixed, bytes.Equal)
}

// mutationRun notes which parts some fixture holds. A part that several rows share is held if one of them needs it.
type mutationRun struct {
	held   map[inspect.Address]bool
	unheld map[inspect.Address]string
}

func newMutationRun() mutationRun {
	return mutationRun{map[inspect.Address]bool{}, map[inspect.Address]string{}}
}

// try goes into a part only if the part as a whole is held, so that one missing fixture gives one complaint.
func (m mutationRun) try(owner string, mutations []inspect.Mutation, by []witness) {
	for _, mutation := range mutations {
		if !m.held[mutation.Address] {
			undo := mutation.Apply()
			failing := slices.IndexFunc(by, witness.fails)
			undo()
			if failing < 0 {
				m.unheld[mutation.Address] = fmt.Sprintf("%s: no fixture fails without %s", owner, mutation.Part)
				continue
			}
			// The next part of the row is most likely held by the same fixture.
			by[0], by[failing] = by[failing], by[0]
			m.held[mutation.Address] = true
			delete(m.unheld, mutation.Address)
		}
		m.try(owner, mutation.Inner, by)
	}
}

// tryRow starts with the fixtures in which the row fires.
func (m mutationRun) tryRow(t *testing.T, faithful []*harness.Fixture, rule *lint.Rule, r lint.Row) {
	t.Helper()
	mutations := inspect.Mutations(r)
	if mutations == nil {
		return
	}
	read, err := inspect.Reads(r)
	if err != nil {
		t.Fatal(err)
	}
	types := slices.Clone(r.Facts().Types)
	for _, attribute := range read {
		types = append(types, attribute.Type)
	}
	by := witnesses(t, faithful, []*lint.Rule{rule}, slices.Compact(types)...)
	slices.SortStableFunc(by, func(a, b witness) int { return len(b.found[r.Facts()]) - len(a.found[r.Facts()]) })
	m.try(fmt.Sprintf("%s: %s, %s", rule.Name, r.Facts(), r.Facts().Versions()), mutations, by)
}

func faithfulFixtures(t *testing.T) []*harness.Fixture {
	t.Helper()
	return slices.DeleteFunc(fixtures(t), func(f *harness.Fixture) bool { return run(t, f).Messages() != f.Messages })
}

// The rows are changed in place, so nothing here may run in parallel with another test.
func TestAFixtureFailsWithoutAnyOnePartOfARow(t *testing.T) {
	faithful := faithfulFixtures(t)
	for _, provider := range catalog.Providers {
		t.Run(provider.Name, func(t *testing.T) {
			m := newMutationRun()
			for _, rule := range All() {
				for _, r := range rule.Rows {
					if r.Facts().Provider() == provider.Name {
						m.tryRow(t, faithful, rule, r)
					}
				}
			}
			for i, link := range provider.Links {
				by := witnesses(t, faithful, All(), link.Parent)
				m.try("the link of "+link.Parent, inspect.Mutations(&provider.Links[i]), by)
			}
			for _, complaint := range slices.Sorted(maps.Values(m.unheld)) {
				t.Error(complaint)
			}
			t.Logf("%d parts are held", len(m.held))
		})
	}
}
