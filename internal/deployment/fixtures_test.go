package deployment_test

import (
	"flag"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/rules"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Each fixture is a small repository, which a real TFLint lints and fixes.
func TestFixtures(t *testing.T) {
	tflint, err := harness.Build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	fixtures, err := harness.Load("testdata/*/*.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range fixtures {
		t.Run(f.Name(), func(t *testing.T) {
			t.Parallel()
			if err := tflint.Check(f, rules.All(), t.TempDir(), *update); err != nil {
				t.Error(err)
			}
		})
	}
}
