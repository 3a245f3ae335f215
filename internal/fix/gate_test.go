package fix_test

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

const (
	utc       = `zone = "utc"`
	basic     = `tier = "basic"`
	inputTier = "tier = var.tier"
)

var (
	basicByDefault = variable("tier", `"basic"`)
	createdFirst   = block("lifecycle", "create_before_destroy = true")

	respellZone = wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Respell(zone, "UTC") })
	removeZone  = wherever("zone", "utc", fix.Remove)
	renameZone  = wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Rename(zone, "region") })

	addMode madeUpRule = func(thing *config.Instance) []fix.Proposal {
		return offer(fix.Add(&thing.Block, "mode", `mode = "fast"`))
	}
	trigger madeUpRule = func(thing *config.Instance) []fix.Proposal { return offer(fix.Trigger(thing, "acme_other.b.id")) }
)

func TestGateOnRespelling(t *testing.T) {
	viaLocal := local(utc) + thing("zone = local.zone")
	twoTiers := func(second string) string {
		return thing(`for_each = { one = "basic", two = `+second+` }`, "tier = each.value", utc)
	}
	runGateCases(t, []gateCase{
		{"a literal", safe, respellZone, thing(utc)},
		{"in a variable's default", safe, respellZone, variable("zone", `"utc"`) + thing("zone = var.zone")},
		{"in one branch", safe, respellZone, variable("on", "true") + thing(`zone = var.on ? "utc" : "CET"`)},

		{"condition from a constant", safe, respellZone.ifBasic(), thing(basic, utc)},
		{"condition from a local", safe, respellZone.ifBasic(), local(basic) + thing("tier = local.tier", utc)},
		{"condition from an input", unsafe, respellZone.ifBasic(), basicByDefault + thing(inputTier, utc)},
		{"condition holds in every instance", safe, respellZone.ifBasic(), twoTiers(`"basic"`)},
		{"condition from an input in one instance", unsafe, respellZone.ifBasic(), basicByDefault + twoTiers("var.tier")},
		{"condition fails in one instance", withdrawn, respellZone.ifBasic(), twoTiers(`"premium"`)},

		{"a local that nothing else reads", safe, respellZone, viaLocal},
		{"read by another thing with the fault", safe, respellZone, viaLocal + block(`resource "acme_thing" "b"`, "zone = local.zone")},
		{"read by another resource", withdrawn, respellZone, viaLocal + other("name = local.zone")},
		{"read by a template", withdrawn, respellZone, viaLocal + other(`name = "job-${local.zone}"`)},
		{"read by a comparison", withdrawn, respellZone, viaLocal + other(`count = local.zone == "utc" ? 1 : 0`)},
		{"read by an output", withdrawn, respellZone, viaLocal + output("local.zone")},
		{"read only under other inputs", withdrawn, respellZone, viaLocal + variable("on", "false") + other(`name = var.on ? local.zone : "x"`)},
		{"an output shows the attribute", safe, respellZone, viaLocal + output("acme_thing.a.zone")},

		{"every allowed release has the fault", safe, respellZone.onReleases("2.0.0", ""), onProvider(">= 2.0") + thing(utc)},
		{"an allowed release lacks the fault", unsafe, respellZone.onReleases("2.0.0", ""), onProvider(">= 1.9") + thing(utc)},
		{"Terraform 0.11", safe, respellZone, onTerraform("~> 0.11.0") + thing(utc)},
	})
}

func TestGateOnSeveralEditsOfOneLiteral(t *testing.T) {
	var addItems madeUpRule = func(thing *config.Instance) []fix.Proposal {
		settings := thing.Field("settings")
		items := fix.AddItem(settings, "always", cty.True)
		if has(thing.Field("tier"), "basic") {
			items = fix.All(items, fix.AddItem(settings, "basic", cty.True))
		}
		return offer(items)
	}
	const settings, shared = "settings = { a = 1 }", "settings = local.settings"
	sharedWith := func(tier string) string {
		return local(settings) + thing(basic, shared) + block(`resource "acme_thing" "b"`, tier, shared)
	}
	runGateCases(t, []gateCase{
		{"both hold under any input", safe, addItems, thing(basic, settings)},
		{"an input decides one", unsafe, addItems, basicByDefault + thing(inputTier, settings)},
		{"another reader asks for both", safe, addItems, sharedWith(basic)},
		{"another reader asks for only one", withdrawn, addItems, sharedWith(`tier = "premium"`)},
	})
}

