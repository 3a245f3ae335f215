package aws

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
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

func overlapping(types []string, path, backup, evidence string, condition when.Condition) row.Window {
	return row.Window{
		Pitfall: lint.Pitfall{Types: types, Path: path, Fault: "overlaps `" + backup + "`", Effect: lint.ApplyFails, Evidence: evidence},
		Backup:  backup, When: condition,
	}
}

func shorterThan(minutes int, types []string, path, evidence string) row.Window {
	return row.Window{
		Pitfall: lint.Pitfall{Types: types, Path: path, Fault: fmt.Sprintf("under %d minutes", minutes), Effect: lint.ApplyFails, Evidence: evidence},
		Least:   minutes,
	}
}

const mergeStatements = "merge the statements into one policy, for example with source_policy_documents"

// hashedWith passes the result of one of some functions or of their file variants, also when it is encoded once more.
func hashedWith(functions ...string) when.Test {
	return when.ValueFunc(func(field config.Field) config.Truth {
		function, arguments := field.Function()
		if function == "base64encode" && len(arguments) == 1 {
			function, _ = arguments[0].Function()
		}
		return config.TruthOf(slices.Contains(functions, strings.TrimPrefix(function, "file")))
	})
}

func archiveHash(hashes ...string) when.Test {
	attributes := make([]string, len(hashes))
	for i, hash := range hashes {
		attributes[i] = "output_" + hash
	}
	return when.RefersTo("archive_file", attributes...)
}
