package safety

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// A fault is one pitfall, stated apart from the rules: how to write it, and what the API makes of it.
type fault struct {
	resourceType string
	// arguments and blocks are those that a reference may name. parts lead into them.
	arguments, blocks, parts []string
	write                    func(g *generator, f *fault)
	// store turns a resource into what the API holds. What it changes has the fault. It is nil where ignore_changes is the remedy.
	store func(b *block, given assignment)
}

var (
	// Oracle and DMS want a name in opposite cases, so the fixes of a shared literal disagree.
	names       = domain{`"Orders"`, `"orders"`, `"ORDERS"`}
	engines     = domain{`"oracle-se2"`, `"postgres"`}
	times       = domain{`"6:00"`, `"06:00"`, `"14:00"`}
	sourceTypes = domain{`"S3"`, `"GITHUB"`}
	snapStarts  = domain{`"None"`, `"PublishedVersions"`}
	priorities  = domain{`"Spot"`, `"Regular"`}
	encryptions = domain{`"aws:kms"`, `"AES256"`}
	gateways    = domain{`"nat-0a"`, `"igw-0b"`}
	hashes      = domain{`"0a1b"`, `"2c3d"`}
	tagKeys     = domain{`"Owner"`, `"Team"`}
	counts      = domain{`"2"`, `"3"`}
	dimensions  = domain{`"ecs:service:DesiredCount"`, `"custom-resource:ResourceType:Property"`}
	models      = domain{`"SERVICE_MANAGED"`, `"SELF_MANAGED"`}
)

