package rules

import (
	"fmt"
	"slices"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog/pagerduty"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var pastDate = &lint.Rule{
	Name:    "converge_past_date",
	Summary: "A date in the past that the API moves, drops or refuses",
	Rows:    append([]lint.Row{pagerduty.MovedLayerStart, pagerduty.EndedLayer}, lint.Rows(catalog.All.PastStart)...),
	Check: func(pass *lint.Pass) {
		checkLayerStarts(pass)
		checkLayerEnds(pass)
		for i := range catalog.All.PastStart {
			checkPastStarts(pass, &catalog.All.PastStart[i])
		}
	},
}

// timeOf returns the value of a field that is known to be a timestamp.
func timeOf(field config.Field) (time.Time, bool) {
	text, _ := field.Text()
	parsed, err := time.Parse(time.RFC3339, text)
	return parsed, err == nil
}

func isBefore(field config.Field, limit time.Time) bool {
	date, known := timeOf(field)
	return known && date.Before(limit)
}

func checkLayerStarts(pass *lint.Pass) {
	for start := range fieldsAt(pass, pagerduty.MovedLayerStart, nil, nil) {
		if !isBefore(start, pass.Now) {
			continue
		}
		entry := start.Path().String()
		if start.Block.Dynamic() || !start.Path().Exact() {
			entry = "each layer's start"
		}
		pass.Report(lint.Finding{
			Pitfall: pagerduty.MovedLayerStart, Place: lint.Argument(start), Fix: fix.IgnoreDisregarded(start.Block.Instance, start.Path()),
			Message: explain(written(start), "is past", pagerduty.MovedLayerStart.Effect, start.Block.Instance, "add "+entry+" to ignore_changes"),
		})
	}
}

func checkLayerEnds(pass *lint.Pass) {
	goesOn := func(layer *config.Block) bool { return !isBefore(layer.Field("end"), pass.Now) }
	for end := range fieldsAt(pass, pagerduty.EndedLayer, nil, nil) {
		if !isBefore(end, pass.Now) {
			continue
		}
		schedule, path := end.Block.Instance, config.PathOf("layer")
		layers := schedule.Blocks("layer")
		finding, advice := lint.Finding{Pitfall: pagerduty.EndedLayer, Place: lint.Argument(end), Diff: path}, "delete the layer"
		// An entry of ignore_changes that names a later layer by its position would come to name another.
		shifts := schedule.IgnoresInside(path) && slices.Index(layers, end.Block) != len(layers)-1
		switch {
		case !slices.ContainsFunc(layers, goesOn):
			advice = "delete the schedule or extend a layer"
		case end.Certain() && !end.FromInput() && !shifts &&
			slices.ContainsFunc(layers, func(layer *config.Block) bool { return layer.Certain() && goesOn(layer) }):
			finding.Fix = fix.DiscardBlock(end.Block)
		}
		finding.Message = explain(written(end), "is past and the layer is not read back", pagerduty.EndedLayer.Effect, schedule, advice)
		pass.Report(finding)
	}
}

func checkPastStarts(pass *lint.Pass, r *row.PastStart) {
	repair := startRepair{r, pass, map[*config.Resource]startsOfResource{}}
	for _, schedule := range pass.Instances(r.Types...) {
		if start := schedule.Field(r.Path); !isBefore(start, pass.Now) {
			repair.tolerate(start)
		}
	}
	for start, causes := range fieldsAt(pass, &r.Pitfall, nil, r.When) {
		// A choice that the clock has a part in is there to pass over a past start.
		if !isBefore(start, pass.Now) || (!start.Certain() && start.Block.Field(r.Path).Impure()) {
			continue
		}
		place := lint.Argument(start)
		if start.Block.Instance.Module.Call != nil {
			// One argument of a call may hold many schedules, each with a remedy of its own.
			place = lint.Literal(start)
		}
		advice, edit := repair.remedy(start)
		pass.Report(lint.Finding{
			Pitfall: &r.Pitfall, Place: place, Causes: causes, Fix: edit,
			Message: fmt.Sprintf("%s is past, so creating %s fails; %s", written(start), start.Block.Instance.Address(), advice),
		})
	}
}
