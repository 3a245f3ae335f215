package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog/pagerduty"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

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
