package aws

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var providerSeesAllTags = when.Func(func(resource *config.Block) (config.Truth, []*config.Value) {
	provider := resource.Instance.ProviderBlock()
	return config.TruthOf(provider == nil || len(provider.Blocks("ignore_tags")) == 0), nil
})

// ownText and eachOwnText leave out what comes from another resource. That resource may hand on the
// stored form, whatever it was given: aws_elasticache_subnet_group lowers the case of its name.
var (
	ownText     = when.Part{when.Where(fromNoResource)}
	eachOwnText = when.Part{when.Each, when.Where(fromNoResource)}
)

var fromNoResource = when.ValueFunc(func(field config.Field) config.Truth {
	isReference := func(ingredient config.Ingredient) bool { return ingredient.Reference != nil }
	return config.TruthOf(!slices.ContainsFunc(field.Ingredients(), isReference))
})

var lbListeners = []string{"aws_lb_listener", "aws_alb_listener"}

func scalingTarget(dimension string) []row.Mover {
	return []row.Mover{{
		Type: "aws_appautoscaling_target", Via: "resource_id", Finds: inResourceID,
		When:     when.All(when.Equals("scalable_dimension", dimension), when.RoomBetween("", "min_capacity", "max_capacity")),
		DrivenBy: scalingDrivers,
	}}
}

var scalingDrivers = []row.Driver{
	{Type: "aws_appautoscaling_policy", Via: "resource_id", MayNameIt: true},
	{Type: "aws_appautoscaling_scheduled_action", Via: "resource_id", MayNameIt: true},
}

// inResourceID finds the resource at the end of an id such as "service/CLUSTER/NAME".
func inResourceID(id config.Field, parent string) []config.Target {
	targets := namedInResourceID(id, parent)
	if !id.Block.Instance.Module.Tree().General() {
		return targets
	}
	// Any other input in the id can make it that of another resource.
	_, parts := id.Function()
	return slices.DeleteFunc(targets, func(target config.Target) bool {
		return slices.ContainsFunc(parts, func(part *config.Value) bool {
			own := []config.Identity{target.Instance.Field("name").Identity(), target.Instance.Field("cluster").Identity()}
			return !part.Known() && part.FromInput() && part.Reference() == nil && !slices.Contains(own, part.Identity())
		})
	})
}

func namedInResourceID(id config.Field, parent string) []config.Target {
	var targets []config.Target
	for _, ingredient := range id.Ingredients() {
		reference := ingredient.Reference
		if ingredient.Certain && reference != nil && reference.Instance.Managed() && reference.Instance.Type() == parent &&
			slices.Contains([]string{"name", "id", "arn"}, reference.Attribute()) {
			targets = append(targets, config.Target{Instance: reference.Instance, Field: id, Reference: reference})
		}
	}
	if targets != nil {
		return targets
	}
	name := id
	if text, known := id.Text(); known {
		name.Value = id.Block.Evaluate(&hclsyntax.LiteralValueExpr{Val: cty.StringVal(stored.LastSegment(text)), SrcRange: id.Range()})
	} else if function, parts := id.Function(); function == config.TemplateFunction && len(parts) > 1 {
		if before, _ := parts[len(parts)-2].Text(); strings.HasSuffix(before, "/") {
			name.Value = parts[len(parts)-1]
		}
	}
	// Services of one name are in different clusters.
	if targets = name.Targets(parent); len(targets) > 1 {
		return nil
	}
	return targets
}

func overlapping(types []string, path, backup, evidence string, condition when.Condition) row.Window {
	return row.Window{
		Pitfall: lint.Pitfall{Types: types, Path: path, Fault: "overlaps `" + backup + "`", Effect: lint.ApplyFails, Evidence: evidence},
		Backup:  backup, When: condition,
	}
}

func shorterThan(minutes int, types []string, path, evidence string) row.Window {
	return row.Window{
		Pitfall: lint.Pitfall{Types: types, Path: path, Fault: fmt.Sprintf("under %d minutes", minutes), Effect: lint.ApplyFails, Evidence: evidence},
		Least:   minutes,
	}
}

const mergeStatements = "merge the statements into one policy, for example with source_policy_documents"

// hashedWith passes the result of one of some functions or of their file variants, also when it is encoded once more.
func hashedWith(functions ...string) when.Test {
	return when.ValueFunc(func(field config.Field) config.Truth {
		function, arguments := field.Function()
		if function == "base64encode" && len(arguments) == 1 {
			function, _ = arguments[0].Function()
		}
		return config.TruthOf(slices.Contains(functions, strings.TrimPrefix(function, "file")))
	})
}

func archiveHash(hashes ...string) when.Test {
	attributes := make([]string, len(hashes))
	for i, hash := range hashes {
		attributes[i] = "output_" + hash
	}
	return when.RefersTo("archive_file", attributes...)
}

const useKeyARN = "use the ARN of the key itself"

var (
	kmsAliasARN = when.Any(when.RefersTo("aws_kms_alias", "arn"), when.Matches(`^arn:.*:alias/`))
	toKeyARN    = remedy.OtherAttribute(map[string]string{
		"aws_kms_alias.arn": "target_key_arn", "aws_kms_alias.id": "target_key_arn", "aws_kms_alias.name": "target_key_arn",
		"aws_kms_key.id": "arn", "aws_kms_key.key_id": "arn",
	})
	keyARNs = append(
		row.AttributesOf([]string{"aws_kms_alias", "data.aws_kms_alias"}, "target_key_arn"),
		row.AttributesOf([]string{"aws_kms_key", "data.aws_kms_key"}, "arn")...,
	)
)