var faults = []*fault{
	{
		resourceType: "aws_db_instance", arguments: []string{"db_name", "engine"},
		write: func(g *generator, f *fault) { g.repeated(f, "db_name = %s\nengine = %s", names, engines) },
		store: func(b *block, _ assignment) {
			if strings.HasPrefix(b.text("engine"), "oracle-") {
				b.respell("db_name", strings.ToUpper)
			}
		},
	},
	{
		resourceType: "aws_dms_endpoint", arguments: []string{"endpoint_id"},
		write: func(g *generator, f *fault) { g.repeated(f, "endpoint_id = %s", names) },
		store: func(b *block, _ assignment) { b.respell("endpoint_id", strings.ToLower) },
	},
	{
		resourceType: "google_compute_resource_policy", blocks: []string{"snapshot_schedule_policy"},
		parts: []string{"snapshot_schedule_policy[0].schedule[0].weekly_schedule[0].day_of_weeks"},
		write: func(g *generator, f *fault) {
			day := g.nested("day_of_weeks", "start_time = %s", times)
			g.resource(f, g.switched(), "snapshot_schedule_policy {\nschedule {\nweekly_schedule {\n"+day+"}\n}\n}")
		},
		store: func(b *block, _ assignment) {
			for _, day := range b.at("snapshot_schedule_policy", "schedule", "weekly_schedule", "day_of_weeks") {
				day.respell("start_time", func(text string) string { return fmt.Sprintf("%05s", text) })
			}
		},
	},
	{
		resourceType: "aws_codebuild_project", blocks: []string{"source"}, parts: []string{"source[0].report_build_status", "source[0].type"},
		write: func(g *generator, f *fault) {
			g.resource(f, g.switched(), g.nested("source", "type = %s\nreport_build_status = true", sourceTypes))
		},
		store: func(b *block, _ assignment) {
			for _, source := range b.at("source") {
				if source.text("type") == "S3" {
					delete(source.arguments, "report_build_status")
				}
			}
		},
	},
	{
		resourceType: "aws_lambda_function", blocks: []string{"snap_start"}, parts: []string{"snap_start[0].apply_on"},
		write: func(g *generator, f *fault) {
			g.resource(f, g.switched(), g.either(
				func() string { return "snap_start {\napply_on = \"None\"\n}" },
				func() string { return g.nested("snap_start", "apply_on = %s", snapStarts) },
			))
		},
		store: func(b *block, _ assignment) {
			b.blocks["snap_start"] = slices.DeleteFunc(b.blocks["snap_start"], func(s *block) bool { return s.text("apply_on") == "None" })
		},
	},
	{
		resourceType: "azurerm_kubernetes_cluster_node_pool", arguments: []string{"priority", "eviction_policy", "node_taints"},
		write: func(g *generator, f *fault) {
			g.repeated(f, g.sometimes("eviction_policy", domain{`"Deallocate"`})+"priority = %s\nupgrade_settings {\nmax_surge = \"1\"\n}", priorities)
		},
		store: func(b *block, _ assignment) {
			if b.text("priority") == "Spot" {
				b.fill("eviction_policy", cty.StringVal("Delete"))
				b.fill("node_taints", cty.TupleVal([]cty.Value{cty.StringVal("kubernetes.azure.com/scalesetpriority=spot:NoSchedule")}))
			}
		},
	},
	{
		resourceType: "google_datastream_stream", blocks: []string{"source_config"},
		write: func(g *generator, f *fault) {
			method := ""
			if g.oneIn(3) {
				method = "dynamic \"gtid\" {\nfor_each = " + g.condition() + " ? [1] : []\ncontent {}\n}\n"
			}
			g.resource(f, g.switched(), "source_config {\nmysql_source_config {\n"+method+"}\n}")
		},
		store: func(b *block, given assignment) {
			for _, source := range b.at("source_config", "mysql_source_config") {
				if len(source.blocks["gtid"]) == 0 && strings.HasPrefix(given[googleRelease], "6.") {
					source.blocks["binary_log_position"] = []*block{newBlock()}
				}
			}
		},
	},
	{
		resourceType: "aws_s3_object", arguments: []string{"etag", "source_hash"},
		write: func(g *generator, f *fault) {
			g.repeated(f, g.sometimes("source_hash", hashes)+"server_side_encryption = %s\netag = %s", encryptions, hashes)
		},
		store: func(b *block, _ assignment) {
			if b.text("server_side_encryption") == "aws:kms" {
				b.move("etag", "source_hash")
			}
		},
	},
	{
		resourceType: "aws_route", arguments: []string{"gateway_id", "nat_gateway_id"},
		write: func(g *generator, f *fault) { g.repeated(f, "gateway_id = %s", gateways) },
		store: func(b *block, _ assignment) {
			if strings.HasPrefix(b.text("gateway_id"), "nat-") {
				b.move("gateway_id", "nat_gateway_id")
			}
		},
	},
	{resourceType: "aws_instance", arguments: []string{"tags"}, write: writeClockTag},
	{resourceType: "aws_vpc", arguments: []string{"tags"}, write: writeAttachedTag},
	{resourceType: "aws_ecs_service", arguments: []string{"desired_count"}, write: writeScaledService},
	{
		resourceType: "aws_cloudformation_stack_set", arguments: []string{"administration_role_arn"},
		write: func(g *generator, f *fault) {
			role := g.sometimes("administration_role_arn", domain{`"arn:aws:iam::123456789012:role/admin"`})
			g.repeated(f, role+"permission_model = %s\nauto_deployment {\nenabled = true\n}", models)
		},
	},
}

func writeClockTag(g *generator, f *fault) {
	clock := pick(g, "timestamp()", `formatdate("YYYY-MM-DD", timestamp())`)
	stamp := g.either(
		func() string { return clock },
		func() string { return g.local(clock) },
		func() string { return `timeadd(timestamp(), "72h")` },
		func() string {
			return fmt.Sprintf(pick(g, `"${%s}-${%s}"`, `format("%%s-%%s", %s, %s)`), g.value(counts), clock)
		},
		func() string { return "formatdate(" + g.value(domain{`"YYYY-MM"`, `"YYYY"`}) + ", timestamp())" },
		func() string { return g.passedOn(hashes, func() string { return clock }) },
	)
	others := func() string { return g.variable("map(string)", "{}", `{ Created = "never" }`, `{ Name = "web" }`) }
	g.resource(f, g.switched(), "tags = "+g.either(
		func() string { return "{ Created = " + stamp + " }" },
		func() string { return "merge(" + others() + ", { Created = " + stamp + " })" },
		func() string { return "merge({ Created = " + stamp + " }, " + others() + ")" },
		func() string { return "{ (" + g.value(domain{`"Created"`, `"Born"`}) + ") = " + stamp + " }" },
		func() string { return g.condition() + " ? { Created = " + stamp + " } : " + others() },
	))
}

