package rules

// Azure takes names in any case.
var azureName = []counterpart{{Inline: "name", Spell: lowerCase}}

var (
	listedJobSchedule = &listing{
		Key:     []counterpart{{Inline: "schedule_name", Spell: lowerCase}},
		Content: alike("parameters", "run_on"),
	}
	listedMessageEndpoint = &listing{Key: azureName, Content: alike("endpoint_uri", "entity_path", "identity_id")}
	listedStorageEndpoint = &listing{Key: azureName, Content: alike("endpoint_uri", "container_name", "identity_id")}
	listedEnrichment      = &listing{Key: alike("key"), Content: alike("value", "endpoint_names")}
	listedMessageRoute    = &listing{
		Key:     azureName,
		Content: append(alike("source", "endpoint_names", "enabled"), counterpart{Inline: "condition", Default: "true"}),
	}
	listedFallbackRoute = &listing{Content: []counterpart{
		{Inline: "source", Default: "DeviceMessages"}, {Inline: "condition", Default: "true"},
		{Inline: "endpoint_names", Computed: inlineSide}, {Inline: "enabled", Default: "true"},
	}}
	listedAccessPolicy = &listing{
		Key: []counterpart{{Inline: "object_id", Spell: lowerCase}, {Inline: "application_id", Spell: lowerCase}},
		Content: []counterpart{
			{Inline: "certificate_permissions", Spell: lowerCase}, {Inline: "key_permissions", Spell: lowerCase},
			{Inline: "secret_permissions", Spell: lowerCase}, {Inline: "storage_permissions", Spell: lowerCase},
		},
	}
	listedSecurityRule = &listing{
		Key: azureName,
		Content: alike(
			"priority", "direction", "access", "protocol", "description",
			"source_port_range source_port_ranges", "destination_port_range destination_port_ranges",
			"source_address_prefix source_address_prefixes source_application_security_group_ids",
			"destination_address_prefix destination_address_prefixes destination_application_security_group_ids",
		),
	}
	listedAzureRoute   = &listing{Key: azureName, Content: alike("address_prefix", "next_hop_type", "next_hop_in_ip_address")}
	listedNetworkRules = &listing{Content: []counterpart{
		{Inline: "default_action"}, {Inline: "bypass", Computed: bothSides}, {Inline: "private_link_access.endpoint_resource_id"},
		{Inline: "ip_rules", Computed: inlineSide}, {Inline: "virtual_network_subnet_ids", Computed: inlineSide},
	}}
	listedHubRoute = &listing{Key: azureName, Content: alike("destinations", "destinations_type", "next_hop")}
	listedDataDisk = &listing{
		Key:     alike("lun"),
		Content: []counterpart{{Inline: "managed_disk_id", Spell: lowerCase, Computed: inlineSide}, {Inline: "caching", Computed: inlineSide}},
	}
	listedSubnet = &listing{Key: azureName, Content: alike("address_prefix address_prefixes")}
)
