package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// ImpureDefaultTag has a check of its own in converge_impure_function.
var ImpureDefaultTag = &lint.Pitfall{
	Fault: "the aws provider's `default_tags` are impure", Effect: lint.ApplyFails, Evidence: Repo.Issue(40065),
}

var providerSeesAllTags = when.Func(func(resource *config.Block) (config.Truth, []*config.Value) {
	provider := resource.Instance.ProviderBlock()
	return config.TruthOf(provider == nil || len(provider.Blocks("ignore_tags")) == 0), nil
})
