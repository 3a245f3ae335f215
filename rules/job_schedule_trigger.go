package rules

import (
	"fmt"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var jobScheduleTrigger = &lint.Rule{
	Name:    "converge_job_schedule_trigger",
	Summary: "An Azure Automation job schedule that an edit of its runbook drops",
	Rows:    []lint.Row{droppedJobSchedule},
	Check:   checkJobSchedules,
}

var droppedJobSchedule = &pitfall{
	Types: []string{"azurerm_automation_job_schedule"}, Path: "runbook_name", Fault: "the whole runbook is not in `replace_triggered_by`",
	Effect: lint.SecondApply, Fixed: "3.109.0", NoticeIfUndecided: true, Evidence: azurermRepo + "issues/8634",
	// On a later release the trigger at most creates the link again.
	FixSuitsAllReleases: true,
}

var runbookLink = config.Link{
	Parent: "azurerm_automation_runbook", Names: []string{"name"}, Scope: []string{"automation_account_name", "resource_group_name"},
}

func checkJobSchedules(pass *lint.Pass) {
	for _, schedule := range pass.Instances(droppedJobSchedule.Types...) {
		name := schedule.Field("runbook_name")
		if name.IsNull() || !pass.Affects(droppedJobSchedule, schedule) {
			continue
		}
		finding := lint.Finding{Pitfall: droppedJobSchedule, Place: lint.Need(name), Diff: config.Path{}}
		runbooks := slices.DeleteFunc(name.Targets(runbookLink), func(runbook config.Target) bool {
			return runbook.Module != schedule.Module || (runbook.Reference == nil && config.Together(runbook.Existence, schedule.Existence) == config.No)
		})
		// Whatever else the user made a trigger may stand for the runbook, such as a terraform_data with its content.
		if len(runbooks) == 0 && len(schedule.Triggers()) == 0 {
			finding.Message = fmt.Sprintf("any edit of the runbook drops %s until a second apply, and replace_triggered_by "+
				"cannot name a runbook outside this module; upgrade the provider", schedule.Address())
			pass.Report(finding)
		}
		for _, runbook := range runbooks {
			if runbook.IgnoresAll() || slices.ContainsFunc(schedule.Triggers(), func(trigger config.Mention) bool {
				return trigger.Attribute == "" && trigger.Covers(schedule, runbook.Instance)
			}) {
				continue
			}
			trigger, legal := config.TriggerFor(runbook.Field, runbook.Instance)
			finding.Place, finding.Fix = lint.Need(runbook.Field), fix.Fix{}
			if legal {
				finding.Fix = fix.Trigger(schedule, trigger)
			}
			finding.Message = fmt.Sprintf("any edit of %s drops %s until a second apply; upgrade the provider", runbook.Address(), schedule.Address())
			if legal {
				finding.Message += ", or add " + trigger + " to its replace_triggered_by" + triggerNote(pass)
			} else if !runbook.DependsOn(schedule.Resource) {
				finding.Message += ", or add " + runbook.Declaration.Address + " to its replace_triggered_by"
				if runbook.Multiplier() != nil {
					finding.Message += " if that resource always has an instance"
				}
				finding.Message += triggerNote(pass)
			}
			pass.Report(finding)
		}
	}
}

// triggerNote follows the advice to add a trigger, if required_version allows a Terraform that would refuse it.
func triggerNote(pass *lint.Pass) string {
	if pass.TerraformHas(config.TriggersSince) == config.Yes {
		return ""
	}
	return ", and raise required_version to 1.2"
}
