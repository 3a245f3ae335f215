package fix_test

import (
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

func TestPlannerMergesFixes(t *testing.T) {
	const upperZone, fastMode = `zone = "UTC"`, `mode = "fast"`
	respellOtherwise := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Respell(zone, "Etc/UTC") })
	// The flag is never safe, and the respelling is.
	joined := func(join func(...fix.Fix) fix.Fix) madeUpRule {
		return wherever("zone", "utc", func(zone config.Field) fix.Fix {
			return join(fix.Respell(zone, "UTC"), fix.Flag(zone.Block.Instance, "create_before_destroy"))
		})
	}
	unparsable := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Replace(zone, "(") })
	tests := []struct {
		name string
		rule madeUpRule
		// want is the text after a default --fix, or empty if nothing changes. kept is how many fixes are made.
		want string
		kept int
	}{
		{"equal edits are made once", respellZone.and(respellZone), thing(basic, upperZone), 2},
		{"separate edits are both made", respellZone.and(addMode), thing(basic, upperZone, fastMode), 2},
		{"an unsafe fix does not hold back a safe one", respellZone.and(addMode.markedUnsafe()), thing(basic, upperZone), 1},
		{"edits that disagree are both dropped", respellZone.and(respellOtherwise), "", 0},
		{"the outer of two edits wins", respellZone.and(removeZone), thing(basic), 1},
		{"All is as unsafe as its worst edit", joined(fix.All), "", 0},
		{"Any keeps its safe edits", joined(fix.Any), thing(basic, upperZone), 1},
		{"a text that does not parse is not written", unparsable, "", 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			requests, got := scene{module: thing(basic, utc)}.plan(t, test.rule, false)
			if want := string(hclwrite.Format([]byte(test.want))); got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
			kept := 0
			for _, request := range requests {
				if request.Fix.Exists() {
					kept++
				}
			}
			if kept != test.kept {
				t.Errorf("%d fixes are kept, want %d", kept, test.kept)
			}
		})
	}
}
