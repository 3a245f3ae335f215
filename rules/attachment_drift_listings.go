package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

var (
	listedGroupTag = &listing{
		Key:     []counterpart{{Inline: "key", Standalone: "tag.key"}},
		Content: []counterpart{{Inline: "value", Standalone: "tag.value"}, {Inline: "propagate_at_launch", Standalone: "tag.propagate_at_launch"}},
	}
	listedReplica = &listing{Key: []counterpart{{Inline: "region_name", Standalone: "region"}}, Standalone: replicaRegion}
	listedTag     = &listing{
		Inline: tagsWithDefaults,
		Standalone: func(tag, _ *config.Instance) []entry {
			return []entry{{key: []*term{termOf(tag.Field("key"), nil), termOf(tag.Field("value"), nil)}, certain: true}}
		},
	}
	listedWebACLRule      = &listing{Key: alike("name"), Content: alike("priority", "statement")}
	listedWebACLRuleGroup = &listing{Key: []counterpart{{Inline: "name", Standalone: "rule_name"}}, Content: alike("priority")}

	listedFileUpload = &listing{Content: append(alike("connection_string", "container_name", "identity_id"),
		counterpart{Inline: "authentication_type", Default: "keyBased"}, counterpart{Inline: "max_delivery_count", Default: "10"},
		counterpart{Inline: "sas_ttl", Default: "PT1H"}, counterpart{Inline: "default_ttl", Default: "PT1H"},
		counterpart{Inline: "lock_duration", Default: "PT1M"}, counterpart{Inline: "notifications", Standalone: "notifications_enabled"},
	)}
	listedGalleryApplication = &listing{
		Key:     []counterpart{{Inline: "version_id", Standalone: "gallery_application_version_id", Spell: lowerCase}},
		Content: append(alike("configuration_blob_uri", "tag"), counterpart{Inline: "order", Default: "0"}),
	}
	listedStorageKey = &listing{
		Key:     []counterpart{{Inline: "key_vault_key_id", Standalone: "key_vault_key_id key_name", Spell: vaultKeyName}},
		Content: alike("user_assigned_identity_id"),
	}
	listedJobStorage = &listing{
		Key:     []counterpart{{Inline: "account_name", Standalone: "storage_account_name"}},
		Content: []counterpart{{Inline: "authentication_mode", Default: "ConnectionString"}},
	}

	listedLevelCondition = &listing{Content: alike(
		"ip_subnetworks", "required_access_levels", "members", "negate", "device_policy", "regions", "vpc_network_sources",
	)}
	listedIngressPolicy = &listing{Content: alike("ingress_from", "ingress_to", "title")}
	listedEgressPolicy  = &listing{Content: alike("egress_from", "egress_to", "title")}
	listedAttachedDisk  = &listing{
		Key:     []counterpart{{Inline: "source", Standalone: "disk", Spell: linkedName}},
		Content: []counterpart{{Inline: "mode", Default: "READ_WRITE"}, {Inline: "device_name", Computed: bothSides}},
	}
)

// tagsWithDefaults has the provider's tags as well: a resource does not read those back as its own.
func tagsWithDefaults(parent *config.Instance, part string) []entry {
	maps := []config.Field{parent.Field(part)}
	if provider := parent.ProviderBlock(); provider != nil {
		maps = append(maps, provider.Fields("default_tags.tags")...)
	}
	var tags []entry
	for _, field := range maps {
		for _, candidate := range field.Candidates() {
			members := candidate.Members()
			if members == nil && !candidate.Known() {
				anything := termOfValue(candidate.Value, nil)
				tags = append(tags, entry{key: []*term{anything, anything}, exists: candidate.Existence()})
			}
			for _, tag := range members {
				if tag.Key != nil {
					key := []*term{termOfValue(tag.Key, nil), termOf(tag, nil)}
					tags = append(tags, entry{key: key, exists: tag.Existence(), certain: tag.Certain()})
				}
			}
		}
	}
	return tags
}

// replicaRegion finds the region that a replica is made in, which may come from the environment.
func replicaRegion(replica, _ *config.Instance) []entry {
	region := replica.Field("region").Value
	if provider := replica.ProviderBlock(); region.IsNull() && provider != nil {
		region = provider.Field("region").Value
	}
	if region.IsNull() {
		region = replica.Attribute("region")
	}
	return []entry{{key: []*term{termOfValue(region, nil)}, certain: true}}
}
