package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var desktopvirtualization = row.Set{
	UnpaddedTime: []row.Rewritten{
		scalingPlanTime("ramp_up_start_time", "L495"),
		scalingPlanTime("peak_start_time", "L499"),
		scalingPlanTime("ramp_down_start_time", "L503"),
		scalingPlanTime("off_peak_start_time", "L507"),
	},
}

func scalingPlanTime(argument, line string) row.Rewritten {
	return row.Rewritten{
		Pitfall: lint.Pitfall{
			Types: []string{"azurerm_virtual_desktop_scaling_plan"}, Path: "schedule." + argument, Fault: "`H:MM`", Effect: lint.Diff,
			Evidence: Repo.Source("desktopvirtualization/virtual_desktop_scaling_plan_resource.go#" + line),
		},
		Stored: paddedMinute, Fix: remedy.PadTime,
	}
}

var paddedMinute = stored.Padded(`^\d:[0-5]\d$`)
