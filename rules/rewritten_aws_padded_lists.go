package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenAWSPaddedLists = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"aws_rds_cluster", "aws_docdb_cluster"}, Path: "availability_zones", Fault: "fewer than three",
			Effect: lint.Replaced, Evidence: awsRepo + "issues/19451",
		},
		Value: fewerThanThreeZones, Reason: "has fewer than the three zones that are read back", Advice: "name the three that the state has, leave it out, or add it to ignore_changes",
		Fix: func(zones config.Field, _ string) fix.Fix { return fix.Ignore(zones.Block.Instance, zones.Path()) },
	},
	{
		pitfall: pitfall{
			Types: []string{"aws_secretsmanager_secret_version"}, Path: "version_stages", Fault: "without `AWSCURRENT`, on a secret's only version",
			Effect: lint.Diff, Evidence: awsDocsAt("0607b62483ca82a47379264bf05dbd32b32a818c", "secretsmanager_secret_version"),
		},
		Value: lacksCurrentStage, Reason: `lacks "AWSCURRENT", which a secret's first version always gets`, Advice: `add "AWSCURRENT"`,
	},
}

var fewerThanThreeZones = when.ValueFunc(func(zones config.Field) config.Truth {
	count, known := zones.Len()
	// Most accounts see only two zones in Northern California.
	noThird := when.Contains(when.Matches(`^us-west-1`)).Answer(zones) == config.Yes
	return config.TruthOf(known && count > 0 && count < 3 && !noThird)
})

var lacksCurrentStage = when.ValueFunc(func(stages config.Field) config.Truth {
	if count, _ := stages.Len(); count == 0 || when.Contains(when.OneOf("AWSCURRENT")).Answer(stages) != config.No {
		return config.No
	}
	version := stages.Block.Instance
	secrets := version.Field("secret_id").Targets(config.Link{Parent: "aws_secretsmanager_secret"})
	// Another version, or a rotation, may hold the label.
	others := version.Module.Tree().Instances(version.Type(), "aws_secretsmanager_secret_rotation")
	return config.TruthOf(len(secrets) == 1 && !slices.ContainsFunc(others, func(other *config.Instance) bool {
		reference := other.Field("secret_id").Reference()
		return other != version && (reference == nil || reference.Instance.Resource == secrets[0].Resource)
	}))
}, "secret_id")