func TestGateOnRemovingAndRenaming(t *testing.T) {
	var removeFirstDisk madeUpRule = func(thing *config.Instance) []fix.Proposal { return offer(fix.RemoveBlock(thing.Blocks("disk")[0])) }
	disk := block("disk", "size = 1")
	runGateCases(t, []gateCase{
		{"remove", safe, removeZone, thing(utc)},
		{"remove beside a reference to something else", safe, removeZone, thing(utc) + other("name = acme_thing.a.id")},
		{"remove what a resource refers to", withdrawn, removeZone, thing(utc) + other("name = acme_thing.a.zone")},
		{"remove what an output refers to", withdrawn, removeZone, thing(utc) + output("acme_thing.a.zone")},
		{"remove what only other inputs refer to", withdrawn, removeZone, thing(utc) + variable("on", "false") + other(`name = var.on ? acme_thing.a.zone : "x"`)},
		{"remove from what is handed on whole", unsafe, removeZone, thing(utc) + other("name = jsonencode(acme_thing.a)")},
		{"remove under a constant", safe, removeZone.ifBasic(), thing(basic, utc)},
		{"remove under an input", unsafe, removeZone.ifBasic(), basicByDefault + thing(inputTier, utc)},

		{"remove one of two blocks", safe, removeFirstDisk, thing(disk, disk)},
		{"remove a block before one that is ignored by position", unsafe, removeFirstDisk, thing(disk, disk, ignoring("disk[1].size"))},
		{"remove the only block, which is ignored by position", safe, removeFirstDisk, thing(disk, ignoring("disk[0].size"))},

		{"rename", safe, renameZone, thing(utc)},
		{"rename what is referred to", withdrawn, renameZone, thing(utc) + other("name = acme_thing.a.zone")},
		{"rename to what is referred to", unsafe, renameZone, thing(utc) + other("name = acme_thing.a.region")},
		{"rename while something else is ignored", safe, renameZone, thing(utc, ignoring("name"))},
		{"rename to what is ignored", withdrawn, renameZone, thing(utc, ignoring("region"))},
		{"rename to what is partly ignored", withdrawn, renameZone, thing(utc, ignoring(`region["a"]`))},
	})
}

func TestGateOnAdding(t *testing.T) {
	since2 := addMode.onReleases("2.0.0", "")
	addForUTC := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Add(zone.Block, "mode", `mode = "fast"`) })
	twoTiers := func(second string) string {
		return thing(`for_each = { one = "basic", two = `+second+` }`, "tier = each.value")
	}
	runGateCases(t, []gateCase{
		{"an argument", safe, addMode, thing()},
		{"what is ignored", withdrawn, addMode, thing(ignoring("mode"))},
		{"what is referred to", unsafe, addMode, thing() + other("name = acme_thing.a.mode")},

		{"every allowed release knows it", safe, since2, onProvider("~> 2.1") + thing()},
		{"an older release is allowed", unsafe, since2, onProvider(">= 1.9") + thing()},
		{"any release is allowed", unsafe, since2, thing()},
		{"a newer release is allowed", unsafe, addMode.onReleases("2.0.0", "3.0.0"), onProvider(">= 2.0") + thing()},
		{"two rows cover all releases", safe, addMode.onReleases("", "2.0.0").and(since2), thing()},
		{"two rows leave a gap", unsafe, addMode.onReleases("", "1.9.0").and(since2), thing()},

		{"Terraform 0.12", safe, addMode, onTerraform(">= 0.12") + thing()},
		{"Terraform may be 0.11", unsafe, addMode, onTerraform(">= 0.11") + thing()},
		{"Terraform is 0.11", withdrawn, addMode, onTerraform("~> 0.11.0") + thing()},

		{"every instance needs it", safe, addMode.ifBasic(), twoTiers(`"basic"`)},
		{"one instance needs it by an input", unsafe, addMode.ifBasic(), basicByDefault + twoTiers("var.tier")},
		{"one instance does not need it", withdrawn, addMode.ifBasic(), twoTiers(`"premium"`)},
		{"for a value that is always there", safe, addForUTC, thing(utc)},
		{"for a value in one branch", unsafe, addForUTC, variable("on", "true") + thing(`zone = var.on ? "utc" : "CET"`)},
	})
}

