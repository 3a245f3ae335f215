package rules

import "slices"

var rewrittenValues = slices.Concat(
	rewrittenAWSEdge,
	rewrittenAWSHashes,
	rewrittenAWSIdentifiers,
	rewrittenAWSPaddedLists,
	rewrittenAWSRuntime,
	rewrittenAWSStorage,
	rewrittenAzurermAccess,
	rewrittenAzurermAppService,
	rewrittenAzurermAutomation,
	rewrittenAzurermContainers,
	rewrittenAzurermData,
	rewrittenAzurermPlatform,
	rewrittenDelegationActions,
	rewrittenGoogleAliases,
	rewrittenGoogleData,
	rewrittenGoogleInfrastructure,
	rewrittenGooglePlatform,
	rewrittenGoogleResourcePolicy,
	rewrittenGoogleServerless,
	rewrittenPagerduty,
)

var droppedValues = slices.Concat(
	droppedAWSOverruled,
	droppedAWSRuntime,
	droppedAWSServices,
	droppedAzurermAppService,
	droppedAzurermContainers,
	droppedAzurermData,
	droppedAzurermPlatform,
	droppedAzurermSettings,
	droppedGoogleData,
	droppedGoogleInfrastructure,
	droppedGooglePlatform,
	droppedGoogleServerless,
	droppedGoogleZeroValues,
	droppedPagerduty,
)

var missingValues = slices.Concat(
	missingAWSRuntime,
	missingAWSServices,
	missingAzurermAppService,
	missingAzurermContainers,
	missingAzurermData,
	missingAzurermPlatform,
	missingAzurermUpgradeSettings,
	missingDelegationActions,
	missingGoogleData,
	missingGoogleInfrastructure,
	missingGooglePlatform,
	missingGoogleServerless,
	missingPagerduty,
)
