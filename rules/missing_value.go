package rules

import (
	"cmp"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingValue = &lint.Rule{
	Name:    "converge_missing_value",
	Summary: "An argument, block or key that is left out, and that the API fills in",
	Rows:    lint.Rows(missingValues),
	Check:   checkGaps,
}

// gap is something that is left out of a block that is there, and that the API fills in.
type gap struct {
	pitfall
	// Part leads to a key in the argument, and ends in when.Entry. Without it, the path itself is left out.
	Part when.Part
	When when.Condition
	// Blocks is how many blocks the API returns at the path, where that is more than one.
	Blocks int
	// Shows is the path of the argument that shows the need. Without it, the finding stands on the block.
	Shows string
	// Reason follows the name in the message, and Advice ends it. Both have a default.
	Reason, Advice string
	// Write is the argument or block, as HCL, that says what the API fills in.
	Write string
	// Add says whether adding Write is a fix. Ignore says the same of an entry in ignore_changes.
	Add    safety
	Ignore ignoring
}

func checkGaps(pass *lint.Pass) {
	for i := range missingValues {
		row := &missingValues[i]
		blocks, name := config.SplitPath(row.Path)
		for block, causes := range blocksAt(pass, row.Types, blocks, row.When) {
			if row.Part != nil {
				row.checkKeys(pass, block.Field(name), causes)
			} else if has, deciders := row.isIn(block, name); has == config.No {
				row.reportAbsent(pass, block, name, append(causes, deciders...))
			}
		}
	}
}

func (g *gap) isIn(block *config.Block, name string) (config.Truth, []*config.Value) {
	if g.Blocks > 1 {
		return when.AtLeast(g.Blocks, g.Path).Holds(block)
	}
	return block.Has(name)
}

func (g *gap) checkKeys(pass *lint.Pass, argument config.Field, causes []*config.Value) {
	for _, entry := range g.Part.Of(argument) {
		if entry.IsNull() && entry.Certain() {
			subject := entry.Label()
			if key, _ := entry.Key.Text(); subject == entry.Name && entry.Key.MayQuote(key) {
				subject = key + " in " + subject
			}
			pass.Report(g.finding(lint.Argument(argument), argument.Block.Instance, subject, entry.Path(), causes))
		}
	}
}

func (g *gap) reportAbsent(pass *lint.Pass, block *config.Block, name string, causes []*config.Value) {
	place := lint.Need(block.Field(name))
	if g.Shows != "" && block.Field(name).Argument() == nil {
		from, rest := when.Nearest(block, g.Shows)
		if fields := from.Fields(rest); len(fields) > 0 {
			place = lint.Need(fields[0])
		}
	}
	finding := g.finding(place, block.Instance, name, block.Path().Then(name), append(causes, block.Deciders()...))
	if g.Add != noFix {
		finding.Fix = g.Add.of(fix.Add(block, name, g.Write))
	}
	pass.Report(finding)
}

func (g *gap) finding(place lint.Place, instance *config.Instance, subject string, path config.Path, causes []*config.Value) lint.Finding {
	// Any other value would change what is deployed, and some would replace it.
	advice := "set it as the state has it, or add " + path.String() + " to ignore_changes"
	if g.Write != "" {
		advice = "add " + strings.Join(strings.Fields(g.Write), " ")
	}
	finding := lint.Finding{
		Pitfall: &g.pitfall, Place: place, Causes: causes, Fix: g.Ignore.Fix(instance, path),
		Message: explain(subject, cmp.Or(g.Reason, "is left out and the API fills it in"), g.Effect, instance, cmp.Or(g.Advice, advice)),
	}
	if g.Effect.Planned() {
		finding.Diff = path
	}
	return finding
}
