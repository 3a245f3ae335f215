package rules

import (
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var pastDate = &lint.Rule{
	Name:    "converge_past_date",
	Summary: "A date in the past that the API moves, drops or refuses",
	Rows:    lint.Rows(pastDates),
	Check:   checkPastDates,
}

type dateRow struct {
	pitfall
	When           when.Condition
	Reason, Advice string
	// Ignore is set where ignore_changes is the remedy. Elsewhere it does not help.
	Ignore bool
}

func (r *dateRow) Attributes() []lint.Attribute { return attributesOf(&r.pitfall, r.When) }

const (
	refusedOnCreate = "is in the past, which is refused when a schedule is created or replaced"
	moveOrLeaveOut  = "before that happens, leave it out or write a future time"

	automationStartCheck = azurermRepo + "blob/v5.2.0/internal/services/automation/automation_schedule_resource.go#L258"
)

var pastDates = []dateRow{
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_schedule"}, Path: "layer.start", Fault: "past: PagerDuty moves it to the time of the apply",
			Effect: lint.SecondApply, Fixed: "1.9.8", NoticeIfUndecided: true, Evidence: pagerdutyRepo + "issues/200",
		},
		Reason: "is in the past and PagerDuty moves it to the present",
		Advice: "upgrade the provider, or add each layer's start to ignore_changes",
		Ignore: true,
	},
	{
		pitfall: pitfall{
			Types: []string{"pagerduty_schedule"}, Path: "layer.end", Fault: "past: the layer is not read back",
			Effect: lint.Diff, Introduced: "1.7.4", Evidence: pagerdutyRepo + "blob/v3.32.4/pagerduty/resource_pagerduty_schedule.go#L557",
		},
		Reason: "is in the past and a layer that has ended is not read back",
		Advice: "delete the layer",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_automation_schedule"}, Path: "start_time", Fault: "past", Effect: lint.MayFail,
			Evidence: automationStartCheck,
		},
		Reason: refusedOnCreate, Advice: moveOrLeaveOut,
	},
	{
		pitfall: pitfall{Types: []string{"aws_autoscaling_schedule"}, Path: "start_time", Fault: "past", Effect: lint.MayFail, Evidence: awsRepo + "pull/3033"},
		Reason:  refusedOnCreate, Advice: moveOrLeaveOut,
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_scheduler_schedule"}, Path: "start_date", Fault: "past, on a recurring schedule", Effect: lint.MayFail,
			Evidence: "https://github.com/getmoto/moto/pull/8172",
		},
		When:   when.Is("schedule_expression", when.Matches(`^(rate|cron)\(`)),
		Reason: refusedOnCreate, Advice: moveOrLeaveOut,
	},
}

func checkPastDates(pass *lint.Pass) {
	for i := range pastDates {
		row := &pastDates[i]
		for field, causes := range fieldsAt(pass, &row.pitfall, nil, row.When) {
			text, _ := field.Text()
			if date, err := time.Parse(time.RFC3339, text); err != nil || !date.Before(pass.Now) {
				continue
			}
			instance := field.Block.Instance
			finding := lint.Finding{
				Pitfall: &row.pitfall, Place: lint.Argument(field), Causes: causes,
				Message: explain(written(field), row.Reason, row.Effect, instance, row.Advice),
			}
			if row.Ignore {
				finding.Fix = fix.IgnoreDisregarded(field)
			} else if row.Effect.Planned() {
				finding.Diff = config.PathOf(field.Block.Name)
			}
			pass.Report(finding)
		}
	}
}
