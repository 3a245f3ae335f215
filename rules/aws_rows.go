package rules

import (
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// Evidence for aws rows that is outside the provider's repository.
const (
	// awsSource has the provider's source with a file for each function, and a tag for each release.
	awsSource = "https://github.com/lonegunmanb/terraform-provider-aws-index/blob/"
	// awsReadBack lists values that the live API was seen to store in another form.
	awsReadBack = "https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts"
)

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
