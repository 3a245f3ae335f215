package google

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var storage = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_storage_bucket"}, Path: "custom_placement_config.data_locations", Fault: "lower case",
				Effect: lint.Replaced, Introduced: "4.40.0", Fixed: "5.35.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("71813de00c"),
			},
			Part:   when.Part{when.Each},
			Stored: strings.ToUpper,
		},
	},
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_storage_bucket"}, Path: "autoclass", Fault: "switched off",
				Effect: lint.Replaced, Introduced: "4.46.0", Fixed: "4.71.0", Evidence: Repo.Commit("eeac83f97f"),
			},
			When:   when.ZeroBlock(),
			Reason: "is switched off and is not read back",
			Remove: row.SafeFix,
		},
	},
	LostChild: []row.LostChild{
		{
			Pitfall: lint.Pitfall{
				Types: []string{
					"google_storage_bucket_iam_binding", "google_storage_bucket_iam_member", "google_storage_bucket_iam_policy",
				}, Path: "bucket",
				Fault:  "goes with its bucket",
				Effect: lint.Hazard, Evidence: "https://github.com/terraform-google-modules/terraform-google-cloud-storage/issues/430",
			},
			Parents: []string{"google_storage_bucket"},
		},
	},
}
