package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

var ipProtocol = synonyms(map[string]string{"all": "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"})

const routeTargets = "carrier_gateway_id core_network_arn egress_only_gateway_id gateway_id local_gateway_id nat_gateway_id " +
	"network_interface_id transit_gateway_id vpc_endpoint_id vpc_peering_connection_id"

// bucketLabels are what only a bucket's standalone resources need. An inline rule without an id takes the one that it finds.
var bucketLabels = []string{"id", "expected_bucket_owner", "token"}

var (
	listedIndex = &listing{
		Key:     []counterpart{{Inline: "name", Standalone: "index_name"}},
		Content: []counterpart{{Inline: "projection_type", Standalone: "projection.projection_type"}},
	}
	listedPrefix = &listing{Key: []counterpart{{Inline: "cidr", Spell: lowerCase}}, Content: alike("description")}
	listedRoute  = &listing{
		Key: []counterpart{{
			Inline: "cidr_block ipv6_cidr_block destination_prefix_list_id", Spell: lowerCase,
			Standalone: "destination_cidr_block destination_ipv6_cidr_block destination_prefix_list_id",
		}},
		Content: alike(routeTargets),
	}
	listedDefaultRoute = &listing{
		Key: listedRoute.Key,
		Content: []counterpart{{
			Inline: "core_network_arn egress_only_gateway_id gateway_id nat_gateway_id network_interface_id transit_gateway_id " +
				"vpc_endpoint_id vpc_peering_connection_id",
			Standalone: routeTargets,
		}},
	}
	listedNetworkACLRule = &listing{
		Key: []counterpart{{Inline: "rule_no", Standalone: "rule_number"}},
		Content: []counterpart{
			{Inline: "action", Standalone: "rule_action", Spell: lowerCase}, {Inline: "protocol", Spell: ipProtocol},
			{Inline: "cidr_block ipv6_cidr_block", Spell: lowerCase}, {Inline: "from_port", Default: "0"}, {Inline: "to_port", Default: "0"},
		},
	}
	listedSecurityGroupRule = &listing{
		Inline: func(group *config.Instance, direction string) []entry {
			var permissions []entry
			for _, rule := range group.Blocks(direction) {
				permissions = append(permissions, permissionsOf(rule, group)...)
			}
			return permissions
		},
		Standalone: func(rule, group *config.Instance) []entry { return permissionsOf(&rule.Block, group) },
	}
)

// permissionsOf takes a rule apart as EC2 does, into one permission for each peer. The three forms of a rule differ in their names.
func permissionsOf(rule *config.Block, group *config.Instance) []entry {
	permission := (&listing{
		Key:     []counterpart{{Inline: "protocol ip_protocol", Spell: ipProtocol}, {Inline: "from_port"}, {Inline: "to_port"}},
		Content: alike("description"),
	}).entryOf(rule, inlineSide)
	// With other protocols the ports are written as 0, as -1 or not at all, and mean nothing.
	if protocol, known := permission.key[0].text(); known && !slices.Contains([]string{"tcp", "udp", "icmp", "icmpv6"}, protocol) {
		permission.key[1], permission.key[2] = textTerm(""), textTerm("")
	}
	var permissions []entry
	for _, peer := range [][]string{
		{"cidr_blocks", "cidr_ipv4"}, {"ipv6_cidr_blocks", "cidr_ipv6"}, {"prefix_list_ids", "prefix_list_id"},
		{"security_groups", "source_security_group_id", "referenced_security_group_id"},
	} {
		for _, name := range peer {
			if field := rule.Field(name); !field.IsNull() {
				permissions = append(permissions, permission.with(textTerm(peer[0])).eachValue(field, lowerCase)...)
			}
		}
	}
	self := rule.Field("self")
	if on, known := self.Bool(); on || (!known && !self.IsNull()) {
		own := permission.with(textTerm("security_groups"), termOfValue(group.Attribute("id"), nil))
		own.certain = own.certain && on
		permissions = append(permissions, own)
	}
	return permissions
}

// volumeHasInstanceTags reports whether the attached volume adds no tag: volume_tags is read from all of an instance's volumes.
func volumeHasInstanceTags(instance, attachment *config.Instance) config.Truth {
	wanted := instance.Field("volume_tags")
	if length, known := wanted.Len(); known && length == 0 {
		return config.Yes
	}
	agrees := config.Yes
	for _, volume := range attachment.Field("volume_id").Targets(config.Link{Parent: "aws_ebs_volume"}) {
		for _, tag := range volume.Instance.Field("tags").Members() {
			if key, known := keyOf(tag); known {
				equal := termOf(wanted.Member(key), nil).equals(termOf(tag, nil))
				agrees = min(agrees, max(equal, maybeIf(!tag.Certain() || !volume.Field.Certain())))
			}
		}
	}
	return agrees
}

// keyOf is for the members of what should be a map, but may be written as anything.
func keyOf(member config.Field) (string, bool) {
	if member.Key == nil {
		return "", false
	}
	return member.Key.Text()
}
