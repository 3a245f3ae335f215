package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var kms = row.Set{
	Duration: []row.Rewritten{
		duration(stored.MayLastMonths, "google_kms_crypto_key", "destroy_scheduled_duration",
			Repo.Source("kms/resource_kms_crypto_key.go")),
	},
}
