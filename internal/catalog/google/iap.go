package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
)

var iap = row.Set{
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{
					"google_iap_tunnel_instance_iam_binding", "google_iap_tunnel_instance_iam_member", "google_iap_tunnel_instance_iam_policy",
				}, Path: "instance",
				Fault:  "goes with its instance",
				Effect: lint.Hazard, Evidence: Repo.Issue(5727),
			},
			Parents: []string{"google_compute_instance"},
		},
	},
}
