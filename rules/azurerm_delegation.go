package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// Azure decides the actions of a delegation, whatever is asked for.
var delegationActions = []struct {
	services, actions []string
	// needs is set where a release that takes the services refuses one of the actions.
	needs map[string]string
}{
	{
		services: []string{"Microsoft.ContainerInstance/containerGroups", "Microsoft.Web/hostingEnvironments", "Microsoft.Web/serverFarms"},
		actions:  []string{subnetActions + "action"},
	},
	{
		services: []string{"Microsoft.DBforMySQL/flexibleServers", "Microsoft.DBforPostgreSQL/flexibleServers"},
		actions:  []string{subnetActions + "join/action"},
	},
	{
		services: []string{"Microsoft.Databricks/workspaces", "Microsoft.Sql/managedInstances"},
		actions:  []string{subnetActions + "join/action", subnetActions + "prepareNetworkPolicies/action", subnetActions + "unprepareNetworkPolicies/action"},
		needs:    map[string]string{"azurerm_subnet": "1.36.0"},
	},
}

const (
	subnetActions     = "Microsoft.Network/virtualNetworks/subnets/"
	serviceDelegation = "delegation.service_delegation"
)

func actionsAsHCL(actions []string) string { return `["` + strings.Join(actions, `", "`) + `"]` }

func missingDelegationActions() []gap {
	var rows []gap
	for _, known := range delegationActions {
		rows = append(rows, gap{
			pitfall: pitfall{
				Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "left out for `" + strings.Join(known.services, "`, `") + "`",
				// Older releases take the same list, and do not miss it.
				Effect: lint.Diff, Introduced: "2.0.0", FixSuitsAllReleases: true, FixNeeds: known.needs, Evidence: azurermRepo + "issues/5975",
			},
			When:   when.Equals(serviceDelegation+".name", known.services...),
			Reason: "is left out and Azure fills in the service's own", Write: "actions = " + actionsAsHCL(known.actions), Add: safeFix,
		})
	}
	return rows
}

func rewrittenDelegationActions() []rewrite {
	var rows []rewrite
	for _, known := range delegationActions {
		rows = append(rows, rewrite{
			pitfall: pitfall{
				Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "not those of `" + strings.Join(known.services, "`, `") + "`",
				Effect: lint.Diff, FixNeeds: known.needs, Evidence: azurermRepo + "issues/19521",
			},
			When: when.Equals(serviceDelegation+".name", known.services...), Value: otherSetThan(known.actions),
			Reason: "is replaced by Azure with the service's own", Advice: "write " + actionsAsHCL(known.actions),
			Fix: func(actions config.Field, _ string) fix.Fix {
				return fix.Set(actions.Block, actions.Name, actionsAsHCL(known.actions))
			},
		})
	}
	return rows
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