func TestGateOnTriggers(t *testing.T) {
	runGateCases(t, []gateCase{
		{"no required_version", safe, trigger, other() + thing()},
		{"Terraform 1.2", safe, trigger, onTerraform(">= 1.2") + other() + thing()},
		{"Terraform may be 1.1", unsafe, trigger, onTerraform(">= 1.1") + other() + thing()},
		{"Terraform is 1.1", withdrawn, trigger, onTerraform("~> 1.1.0") + other() + thing()},
		{"condition from an input", unsafe, trigger.ifBasic(), basicByDefault + other() + thing(inputTier)},
		{"may be destroyed", safe, trigger, other() + thing(block("lifecycle", "prevent_destroy = false"))},
		{"may not be destroyed", withdrawn, trigger, other() + thing(block("lifecycle", "prevent_destroy = true"))},
		{"created first", withdrawn, trigger, other() + thing(createdFirst)},
		{"created first for a dependent", withdrawn, trigger, other() + thing() + block(`resource "acme_other" "c"`, "of = acme_thing.a.id", createdFirst)},
	})
}

func TestGateOnChangingAShape(t *testing.T) {
	wrapZone := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Wrap(zone, "value") })
	runGateCases(t, []gateCase{
		{"a literal", safe, wrapZone, thing(utc)},
		{"a local", safe, wrapZone, local(utc) + thing("zone = local.zone")},
		{"a variable's default", withdrawn, wrapZone, variable("zone", `"utc"`) + thing("zone = var.zone")},
	})
	for declaration, want := range map[string]outcome{"": unsafe, "type = string": withdrawn} {
		t.Run("an argument of a call/"+declaration, func(t *testing.T) {
			scene{
				module: block(`module "child"`, `source = "./child"`, utc),
				beside: harness.Files{"child/main.tf": block(`variable "zone"`, declaration) + thing("zone = var.zone")},
			}.expect(t, wrapZone, want)
		})
	}
}

func TestRuleLowersTheVerdictAndCannotRaiseIt(t *testing.T) {
	inGeneral := func(rule, there madeUpRule) madeUpRule {
		return func(thing *config.Instance) []fix.Proposal {
			if thing.Module.Tree().General() {
				return there(thing)
			}
			return rule(thing)
		}
	}
	stillUnsafe := respellZone.markedUnsafe().with(func(p *fix.Proposal) { p.Fix = p.Fix.UnsafeIf(false) })
	otherText := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Respell(zone, "Etc/UTC") })
	runGateCases(t, []gateCase{
		{"a text with two readings", unsafe, respellZone.markedUnsafe(), thing(utc)},
		{"the mark cannot be taken off", unsafe, stillUnsafe, thing(utc)},
		{"marked only in this deployment", unsafe, inGeneral(respellZone.markedUnsafe(), respellZone), thing(utc)},
		{"marked only for unknown inputs", unsafe, inGeneral(respellZone, respellZone.markedUnsafe()), thing(utc)},
		{"another text for unknown inputs", unsafe, inGeneral(respellZone, otherText), thing(utc)},
		{"not sure of a respelling", unsafe, respellZone.unsure(), thing(utc)},
		{"not sure of an addition", unsafe, addMode.unsure(), thing()},
		{"the mark does not bring back what is withdrawn", withdrawn, removeZone.markedUnsafe(), thing(utc) + output("acme_thing.a.zone")},
	})
}

// These edits name no kind, as a new one would not, and nothing in the module stands against them.
func TestEditWithoutAProofIsUnsafe(t *testing.T) {
	onZone := func(repair func(config.Field) fix.Fix) madeUpRule { return wherever("zone", "utc", repair) }
	runGateCases(t, []gateCase{
		{"a replacement with a proof", safe, onZone(func(f config.Field) fix.Fix { return fix.Replace(f, `"UTC"`) }), thing(utc)},
		{"the same without one", unsafe, onZone(func(f config.Field) fix.Fix { return fix.ReplaceForAll(f, `"UTC"`) }), thing(utc)},
		{"a lifecycle flag", unsafe, onZone(func(f config.Field) fix.Fix { return fix.Flag(f.Block.Instance, "create_before_destroy") }), thing(utc)},
		{"a new resource", unsafe, onZone(func(f config.Field) fix.Fix { return fix.AddAfter(f.Block.Instance, other()) }), thing(utc)},
	})
}

