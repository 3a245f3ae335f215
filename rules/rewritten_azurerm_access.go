package rules

import (
	"net/netip"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAzurermAccess = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_key_vault"}, Path: "network_acls.ip_rules", Fault: "an address without `/32`",
			Effect: lint.Diff, Fixed: "2.45.0", FixSuitsAllReleases: true, Evidence: azurermRepo + "pull/10266",
		},
		Part: when.Part{when.Each},
		Stored: func(written string) string {
			if address, err := netip.ParseAddr(written); err == nil && address.Is4() {
				return written + "/32"
			}
			return written
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_role_assignment"}, Path: "role_definition_id", Fault: "without a subscription, at a scope inside one",
			Effect: lint.Replaced, Evidence: azurermRepo + "issues/19847",
		},
		Value:  when.Any(when.Matches(`(?i)^/providers/Microsoft\.Authorization/roleDefinitions/`), roleLookedUpWithoutScope),
		When:   when.Is("scope", when.Any(when.Matches(`^/subscriptions/`), idInSubscription)),
		Reason: "names no subscription and is read back with the scope's", Advice: "use role_definition_name, or put the subscription's id in front",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_role_definition"}, Path: "scope", Fault: "a resource group",
			Effect: lint.Replaced, Introduced: "2.16.0", Fixed: "2.27.0", Evidence: azurermRepo + "issues/8251",
		},
		Value:  when.Any(when.Matches(`(?i)^/subscriptions/[^/]+/resourceGroups/[^/]+$`), when.RefersTo("azurerm_resource_group", "id")),
		Reason: "is a resource group and is read back as its subscription", Advice: "upgrade the provider, or add scope to ignore_changes",
	},
}

var roleLookedUpWithoutScope = when.ValueFunc(func(field config.Field) config.Truth {
	reference := field.Reference()
	return config.TruthOf(reference != nil && !reference.Instance.Managed() && reference.Instance.Type() == "azurerm_role_definition" &&
		reference.Attribute() == "id" && reference.Instance.Field("scope").IsNull())
})

// idInSubscription passes the id of a subscription, a resource group, or a resource in a group.
var idInSubscription = when.ValueFunc(func(field config.Field) config.Truth {
	reference := field.Reference()
	if reference == nil || reference.Attribute() != "id" || !strings.HasPrefix(reference.Instance.Type(), "azurerm_") {
		return config.No
	}
	instance := reference.Instance
	return config.TruthOf(instance.Type() == "azurerm_resource_group" || !instance.Field("resource_group_name").IsNull() ||
		(instance.Type() == "azurerm_subscription" && !instance.Managed()))
})
