package fix_test

import (
	"testing"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

func ignore(path config.Path) madeUpRule {
	return func(thing *config.Instance) []fix.Proposal { return offer(fix.Ignore(thing, path)) }
}

func TestIgnoringWhatNoInputCanSet(t *testing.T) {
	size, owner := ignore(config.PathOf("size")), ignore(config.PathOf("tags").ThenKey("owner"))
	var byKeyArgument madeUpRule = func(thing *config.Instance) []fix.Proposal {
		key, known := thing.Field("key").Text()
		if !known {
			return nil
		}
		return ignore(config.PathOf("tags").ThenKey(key))(thing)
	}
	runGateCases(t, []gateCase{
		{"left out", safe, size, thing()},
		{"null", safe, size, thing("size = null")},
		{"left out, with a fault that an input decides", safe, size.ifBasic(), basicByDefault + thing(inputTier)},
		{"left out, and only one instance has the fault", unsafe, size.ifBasic(), thing(`for_each = toset(["basic", "premium"])`, "tier = each.key")},
		{"written", unsafe, size, thing("size = 3")},
		{"null by default", unsafe, size, variable("size", "null") + thing("size = var.size")},
		{"a block", unsafe, size, thing(block("size"))},
		{"a block that is switched off", unsafe, size, variable("sizes", "[]") + thing(block(`dynamic "size"`, "for_each = var.sizes", block("content")))},
		{"Terraform may be 0.11", unsafe, size, onTerraform(">= 0.11") + thing()},
		{"an allowed release lacks the argument", unsafe, size.onReleases("2.0.0", ""), thing()},

		{"a version", unsafe, ignore(config.PathOf("engine_version")), thing()},
		{"a whole map", unsafe, ignore(config.PathOf("tags")), thing()},
		{"tag blocks", unsafe, ignore(config.PathOf("tag")), thing()},

		{"a key that is left out", safe, owner, thing(`tags = { team = "x" }`)},
		{"a key that is only called version", safe, ignore(config.PathOf("tags").ThenKey("version")), thing()},
		{"a key that is written", unsafe, owner, thing(`tags = { owner = "x" }`)},
		{"a key that an input may set", unsafe, owner, variable("tags", "{}") + thing("tags = var.tags")},
		{"a key that is the same everywhere", safe, byKeyArgument, thing(`key = "owner"`)},
		{"a key that an input names", unsafe, byKeyArgument, variable("key", `"owner"`) + thing("key = var.key")},
	})
}

func TestIgnoringTheClock(t *testing.T) {
	stamp := ignore(config.PathOf("stamp"))
	runGateCases(t, []gateCase{
		{"the time", safe, stamp, thing("stamp = timestamp()")},
		{"the time in a format", safe, stamp, thing(`stamp = "at-${formatdate("YYYY", timestamp())}"`)},
		{"the time under a key", safe, ignore(config.PathOf("tags").ThenKey("at")), thing("tags = { at = timestamp() }")},
		{"the time and an input", unsafe, stamp, basicByDefault + thing(`stamp = "${var.tier}-${timestamp()}"`)},
		{"the time unless an input is set", unsafe, stamp, variable("at", "null") + thing("stamp = var.at == null ? timestamp() : var.at")},
		{"the time in only one instance", unsafe, stamp, thing("count = 2", `stamp = count.index == 0 ? timestamp() : "fixed"`)},
		{"a lease", unsafe, stamp, thing(`stamp = timeadd(timestamp(), "24h")`)},
		{"a fault that an input decides", unsafe, stamp.ifBasic(), basicByDefault + thing(inputTier, "stamp = timestamp()")},
	})
}

func TestIgnoringADisregardedValue(t *testing.T) {
	var seed madeUpRule = func(thing *config.Instance) []fix.Proposal { return offer(ignoreDisregarded(thing.Field("seed"))) }
	runGateCases(t, []gateCase{
		{"a constant", safe, seed, thing(`seed = "x"`)},
		{"an input", safe, seed, variable("seed", `"x"`) + thing("seed = var.seed")},
		{"a computed time", safe, seed, thing(`seed = timeadd(timestamp(), "24h")`)},
		{"the time and an input", unsafe, seed, basicByDefault + thing(`seed = "${var.tier}-${timestamp()}"`)},
		{"a member list", unsafe, seed, thing(`seed = ["x"]`)},
		{"a map", unsafe, seed, thing(`seed = { x = 1 }`)},
		{"disregarded under a constant", safe, seed.ifBasic(), thing(basic, `seed = "x"`)},
		{"disregarded under an input", unsafe, seed.ifBasic(), basicByDefault + thing(inputTier, `seed = "x"`)},
		{"disregarded in one branch", unsafe, wherever("seed", "x", ignoreDisregarded), variable("on", "true") + thing(`seed = var.on ? "x" : "y"`)},
	})
}

func TestIgnoringAnAutoscaledCount(t *testing.T) {
	nodes := wherever("nodes", "3", ignoreAutoscaled)
	runGateCases(t, []gateCase{
		{"a constant", safe, nodes, thing("nodes = 3")},
		{"one branch, since the autoscaler owns every count", safe, nodes, variable("on", "true") + thing("nodes = var.on ? 3 : 5")},
		{"an autoscaler that an input switches on", unsafe, nodes.ifBasic(), basicByDefault + thing(inputTier, "nodes = 3")},
		{"an autoscaler that may not be there", unsafe, nodes.unsure(), thing("nodes = 3")},
	})
}

func TestCorrectingAnEntryThatTheUserWrote(t *testing.T) {
	var correct madeUpRule = func(thing *config.Instance) []fix.Proposal {
		entry := thing.Lifecycle("ignore_changes").Expr.(*hclsyntax.TupleConsExpr).Exprs[0]
		return offer(fix.CorrectIgnored(thing, entry.Range(), config.PathOf("tags").ThenKey("Owner")))
	}
	misspelt := ignoring(`tags["owner"]`)
	runGateCases(t, []gateCase{
		{"over a constant", safe, correct, thing(`tags = { Owner = "x" }`, misspelt)},
		{"over an input", unsafe, correct, basicByDefault + thing("tags = { Owner = var.tier }", misspelt)},
		{"a fault that an input decides", unsafe, correct.ifBasic(), basicByDefault + thing(inputTier, `tags = { Owner = "x" }`, misspelt)},
	})
}

func ignoreDisregarded(field config.Field) fix.Fix {
	return fix.IgnoreDisregarded(field.Block.Instance, field.Path())
}

func ignoreAutoscaled(field config.Field) fix.Fix {
	return fix.IgnoreAutoscaled(field.Block.Instance, field.Path())
}
