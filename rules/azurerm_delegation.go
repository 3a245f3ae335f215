package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// delegation is a group of services with the actions that Azure gives them, whatever is asked for.
type delegation struct {
	services, actions []string
	// needs is set where a release that takes the services refuses one of the actions.
	needs map[string]string
}

var hostingDelegation = delegation{
	services: []string{"Microsoft.ContainerInstance/containerGroups", "Microsoft.Web/hostingEnvironments", "Microsoft.Web/serverFarms"},
	actions:  []string{subnetActions + "action"},
}

var flexibleServerDelegation = delegation{
	services: []string{"Microsoft.DBforMySQL/flexibleServers", "Microsoft.DBforPostgreSQL/flexibleServers"},
	actions:  []string{subnetActions + "join/action"},
}

var networkPolicyDelegation = delegation{
	services: []string{"Microsoft.Databricks/workspaces", "Microsoft.Sql/managedInstances"},
	actions:  []string{subnetActions + "join/action", subnetActions + "prepareNetworkPolicies/action", subnetActions + "unprepareNetworkPolicies/action"},
	needs:    map[string]string{"azurerm_subnet": "1.36.0"},
}

const (
	subnetActions     = "Microsoft.Network/virtualNetworks/subnets/"
	serviceDelegation = "delegation.service_delegation"
)

func actionsAsHCL(actions []string) string { return `["` + strings.Join(actions, `", "`) + `"]` }

var missingDelegationActions = []gap{
	missingActions(hostingDelegation),
	missingActions(flexibleServerDelegation),
	missingActions(networkPolicyDelegation),
}

func missingActions(known delegation) gap {
	return gap{
		pitfall: pitfall{
			Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "left out for `" + strings.Join(known.services, "`, `") + "`",
			// Older releases take the same list, and do not miss it.
			Effect: lint.Diff, Introduced: "2.0.0", FixSuitsAllReleases: true, FixNeeds: known.needs, Evidence: azurermRepo + "issues/5975",
		},
		When:   when.Equals(serviceDelegation+".name", known.services...),
		Reason: "is left out and Azure fills in the service's own", Write: "actions = " + actionsAsHCL(known.actions), Add: safeFix,
	}
}

var rewrittenDelegationActions = []rewrite{
	otherActions(hostingDelegation),
	otherActions(flexibleServerDelegation),
	otherActions(networkPolicyDelegation),
}

func otherActions(known delegation) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "not those of `" + strings.Join(known.services, "`, `") + "`",
			Effect: lint.Diff, FixNeeds: known.needs, Evidence: azurermRepo + "issues/19521",
		},
		When: when.Equals(serviceDelegation+".name", known.services...), Value: otherSetThan(known.actions),
		Reason: "is replaced by Azure with the service's own", Advice: "write " + actionsAsHCL(known.actions),
		Fix: func(actions config.Field, _ string) fix.Fix {
			return fix.Set(actions.Block, actions.Name, actionsAsHCL(known.actions))
		},
	}
}

// otherSetThan passes a known collection that has other elements than a sorted list.
func otherSetThan(sorted []string) when.Test {
	return when.ValueFunc(func(field config.Field) config.Truth {
		if !field.WhollyKnown() {
			return config.Maybe
		}
		var elements []string
		for _, member := range field.Members() {
			text, _ := member.Text()
			elements = append(elements, text)
		}
		slices.Sort(elements)
		return config.TruthOf(!slices.Equal(slices.Compact(elements), sorted))
	})
}
