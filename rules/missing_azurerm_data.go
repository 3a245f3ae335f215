package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingAzurermData = []gap{
	{
		pitfall: pitfall{
			Types: []string{"azurerm_cosmosdb_mongo_collection"},
			Path:  "index.unique", Fault: "left out of the `_id` index",
			Effect: lint.Diff, Introduced: "2.42.0",
			Evidence: azurermSource + "cosmos/cosmosdb_mongo_collection_resource.go",
		},
		When:   when.Is("index.keys", when.All(when.Contains(when.OneOf("_id")), when.Not(when.Contains(when.Not(when.OneOf("_id")))))),
		Reason: "is left out of the _id index, which is read back as unique",
		Write:  "unique = true", Add: unsafeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_eventhub"},
			Path:  "message_retention", Fault: "left out beside `retention_description`",
			Effect: lint.Diff, Introduced: "4.37.0", Fixed: "4.38.0", Evidence: azurermRepo + "commit/a6a00282f6",
		},
		When:   when.Set("retention_description"),
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_eventhub"},
			Path:  "retention_description", Fault: "left out beside `message_retention`",
			Effect: lint.Diff, Introduced: "4.37.0", Fixed: "4.38.0", Evidence: azurermRepo + "commit/a6a00282f6",
		},
		When:   when.Set("message_retention"),
		Advice: "upgrade the provider",
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_kusto_cosmosdb_data_connection"}, Path: "retrieval_start_date", Fault: "left out",
			Effect: lint.Replaced, Introduced: "3.64.0",
			Evidence: azurermSource + "kusto/kusto_cosmosdb_data_connection_resource_test.go",
		},
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mongo_cluster"},
			Path:  "source_server_id", Fault: "left out of a point-in-time restore",
			Effect: lint.Replaced, Introduced: "4.55.0", Evidence: azurermResourceDocs + "mongo_cluster.html.markdown",
		},
		When: when.Equals("create_mode", "PointInTimeRestore"), Shows: "create_mode",
		Advice: "add source_server_id to ignore_changes",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_mssql_managed_instance"},
			Path:  "administrator_login", Fault: "left out with Entra authentication only",
			Effect: lint.Replaced, Introduced: "4.15.0", Fixed: "4.38.0", Evidence: azurermRepo + "commit/8089827435",
		},
		When:   when.Equals("azure_active_directory_administrator.azuread_authentication_only_enabled", "true"),
		Advice: "add administrator_login to ignore_changes",
		Ignore: IgnoreSafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_storage_account"},
			Path:  "share_properties.smb", Fault: "left out on premium file storage",
			Effect: lint.Diff, Introduced: "3.25.0", Evidence: azurermSource + "storage/storage_account_resource_test.go",
		},
		When:   when.All(when.Equals("account_kind", "FileStorage"), when.Equals("account_tier", "Premium")),
		Advice: "add an smb block that sets multichannel_enabled, or add share_properties[0].smb to ignore_changes",
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"azurerm_synapse_spark_pool"}, Path: "node_count", Fault: "left out beside `auto_scale`",
			Effect: lint.Diff, Fixed: "3.116.0", Evidence: azurermRepo + "commit/803959cff5",
		},
		When:   when.Set("auto_scale"),
		Advice: "add node_count to ignore_changes",
		Ignore: IgnoreSafe,
	},
}
