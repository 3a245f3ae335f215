package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
)

var orgpolicy = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_org_policy_policy"}, Path: "spec.rules.allow_all", Fault: "a bool, or lower case",
				Effect: lint.Diff, Evidence: Repo.Source("orgpolicy/resource_org_policy_policy.go#L899"),
			},
			Stored: stored.CasedAs("TRUE", "FALSE"),
			Advise: upperCaseBool,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_org_policy_policy"}, Path: "spec.rules.deny_all", Fault: "a bool, or lower case",
				Effect: lint.Diff, Evidence: Repo.Source("orgpolicy/resource_org_policy_policy.go#L906"),
			},
			Stored: stored.CasedAs("TRUE", "FALSE"),
			Advise: upperCaseBool,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_org_policy_policy"}, Path: "spec.rules.enforce", Fault: "a bool, or lower case",
				Effect: lint.Diff, Evidence: Repo.Source("orgpolicy/resource_org_policy_policy.go#L913"),
			},
			Stored: stored.CasedAs("TRUE", "FALSE"),
			Advise: upperCaseBool,
		},
	},
}

// upperCaseBool hands a null on, which upper alone would refuse.
var upperCaseBool = remedy.Converting("try(upper(VALUE), null)")
