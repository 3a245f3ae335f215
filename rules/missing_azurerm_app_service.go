package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAzurermAppService = []gap{
	{
		pitfall: pitfall{
			Types: azureWindowsWebApps, Path: "site_config.virtual_application", Fault: "left out with `always_on = false`",
			Effect: lint.Diff, Fixed: "4.28.0", Evidence: azurermRepo + "commit/512c6fe854",
		},
		When: when.Equals("site_config.always_on", "false"), Shows: "site_config.always_on",
		Reason: "is left out, and without always_on the default one is read back",
		Advice: "upgrade the provider, or add site_config[0].virtual_application to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
}
