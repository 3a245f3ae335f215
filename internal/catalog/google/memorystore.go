package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var memorystore = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_memorystore_instance"}, Path: "desired_psc_auto_connections", Fault: "the deprecated block",
				Effect: lint.Replaced, Introduced: "6.37.0", Fixed: "7.1.0", Evidence: Repo.Commit("f3671b8760"),
			},
			Reason: "is read back as desired_auto_created_endpoints too",
			Advice: "write that block instead",
		},
	},
}
