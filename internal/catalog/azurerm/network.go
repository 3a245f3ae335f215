package azurerm

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var network = row.Set{
	Rewritten: []row.Rewritten{
		otherActions(hostingDelegation),
		otherActions(flexibleServerDelegation),
		otherActions(networkPolicyDelegation),
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_virtual_network"}, Path: "address_space", Fault: "left out beside `ip_address_pool`",
				Effect: lint.Diff, Introduced: "4.32.0", Fixed: "4.37.0", Evidence: Repo.Commit("e763870769"),
			},
			When:   when.Set("ip_address_pool"),
			Reason: "is left out and is read back as the range that the pool gave",
			Advice: "add address_space to ignore_changes",
			Ignore: row.IgnoreSafe,
		},
		missingActions(hostingDelegation),
		missingActions(flexibleServerDelegation),
		missingActions(networkPolicyDelegation),
	},
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_network_security_group"}, Path: "security_rule", Fault: "beside `azurerm_network_security_rule`",
				Effect: lint.Diff, Evidence: Repo.Page("network_security_rule#L14-L16"),
			},
			Children: []row.Child{{Type: "azurerm_network_security_rule", Via: "network_security_group_name", Listed: listedSecurityRule}},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_route_table"}, Path: "route", Fault: "beside `azurerm_route`",
				Effect: lint.Diff, Evidence: Repo.Page("route#L13-L15"),
			},
			Children: []row.Child{{Type: "azurerm_route", Via: "route_table_name", Listed: listedRoute}},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_virtual_hub_route_table"}, Path: "route", Fault: "beside `azurerm_virtual_hub_route_table_route`",
				Effect: lint.Diff, Evidence: Repo.Page("virtual_hub_route_table_route#L13"),
			},
			Children: []row.Child{{Type: "azurerm_virtual_hub_route_table_route", Via: "route_table_id", Listed: listedHubRoute}},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_virtual_network"}, Path: "dns_servers", Fault: "beside `azurerm_virtual_network_dns_servers`",
				Effect: lint.Diff, Evidence: Repo.Page("virtual_network_dns_servers#L13-L14"),
			},
			Children: []row.Child{{Type: "azurerm_virtual_network_dns_servers", Via: "virtual_network_id", Setting: "dns_servers"}},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_virtual_network"}, Path: "subnet", Fault: "beside `azurerm_subnet`",
				Effect: lint.Diff, Evidence: Repo.Page("subnet#L14-L16"),
			},
			Children: []row.Child{{Type: "azurerm_subnet", Via: "virtual_network_name", Listed: listedSubnet}},
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_ip_group"}, Path: "cidrs", Fault: "set by `azurerm_ip_group_cidr`",
				Effect: lint.Diff, Evidence: Repo.Page("ip_group#L46"),
			},
			Children: []row.Child{{Type: "azurerm_ip_group_cidr", Via: "ip_group_id", Entry: "cidr"}},
		},
	},
	InUse: []row.InUse{
		{
			Pitfall: row.InUsePitfall(Repo.Page("public_ip#L13"), "azurerm_public_ip"),
			UsedBy:  []row.User{row.UsedAt("ip_configuration.public_ip_address_id", "azurerm_network_interface", "azurerm_firewall")},
			Change:  "a new name, SKU or zone", Name: "name",
		},
	},
	Replacing: []lint.Pitfall{
		row.Replacing("subnet_id", Repo.Source("network/private_endpoint_resource.go#L83"), "azurerm_private_endpoint"),
	},
}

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

func missingActions(known delegation) row.Missing {
	return row.Missing{
		Pitfall: lint.Pitfall{
			Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "left out for `" + strings.Join(known.services, "`, `") + "`",
			// Older releases take the same list, and do not miss it.
			Effect: lint.Diff, Introduced: "2.0.0", FixSuitsAllReleases: true, FixNeeds: known.needs, Evidence: Repo.Issue(5975),
		},
		When:   when.Equals(serviceDelegation+".name", known.services...),
		Reason: "is left out and Azure fills in the service's own", Write: "actions = " + actionsAsHCL(known.actions), Add: row.SafeFix,
	}
}

func otherActions(known delegation) row.Rewritten {
	return row.Rewritten{
		Pitfall: lint.Pitfall{
			Types: []string{"azurerm_subnet"}, Path: serviceDelegation + ".actions", Fault: "not those of `" + strings.Join(known.services, "`, `") + "`",
			Effect: lint.Diff, FixNeeds: known.needs, Evidence: Repo.Issue(19521),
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

var (
	listedSecurityRule = &relation.Listing{
		Key: byName,
		Content: relation.Alike(
			"priority", "direction", "access", "protocol", "description",
			"source_port_range source_port_ranges", "destination_port_range destination_port_ranges",
			"source_address_prefix source_address_prefixes source_application_security_group_ids",
			"destination_address_prefix destination_address_prefixes destination_application_security_group_ids",
		),
	}
	listedRoute    = &relation.Listing{Key: byName, Content: relation.Alike("address_prefix", "next_hop_type", "next_hop_in_ip_address")}
	listedHubRoute = &relation.Listing{Key: byName, Content: relation.Alike("destinations", "destinations_type", "next_hop")}
	listedSubnet   = &relation.Listing{Key: byName, Content: relation.Alike("address_prefix address_prefixes")}
)
