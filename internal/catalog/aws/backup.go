package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var backup = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_backup_global_settings"}, Path: "global_settings", Fault: "a setting left out",
				Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-backup/issues/367",
			},
			Part:   when.Part{when.Entries("isCrossAccountBackupEnabled", "isDelegatedAdministratorEnabled", "isMpaEnabled")},
			Advice: "set all of isCrossAccountBackupEnabled, isDelegatedAdministratorEnabled and isMpaEnabled",
		},
	},
}
