package azurerm

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cosmos = row.Set{
	Dropped: []row.Dropped{
		{
			// No older release has the block, so the fix can break none.
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_cosmosdb_sql_container"},
				Path:  "indexing_policy.excluded_path", Fault: "the `_etag` path",
				Effect: lint.Diff, Introduced: "2.29.0", FixSuitsAllReleases: true, Evidence: Repo.Source("cosmos/common/indexing_policy.go#L129-L132"),
			},
			When:   when.Equals("indexing_policy.excluded_path.path", `/"_etag"/?`),
			Reason: "names _etag, which is always excluded and is not read back",
			Remove: row.SafeFix,
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"azurerm_cosmosdb_mongo_collection"},
				Path:  "index.unique", Fault: "left out of the `_id` index",
				Effect: lint.Diff, Introduced: "2.42.0",
				Evidence: Repo.Source("cosmos/cosmosdb_mongo_collection_resource.go#L470-L473"),
			},
			When:   when.Is("index.keys", when.All(when.Contains(when.OneOf("_id")), when.Not(when.Contains(when.Not(when.OneOf("_id")))))),
			Reason: "is left out of the _id index, which is read back as unique",
			Write:  "unique = true", Add: row.UnsafeFix,
		},
	},
}