func writeAttachedTag(g *generator, f *fault) {
	tags := g.either(
		func() string { return "" },
		func() string { return `tags = { Name = "main" }` },
		func() string {
			return "tags = " + g.variable("map(string)", "{}", tagKeys.each(`{ %s = "inline" }`)...)
		},
		func() string { return "tags = { for word in " + g.words() + ` : "Owner" => word if word == "a" }` },
	)
	vpc := g.resource(f, "", tags)
	g.write("resource \"aws_ec2_tag\" %q {\n%sresource_id = %s.id\nkey = %s\nvalue = \"shared\"\n}", g.name("r"), g.switched(), vpc, g.value(tagKeys))
}

func writeScaledService(g *generator, f *fault) {
	service := g.resource(f, "", "cluster = \"main\"\ndesired_count = "+g.value(counts))
	scaled := service + ".id"
	if g.oneIn(5) {
		scaled = fmt.Sprintf(`%s ? %s : "other"`, g.condition(), scaled)
	}
	dimension, most := dimensions[0], `"4"`
	if g.oneIn(4) {
		dimension = g.value(dimensions)
	}
	if g.oneIn(4) {
		most = g.value(domain{`"4"`, `"1"`})
	}
	g.write("resource \"aws_appautoscaling_target\" %q {\n%sresource_id = \"service/main/${%s}\"\nscalable_dimension = %s\nmin_capacity = \"1\"\nmax_capacity = %s\n}",
		g.name("r"), g.switched(), scaled, dimension, most)
}

// autoscales reports whether an autoscaler owns the count of a service.
func (d *deployment) autoscales(service string) bool {
	for _, i := range d.instances {
		if i.text("resource_id") == "service/main/"+service && i.text("scalable_dimension") == "ecs:service:DesiredCount" {
			return true
		}
	}
	return false
}

// attachedTags returns the keys that standalone resources set on a resource.
func (d *deployment) attachedTags(address string) []string {
	var keys []string
	for _, i := range d.instances {
		if i.resourceType == "aws_ec2_tag" && i.text("resource_id") == address {
			keys = append(keys, i.text("key"))
		}
	}
	return keys
}

// faultOf returns the zero fault for a resource that has none.
func faultOf(resourceType string) *fault {
	if i := slices.IndexFunc(faults, func(f *fault) bool { return f.resourceType == resourceType }); i >= 0 {
		return faults[i]
	}
	return &fault{}
}

// readable lists the parts twice, since only they can fail to evaluate.
func (f *fault) readable() []string {
	return slices.Concat([]string{"id"}, f.arguments, f.blocks, f.parts, f.parts)
}

// unset returns what a reference gives for the arguments and blocks that are left out.
func (f *fault) unset() map[string]cty.Value {
	attributes := map[string]cty.Value{}
	for _, path := range slices.Concat(f.arguments, f.parts) {
		attributes[path[strings.LastIndexByte(path, '.')+1:]] = cty.NullVal(cty.DynamicPseudoType)
	}
	for _, name := range f.blocks {
		attributes[name] = cty.EmptyTupleVal
	}
	return attributes
}

// stored returns the instance as the API holds it.
func (i *instance) stored(given assignment) *block {
	b := i.clone()
	if store := faultOf(i.resourceType).store; store != nil {
		store(b, given)
	}
	return b
}
