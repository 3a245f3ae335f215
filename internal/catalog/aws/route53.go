package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var route53 = row.Set{
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_route53_zone"}, Path: "vpc", Fault: "beside `aws_route53_zone_association`",
				Effect: lint.Diff, Evidence: Repo.At("133d5536522d").Page("route53_zone_association"),
			},
			Ignore:   row.IgnoreSafe,
			Children: []row.Child{{Type: "aws_route53_zone_association", Via: "zone_id", Listed: &relation.Listing{Key: relation.Alike("vpc_id")}}},
		},
	},
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_route53_records_exclusive"}, Path: "zone_id",
				Fault:  "has no record of the type of an `aws_route53_record`",
				Effect: lint.Diff, Evidence: Repo.At("01f431114674").Page("route53_records_exclusive"),
			},
			Object: "all records of the zone", Parent: "aws_route53_zone", Advice: "move the record into a resource_record_set block",
			Rivals: []row.Rival{{
				Type: "aws_route53_record", Via: "zone_id", List: "resource_record_set.type", Entry: "type",
				When: when.Not(when.Equals("type", "NS", "SOA")),
			}},
		},
	},
	Replacing: []lint.Pitfall{
		row.Replacing("zone_id", Repo.At("v3.49.0").File("aws/resource_aws_route53_record.go#L80"), "aws_route53_record"),
	},
}
