package safety

import (
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// The edits are written out here, so that the judgement is shown to fail whatever the plugin does.
func TestTheJudgementTellsHarmFromRepair(t *testing.T) {
	const (
		database = "resource \"aws_db_instance\" \"a\" {\ndb_name = \"orders\"\nengine = %s\n}\n"
		endpoint = "locals {\nname = \"Orders\"\n}\nresource \"aws_dms_endpoint\" \"a\" {\nendpoint_id = local.name\n}\n"
		function = "resource \"aws_lambda_function\" \"a\" {\nsnap_start { apply_on = \"None\" }\n}\n"
		object   = "resource \"aws_s3_object\" \"a\" {\nserver_side_encryption = \"aws:kms\"\netag = \"0a\"\n%s\n}\n"
		tagged   = "resource \"aws_instance\" \"a\" {\ntags = { Created = %s }\n# end\n}\n"
		attached = "resource \"aws_vpc\" \"a\" {\n# end\n}\nresource \"aws_ec2_tag\" \"b\" {\nresource_id = aws_vpc.a.id\nkey = %s\n}\n"
		scaled   = "resource \"aws_ecs_service\" \"a\" {\ndesired_count = 2\n# end\n}\nresource \"aws_appautoscaling_target\" \"b\" {\ncount = %s\n" +
			"resource_id = \"service/main/${aws_ecs_service.a.id}\"\nscalable_dimension = \"ecs:service:DesiredCount\"\n}\n"
	)
	with := func(module, text string) string { return strings.Replace(module, "%s", text, 1) }
	ignore := func(entry string) string { return "lifecycle { ignore_changes = [" + entry + "] }" }
	for _, c := range []struct{ module, old, fresh, complaint string }{
		{with(database, `"oracle-se2"`), "orders", "ORDERS", ""},
		{with(database, `"oracle-se2"`), "orders", "OTHERS", "but the API holds"},
		{with(database, `var.other ? "postgres" : "oracle-se2"`), "orders", "ORDERS", "had no fault"},
		{endpoint + `output "b" { value = aws_dms_endpoint.a.endpoint_id }`, "Orders", "orders", ""},
		{endpoint + `output "b" { value = local.name }`, "Orders", "orders", "the output b goes"},
		{endpoint + `resource "aws_sqs_queue" "b" { for_each = toset(var.other ? [local.name] : []) }`, "Orders", "orders", "created or destroyed"},
		{function, `snap_start { apply_on = "None" }`, "", ""},
		{function + `locals { b = aws_lambda_function.a.snap_start[0] }`, `snap_start { apply_on = "None" }`, "", "no longer evaluates"},
		{with(object, ""), "etag", "source_hash", ""},
		{with(object, ignore("source_hash")), "etag", "source_hash", "ignore_changes hides it"},
		{with(tagged, "timestamp()"), "# end", ignore(`tags["Created"]`), ""},
		{with(tagged, "timestamp()"), "# end", ignore("tags"), "covers all tags"},
		{with(tagged, `timeadd(timestamp(), "72h")`), "# end", ignore(`tags["Created"]`), "is not the present time"},
		{with(tagged, `"${var.other}-${timestamp()}"`), "# end", ignore(`tags["Created"]`), "which other inputs make"},
		{with(attached, `"Owner"`), "# end", ignore(`tags["Owner"]`), ""},
		{with(attached, `var.other ? "Team" : "Owner"`), "# end", ignore(`tags["Owner"]`), "but the attached ones are"},
		{with(scaled, "1"), "# end", ignore("desired_count"), ""},
		{with(scaled, "var.other ? 0 : 1"), "# end", ignore("desired_count"), "which is set"},
	} {
		text := "variable \"other\" { default = false }\n" + c.module + "\n"
		m := module{harness.Files{"main.tf": text}, []assignment{{}, {"var.other": "true"}}}
		reached, err := m.judge(harness.Files{"main.tf": strings.Replace(text, c.old, c.fresh, 1)})
		if c.complaint == "" && (err != nil || len(reached) == 0) || c.complaint != "" && (err == nil || !strings.Contains(err.Error(), c.complaint)) {
			t.Errorf("%q for %q gives %v and reaches %v, want %q:\n%s", c.fresh, c.old, err, reached, c.complaint, text)
		}
	}
}
