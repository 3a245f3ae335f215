package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var autoscaleSetting = []row.Mover{{
	Type: "azurerm_monitor_autoscale_setting", Via: "target_resource_id",
	When: when.All(when.NotSwitchedOff("enabled"), when.RoomBetween("profile.capacity", "minimum", "maximum")),
	Acts: when.Set("profile.rule"),
}}

// keysWithValues steps to the keys of a map that reach the provider: an entry that is null does not.
func keysWithValues(field config.Field) []config.Field {
	var keys []config.Field
	for _, member := range field.Members() {
		if member.Key == nil || member.IsNull() {
			continue
		}
		if member.FromInput() && member.Reference() == nil {
			member = member.WhenSet()
		}
		keys = append(keys, member.KeyField())
	}
	return keys
}

// Azure takes names in any case.
var byName = []relation.Counterpart{{Inline: "name", Spell: relation.LowerCase}}
