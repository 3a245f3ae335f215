package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cloudrun = row.Set{
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_service"},
				Path:  "template.metadata.annotations", Fault: "a GPU without the annotation for zonal redundancy",
				Effect: lint.Diff, Fixed: "7.37.0", Evidence: Repo.Commit("a165ff9e91"),
			},
			Part: when.Part{when.Entry("run.googleapis.com/gpu-zonal-redundancy-disabled")},
			When: when.Is("template.spec.containers.resources.limits", when.At(when.Entry("nvidia.com/gpu"), when.IsSet)),
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_service"},
				Path:  "template.metadata.annotations", Fault: "a VPC connector without the annotation for egress",
				Effect: lint.Diff, Evidence: "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/950ad088e9",
			},
			Part:   when.Part{when.Entry("run.googleapis.com/vpc-access-egress")},
			When:   when.Is("template.metadata.annotations", when.At(when.Entry("run.googleapis.com/vpc-access-connector"), when.IsSet)),
			Advice: `set it to "private-ranges-only"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_cloud_run_service"}, Path: "template.spec.service_account_name", Fault: "left out",
				Effect: lint.Diff, Fixed: "4.8.0", Evidence: Repo.Commit("048f985b4b"),
			},
		},
	},
}
