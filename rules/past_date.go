package rules

import (
	"fmt"
	"slices"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var pastDate = &lint.Rule{
	Name:    "converge_past_date",
	Summary: "A date in the past that the API moves, drops or refuses",
	Rows:    append([]lint.Row{movedLayerStart, endedLayer}, lint.Rows(refusedStarts)...),
	Check: func(pass *lint.Pass) {
		checkLayerStarts(pass)
		checkLayerEnds(pass)
		for i := range refusedStarts {
			refusedStarts[i].check(pass)
		}
	},
}

var (
	movedLayerStart = &pitfall{
		Types: []string{"pagerduty_schedule"}, Path: "layer.start", Fault: "past: PagerDuty moves it to the time of the apply",
		Effect: lint.SecondApply, Fixed: "1.9.8", NoticeIfUndecided: true, Evidence: pagerdutyRepo + "issues/200",
	}
	endedLayer = &pitfall{
		Types: []string{"pagerduty_schedule"}, Path: "layer.end", Fault: "past: the layer is not read back",
		Effect: lint.Diff, Introduced: "1.7.4", Evidence: pagerdutyRepo + "blob/v3.32.4/pagerduty/resource_pagerduty_schedule.go#L557",
	}
)

// refusedStart is the start of a schedule, which has to lie ahead when the schedule is created.
type refusedStart struct {
	pitfall
	When when.Condition
	// End is the argument that ends the schedule.
	End string
	// Rhythm tells when the schedule runs, from the arguments in Reads.
	Rhythm func(schedule *config.Block) rhythm
	Reads  []string
	// Computed is set where a start that is left out keeps the value of the state.
	Computed bool
}

const automationStartCheck = azurermRepo + "blob/v5.2.0/internal/services/automation/automation_schedule_resource.go#L258"

var refusedStarts = []refusedStart{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_automation_schedule"}, Path: "start_time", Fault: "past", Effect: lint.MayFail,
			Evidence: automationStartCheck,
		},
		End: "expiry_time", Computed: true,
		Rhythm: automationRhythm, Reads: []string{"frequency", "interval", "timezone", "week_days", "month_days", "monthly_occurrence"},
	},
	{
		pitfall: pitfall{Types: []string{"aws_autoscaling_schedule"}, Path: "start_time", Fault: "past", Effect: lint.MayFail, Evidence: awsRepo + "pull/3033"},
		End:     "end_time", Computed: true,
		Rhythm: autoscalingRhythm, Reads: []string{"recurrence"},
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_scheduler_schedule"}, Path: "start_date", Fault: "past, on a recurring schedule", Effect: lint.MayFail,
			Evidence: "https://github.com/getmoto/moto/pull/8172",
		},
		When: when.Is("schedule_expression", when.Matches(`^(rate|cron)\(`)),
		End:  "end_date", Rhythm: schedulerRhythm,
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
	for start := range fieldsAt(pass, movedLayerStart, nil, nil) {
		if !isBefore(start, pass.Now) {
			continue
		}
		entry := start.Path().String()
		if start.Block.Dynamic() || !start.Path().Exact() {
			entry = "each layer's start"
		}
		pass.Report(lint.Finding{
			Pitfall: movedLayerStart, Place: lint.Argument(start), Fix: fix.IgnoreDisregarded(start.Block.Instance, start.Path()),
			Message: explain(written(start), "is past", movedLayerStart.Effect, start.Block.Instance, "add "+entry+" to ignore_changes"),
		})
	}
}

func checkLayerEnds(pass *lint.Pass) {
	goesOn := func(layer *config.Block) bool { return !isBefore(layer.Field("end"), pass.Now) }
	for end := range fieldsAt(pass, endedLayer, nil, nil) {
		if !isBefore(end, pass.Now) {
			continue
		}
		schedule, path := end.Block.Instance, config.PathOf("layer")
		layers := schedule.Blocks("layer")
		finding, advice := lint.Finding{Pitfall: endedLayer, Place: lint.Argument(end), Diff: path}, "delete the layer"
		// An entry of ignore_changes that names a later layer by its position would come to name another.
		shifts := schedule.IgnoresInside(path) && slices.Index(layers, end.Block) != len(layers)-1
		switch {
		case !slices.ContainsFunc(layers, goesOn):
			advice = "delete the schedule or extend a layer"
		case end.Certain() && !end.FromInput() && !shifts &&
			slices.ContainsFunc(layers, func(layer *config.Block) bool { return layer.Certain() && goesOn(layer) }):
			finding.Fix = fix.DiscardBlock(end.Block)
		}
		finding.Message = explain(written(end), "is past and the layer is not read back", endedLayer.Effect, schedule, advice)
		pass.Report(finding)
	}
}

func (r *refusedStart) check(pass *lint.Pass) {
	repair := startRepair{r, pass, map[*config.Resource]startsOfResource{}}
	for _, schedule := range pass.Instances(r.Types...) {
		if start := schedule.Field(r.Path); !isBefore(start, pass.Now) {
			repair.tolerate(start)
		}
	}
	for start, causes := range fieldsAt(pass, &r.pitfall, nil, r.When) {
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
			Pitfall: &r.pitfall, Place: place, Causes: causes, Fix: edit,
			Message: fmt.Sprintf("%s is past, so creating %s fails; %s", written(start), start.Block.Instance.Address(), advice),
		})
	}
}