func TestGateOnUnsafeReplacements(t *testing.T) {
	compute := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.Compute(zone, "acme_other.b.zone") })
	tolerant := wherever("zone", "utc", func(zone config.Field) fix.Fix { return fix.ReplaceIfTolerated(zone, "upper(each.value)") })
	twoZones := func(second string) string {
		return thing(`for_each = { one = "utc", two = `+second+` }`, "zone = each.value")
	}
	runGateCases(t, []gateCase{
		{"a value may wait for the apply", unsafe, compute, other() + thing(`for_each = { one = "utc" }`, "zone = each.value")},
		{"lookup would lose the keys with the value", withdrawn, compute, other() + thing(`for_each = lookup({ all = { one = "utc" } }, "all", {})`, "zone = each.value")},
		{"a filter would wait for the value", withdrawn, compute, other() + thing(`for_each = { for k, v in { one = "utc" } : k => v if v != "" }`, "zone = each.value")},
		{"a filter on something else", unsafe, compute, other() + thing(`for_each = { for k, v in { one = { on = true, zone = "utc" } } : k => v if v.on }`, "zone = each.value.zone")},
		{"a count would wait for the value", withdrawn, compute, other() + local(utc) + thing(`count = local.zone == "" ? 0 : 1`, "zone = local.zone")},
		{"a choice of keys would wait for the value", withdrawn, compute, other() + local(utc) + thing(`for_each = local.zone == "" ? {} : { one = 1 }`, "zone = local.zone")},
		{"every instance takes the expression", unsafe, tolerant, twoZones(`"utc"`)},
		{"one instance does not take it", withdrawn, tolerant, twoZones(`"CET"`)},
	})
}

func TestGateLooksBeyondTheFile(t *testing.T) {
	byTier := basicByDefault + thing(inputTier, utc)
	tests := []struct {
		name  string
		want  outcome
		rule  madeUpRule
		scene scene
	}{
		{"a file that is read", safe, respellZone, scene{module: thing(utc), beside: harness.Files{"more.tf": other()}}},
		{"a file that only OpenTofu reads", unsafe, respellZone, scene{module: thing(utc), beside: harness.Files{"more.tofu": other()}}},
		{"a hidden file, which OpenTofu skips too", safe, respellZone, scene{module: thing(utc), beside: harness.Files{".draft.tofu": other()}}},
		{"another folder links to the file", unsafe, respellZone, scene{module: thing(utc), linked: true}},
		{"the edit lies in another file", withdrawn, respellZone, scene{module: thing("zone = local.zone"), beside: harness.Files{"locals.tf": local(utc)}}},
		{"a respelling suits a var file", unsafe, respellZone.ifBasic(), scene{module: byTier, varFile: map[string]string{"tier": `"basic"`}}},
		{"a respelling harms a var file", withdrawn, respellZone.ifBasic(), scene{module: byTier, varFile: map[string]string{"tier": `"premium"`}}},
		{"an entry of ignore_changes deploys nothing for a var file", unsafe, ignore(config.PathOf("zone")).ifBasic(), scene{module: byTier, varFile: map[string]string{"tier": `"premium"`}}},
		{"an addition suits a var file", unsafe, addMode.ifBasic(), scene{module: byTier, varFile: map[string]string{"tier": `"basic"`}}},
		{"an addition harms a var file", withdrawn, addMode.ifBasic(), scene{module: byTier, varFile: map[string]string{"tier": `"premium"`}}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) { test.scene.expect(t, test.rule, test.want) })
	}
}

func TestGateHeedsTheCallers(t *testing.T) {
	call := block(`module "shared"`, `source = "./shared"`)
	dependent := func(lifecycle string) string { return call + other("of = module.shared.o", lifecycle) }
	since2 := addMode.onReleases("2.0.0", "")
	tests := []struct {
		name    string
		want    outcome
		rule    madeUpRule
		callers []string
	}{
		{"all have the provider's release", safe, since2, []string{call + onProvider("~> 2.0"), call + onProvider("~> 3.0")}},
		{"one has an older provider", unsafe, since2, []string{call + onProvider("~> 2.0"), call + onProvider("~> 1.0")}},
		{"all have Terraform 1.2", safe, trigger, []string{call, call + onTerraform(">= 1.2")}},
		{"one has Terraform 1.1", withdrawn, trigger, []string{call, call + onTerraform("~> 1.1.0")}},
		{"a dependent is destroyed first", safe, trigger, []string{dependent("")}},
		{"a dependent is created first", unsafe, trigger, []string{dependent(createdFirst)}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			scene{module: other() + thing() + output("acme_thing.a.id"), callers: test.callers}.expect(t, test.rule, test.want)
		})
	}
}
