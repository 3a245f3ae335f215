package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var privateca = row.Set{
	Duration: []row.Rewritten{
		duration(stored.MayLastMonths, "google_privateca_certificate_authority", "lifetime",
			Repo.Source("privateca/resource_privateca_certificate_authority.go#L773-L781")),
	},
}
