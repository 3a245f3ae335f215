// Package rules has a file for each rule: what it is, its rows, and its check. A long table has files of its own.
package rules

import "github.com/tflint-converge/tflint-ruleset-converge/internal/lint"

// All returns every rule.
func All() []*lint.Rule {
	return []*lint.Rule{
		lint.AnalysisLimit,
		blockedReplacement,
		cloudManagedAttribute,
		attachmentDrift,
		deferredActionGroup,
		deferredDataSource,
		droppedValue,
		durationFormat,
		impureFunction,
		ineffectiveIgnoreChanges,
		invalidTrigger,
		inlineConflict,
		jobScheduleTrigger,
		maintenanceWindow,
		lostChild,
		missingValue,
		multipleOwners,
		pastDate,
		policyAssignmentIdentity,
		policyBreakingChange,
		policyParameterDefault,
		policyParameterReference,
		policyParameterSpelling,
		policyParameterValue,
		policyReferenceID,
		policySetTrigger,
		rewrittenValue,
		timestampFormat,
		uncheckedCode,
		unknownInstanceKey,
		unpaddedTime,
	}
}

type pitfall = lint.Pitfall

// The repositories that most evidence is in.
const (
	awsRepo       = "https://github.com/hashicorp/terraform-provider-aws/"
	azurermRepo   = "https://github.com/hashicorp/terraform-provider-azurerm/"
	googleRepo    = "https://github.com/hashicorp/terraform-provider-google/"
	pagerdutyRepo = "https://github.com/PagerDuty/terraform-provider-pagerduty/"
	terraformRepo = "https://github.com/hashicorp/terraform/"
)

// The source and the resource pages of the newest azurerm release that the rows were checked against.
const (
	azurermSource       = azurermRepo + "blob/v5.2.0/internal/services/"
	azurermResourceDocs = azurermRepo + "blob/v5.2.0/website/docs/r/"
)
