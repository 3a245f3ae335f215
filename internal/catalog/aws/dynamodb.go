package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var dynamodb = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_dynamodb_table"}, Path: "ttl.attribute_name", Fault: "set while TTL is off: the second apply fails",
				Effect: lint.Diff, Fixed: "5.55.0", Evidence: "https://github.com/cloudposse/terraform-aws-dynamodb/issues/94",
			},
			Value: when.Matches(`.`), When: when.Not(when.Equals("ttl.enabled", "true")),
			Reason: "is not read back while TTL is off, and DynamoDB refuses to switch TTL off a second time", Advice: "once TTL is off, leave out the ttl block",
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_dynamodb_table"}, Path: "global_secondary_index.read_capacity",
				Fault:  "capacity on an on-demand table",
				Effect: lint.Diff, Evidence: Repo.At("v3.49.0").File("aws/resource_aws_dynamodb_table.go#L1421"),
			},
			When:   when.Equals("billing_mode", "PAY_PER_REQUEST"),
			Value:  when.Not(when.Zero),
			Reason: "is not sent under PAY_PER_REQUEST",
			Advice: "leave out the index's read_capacity and write_capacity",
		},
	},
	CloudManaged: []row.CloudManaged{
		scaledTable("read_capacity", "dynamodb:table:ReadCapacityUnits"),
		scaledTable("write_capacity", "dynamodb:table:WriteCapacityUnits"),
	},
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_dynamodb_table"}, Path: "global_secondary_index", Fault: "beside `aws_dynamodb_global_secondary_index`",
				Effect: lint.Diff, Evidence: Repo.At("0af6b0049661").Page("dynamodb_global_secondary_index"),
			},
			Children: []row.Child{{Type: "aws_dynamodb_global_secondary_index", Via: "table_name", Listed: listedIndex}},
		},
	},
	AttachmentDrift: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_dynamodb_table"}, Path: "replica", Fault: "set by `aws_dynamodb_table_replica`",
				Effect: lint.Diff, Evidence: Repo.At("0ff3f57d6739").Page("dynamodb_table_replica"),
			},
			Children: []row.Child{{Type: "aws_dynamodb_table_replica", Via: "global_table_arn", Listed: listedReplica}},
		},
	},
}

var listedReplica = &relation.Listing{Inline: inlineReplicas, Standalone: replicaRegion}

func inlineReplicas(table *config.Instance, part string) []relation.Entry {
	return (&relation.Listing{Key: relation.Alike("region_name")}).InlineEntries(table, part).All
}

// replicaRegion finds the region that a replica is made in, which may come from the environment.
func replicaRegion(replica, _ *config.Instance) []relation.Entry {
	region := replica.Field("region").Value
	if provider := replica.ProviderBlock(); region.IsNull() && provider != nil {
		region = provider.Field("region").Value
	}
	if region.IsNull() {
		region = replica.Attribute("region")
	}
	return []relation.Entry{{Key: []*relation.Term{relation.TermOfValue(region, nil)}, Certain: true}}
}

func scaledTable(capacity, dimension string) row.CloudManaged {
	return row.CloudManaged{
		Pitfall: lint.Pitfall{
			Types: []string{"aws_dynamodb_table"}, Path: capacity, Fault: "set, with an autoscaling target",
			Effect: lint.Reverted, Evidence: Repo.At("014ed70ef926d19dd400b23f513e99668f00edb8").Page("dynamodb_table"),
		},
		When:   when.Not(when.Equals("billing_mode", "PAY_PER_REQUEST")),
		Movers: scalingTarget(dimension), Reason: "is moved by", Ignore: row.IgnoreAutoscaled,
	}
}

var listedIndex = &relation.Listing{
	Key:     []relation.Counterpart{{Inline: "name", Standalone: "index_name"}},
	Content: []relation.Counterpart{{Inline: "projection_type", Standalone: "projection.projection_type"}},
}
