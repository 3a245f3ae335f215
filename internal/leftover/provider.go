package leftover

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// withoutProviderSettings explains the differences in what a provider block adds to every resource, such as default_tags.
// It returns the others.
func (e *explainer) withoutProviderSettings(n *node, suspects []suspect) []suspect {
	if n.source.Block == nil || n.source.Block.Instance.ProviderBlock() == nil {
		return suspects
	}
	provider := n.source.Block.Instance.ProviderBlock()
	for _, setting := range fieldsIn(&provider.Block) {
		name := strings.TrimPrefix(setting.Name, "default_")
		if !config.UsuallyMap(name) {
			continue
		}
		source := Source{Module: provider.Module, Block: setting.Block, Field: &setting, Argument: setting}
		isInherited := func(s suspect) bool {
			return strings.Contains(s.Path[0].Key, name) && (!s.Reached || !s.written())
		}
		if call, found := impureCall(setting.Value); found && slices.ContainsFunc(suspects, isInherited) {
			cause := n.blame(Clock)
			cause.Ingredient, cause.Source = call, source
			suspects = slices.DeleteFunc(suspects, isInherited)
		}
		for _, entry := range setting.Members() {
			if entry.Key == nil {
				continue
			}
			key, _ := entry.Key.Text()
			isEntry := func(s suspect) bool { return len(s.Path) == 2 && s.Last().Key == key && isInherited(s) }
			// A provider shows a value that is not its default among the resource's own entries too.
			if i := slices.IndexFunc(suspects, func(s suspect) bool { return isEntry(s) && gives(entry, s.After) }); i >= 0 {
				cause := n.blame(Untold)
				source.Field = &entry
				cause.Difference, cause.Source = suspects[i].Difference, source
				e.classify(n, cause)
				suspects = slices.DeleteFunc(suspects, isEntry)
			}
		}
	}
	return suspects
}
