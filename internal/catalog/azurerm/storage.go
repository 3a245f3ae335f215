package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var storage = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account"},
				Path:  "custom_domain.use_subdomain", Fault: "`true`, which is not read back",
				Effect: lint.Diff, Evidence: Repo.Source("storage/storage_account_resource.go#L2105"),
			},
			Value:  when.OneOf("true"),
			Reason: "is read back as false",
			Advice: "add custom_domain[0].use_subdomain to ignore_changes",
		},
		{
			// Without the block, the provider no longer reverts rules that were set elsewhere.
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account"}, Path: "network_rules", Fault: "only the defaults",
				Effect: lint.Diff, Introduced: "3.113.0",
				Evidence: "https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/319",
			},
			When: when.All(
				when.Equals("network_rules.default_action", "Allow"),
				when.Is("network_rules.bypass", when.Not(when.Contains(when.Not(when.OneOf("AzureServices"))))),
				when.Is("network_rules.ip_rules", when.Zero), when.Is("network_rules.virtual_network_subnet_ids", when.Zero),
				when.Unset("network_rules.private_link_access"),
			),
			Reason: "only restates the defaults and is not read back",
			Remove: row.UnsafeFix,
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account"},
				Path:  "share_properties.smb", Fault: "left out on premium file storage",
				Effect: lint.Diff, Introduced: "3.25.0", Evidence: Repo.Source("storage/storage_account_resource_test.go#L4412-L4424"),
			},
			When:   when.All(when.Equals("account_kind", "FileStorage"), when.Equals("account_tier", "Premium")),
			Advice: "add an smb block that sets multichannel_enabled, or add share_properties[0].smb to ignore_changes",
			Ignore: row.IgnoreUnsafe,
		},
	},
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account"}, Path: "network_rules", Fault: "beside `azurerm_storage_account_network_rules`",
				Effect: lint.Diff, Evidence: Repo.Page("storage_account_network_rules#L13"),
			},
			Children: []row.Child{{Type: "azurerm_storage_account_network_rules", Via: "storage_account_id", Listed: listedNetworkRules}},
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account"}, Path: "customer_managed_key",
				Fault:  "set by `azurerm_storage_account_customer_managed_key`",
				Effect: lint.Diff, Introduced: "3.0.0", Evidence: Repo.Page("storage_account#L143"),
			},
			Children: []row.Child{{Type: "azurerm_storage_account_customer_managed_key", Via: "storage_account_id", Listed: listedStorageKey}},
		},
	},
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_storage_account_network_rules"}, Path: "storage_account_id", Fault: "two for one account",
				Effect: lint.Diff, Evidence: Repo.Page("storage_account_network_rules#L15"),
			},
			Object: "all network rules of one account", Parent: "azurerm_storage_account",
		},
	},
	Replacing: []lint.Pitfall{
		row.Replacing("location", Repo.Page("storage_account#L91"), "azurerm_storage_account", "azurerm_virtual_network", "azurerm_key_vault", "azurerm_kubernetes_cluster",
			"azurerm_network_security_group", "azurerm_public_ip", "azurerm_network_interface", "azurerm_linux_virtual_machine",
			"azurerm_windows_virtual_machine", "azurerm_private_endpoint", "azurerm_log_analytics_workspace"),
	},
}

var listedStorageKey = &relation.Listing{
	Key:     []relation.Counterpart{{Inline: "key_vault_key_id", Standalone: "key_vault_key_id key_name", Spell: relation.VaultKeyName}},
	Content: relation.Alike("user_assigned_identity_id"),
}

var listedNetworkRules = &relation.Listing{Content: []relation.Counterpart{
	{Inline: "default_action"}, {Inline: "bypass", Computed: relation.BothSides}, {Inline: "private_link_access.endpoint_resource_id"},
	{Inline: "ip_rules", Computed: relation.InlineSide}, {Inline: "virtual_network_subnet_ids", Computed: relation.InlineSide},
}}
