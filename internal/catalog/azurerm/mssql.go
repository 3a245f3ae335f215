package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var mssql = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_mssql_database"},
				Path:  "geo_backup_enabled", Fault: "`false` outside a data warehouse",
				Effect: lint.Diff, Evidence: Repo.Source("mssql/mssql_database_resource.go#L1325-L1328"),
			},
			Value:  when.OneOf("false"),
			When:   when.Not(when.Is("sku_name", when.Matches(`(?i)^(dw|free$)`))),
			Reason: "applies only to data warehouse SKUs and is read back as true",
			Advice: "leave it out, and choose the redundancy of backups with storage_account_type",
			Remove: row.UnsafeFix,
		},
	},
	CloudManaged: []row.CloudManaged{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_mssql_job_schedule"}, Path: "enabled", Fault: "`true`, on a schedule that runs once",
				Effect: lint.Reverted, Evidence: Repo.Page("mssql_job_schedule#L78"),
			},
			Value: when.OneOf("true"), When: when.Equals("type", "Once"),
			Reason: "is switched off by Azure once the job has run", Ignore: row.IgnoreSafe,
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_mssql_server"}, Path: "transparent_data_encryption_key_vault_key_id",
				Fault:  "set by `azurerm_mssql_server_transparent_data_encryption`",
				Effect: lint.Diff, Introduced: "3.56.0", Evidence: Repo.Page("mssql_server_transparent_data_encryption#L86"),
			},
			Children: []row.Child{{Type: "azurerm_mssql_server_transparent_data_encryption", Via: "server_id", Setting: "key_vault_key_id", When: when.Set("key_vault_key_id")}},
		},
	},
}
