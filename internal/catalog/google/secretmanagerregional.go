package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var secretmanagerregional = row.Set{
	Timestamp: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_secret_manager_regional_secret"}, Path: "expire_time", Fault: "an offset or a zero fraction", Effect: lint.Diff,
				Evidence: Repo.Source("secretmanagerregional/resource_secret_manager_regional_secret.go#L196-L204"),
			},
			Stored: stored.ProtobufTimestamp,
		},
	},
}
