package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var droppedAzurermData = []drop{
	{
		// No older release has the block, so the fix can break none.
		pitfall: pitfall{
			Types: []string{"azurerm_cosmosdb_sql_container"},
			Path:  "indexing_policy.excluded_path", Fault: "the `_etag` path",
			Effect: lint.Diff, Introduced: "2.29.0", FixSuitsAllReleases: true, Evidence: azurermSource + "cosmos/common/indexing_policy.go",
		},
		When:   when.Equals("indexing_policy.excluded_path.path", `/"_etag"/?`),
		Reason: "names _etag, which is always excluded and is not read back",
		Remove: safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mssql_database"},
			Path:  "geo_backup_enabled", Fault: "`false` outside a data warehouse",
			Effect: lint.Diff, Evidence: azurermSource + "mssql/mssql_database_resource.go",
		},
		Value:  when.OneOf("false"),
		When:   when.Not(when.Is("sku_name", when.Matches(`(?i)^(dw|free$)`))),
		Reason: "applies only to data warehouse SKUs and is read back as true",
		Advice: "leave it out, and choose the redundancy of backups with storage_account_type",
		Remove: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mysql_flexible_server"}, Path: "source_server_id", Fault: "on a point-in-time restore",
			Effect: lint.Replaced, Introduced: "4.1.0",
			Evidence: azurermSource + "mysql/mysql_flexible_server_resource_test.go",
		},
		Value: when.IsSet, When: when.Equals("create_mode", "PointInTimeRestore"),
		Reason: "is not read back from a restored server",
		Advice: "add source_server_id to ignore_changes",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_storage_account"},
			Path:  "custom_domain.use_subdomain", Fault: "`true`, which is not read back",
			Effect: lint.Diff, Evidence: azurermSource + "storage/storage_account_resource.go",
		},
		Value:  when.OneOf("true"),
		Reason: "is read back as false",
		Advice: "add custom_domain[0].use_subdomain to ignore_changes",
	},
	{
		// Without the block, the provider no longer reverts rules that were set elsewhere.
		pitfall: pitfall{
			Types: []string{"azurerm_storage_account"}, Path: "network_rules", Fault: "only the defaults",
			Effect: lint.Diff, Introduced: "3.113.0",
			Evidence: "https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/319",
		},
		When: when.All(
			when.Equals("network_rules.default_action", "Allow"),
			when.Any(
				when.Unset("network_rules.bypass"),
				when.Is("network_rules.bypass", when.Not(when.Contains(when.Not(when.OneOf("AzureServices"))))),
			),
			when.Is("network_rules.ip_rules", when.Zero), when.Is("network_rules.virtual_network_subnet_ids", when.Zero),
			when.Unset("network_rules.private_link_access"),
		),
		Reason: "only restates the defaults and is not read back",
		Remove: unsafeFix,
	},
}
