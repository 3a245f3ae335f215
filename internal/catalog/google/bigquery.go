package google

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/relation"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/stored"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var bigquery = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset"}, Path: "access.role", Fault: "a predefined role that has a basic name",
				Effect: lint.Diff, Fixed: "6.48.0", FixSuitsAllReleases: true, Evidence: Repo.Pull(23898),
			},
			Stored: stored.As(map[string]string{"roles/bigquery.dataOwner": "OWNER", "roles/bigquery.dataEditor": "WRITER", "roles/bigquery.dataViewer": "READER"}),
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset"}, Path: "access.group_by_email", Fault: "capitals in an address",
				Effect: lint.Diff, Fixed: "7.13.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("33dadb82d2"),
			},
			Stored: bigQueryEmail,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset"}, Path: "access.user_by_email", Fault: "capitals in an address",
				Effect: lint.Diff, Fixed: "7.13.0", FixSuitsAllReleases: true, Evidence: Repo.Commit("33dadb82d2"),
			},
			Stored: bigQueryEmail,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset_access"}, Path: "user_by_email", Fault: "capitals in an address",
				Effect: lint.ApplyFails, Fixed: "6.1.0", Evidence: Repo.Commit("51ec7cbd5a"),
			},
			Stored: bigQueryEmail,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_table"},
				Path:  "external_data_configuration.connection_id", Fault: "a path for the dotted form",
				Effect: lint.Diff, Introduced: "4.25.0", Fixed: "4.51.0", Evidence: Repo.Commit("8699876e2f"),
			},
			Value:  when.Any(when.Matches(`^projects/`), when.RefersTo("google_bigquery_connection", "id", "name")),
			Reason: "is read back in its dotted form",
			Advice: `write "PROJECT.LOCATION.CONNECTION"`,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_table"}, Path: "schema", Fault: "a column of type STRUCT or DECIMAL",
				Effect: lint.Diff, Evidence: Repo.Page("bigquery_table#L155-L161"),
			},
			Part:   when.Part{when.JSON, bigQueryColumns, when.Entry("type")},
			Stored: stored.As(map[string]string{"STRUCT": "RECORD", "DECIMAL": "NUMERIC"}),
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset"}, Path: "max_time_travel_hours", Fault: "left out",
				Effect: lint.Diff, Introduced: "4.42.0", Fixed: "4.54.0", Evidence: Repo.Commit("65358b2d7b"),
			},
		},
	},
	InlineConflict: []row.SharedPart{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset"}, Path: "access",
				Fault:  "beside `google_bigquery_dataset_access` or an IAM resource",
				Effect: lint.Diff, Evidence: Repo.Page("bigquery_dataset_iam#L31"),
			},
			Children: []row.Child{
				{Type: "google_bigquery_dataset_access", Via: "dataset_id", Listed: listedDatasetAccess},
				{Type: "google_bigquery_dataset_iam_binding", Via: "dataset_id", Listed: listedDatasetBinding},
				{Type: "google_bigquery_dataset_iam_member", Via: "dataset_id", Listed: listedDatasetMember},
				{Type: "google_bigquery_dataset_iam_policy", Via: "dataset_id", Listed: listedDatasetPolicy},
			},
		},
	},
	Owner: []row.Owner{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset_iam_binding", "google_bigquery_dataset_iam_policy"}, Path: "dataset_id",
				Fault:  "beside an authorized view",
				Effect: lint.SecondApply, Evidence: Repo.Page("bigquery_dataset_iam#L33"),
			},
			Object: "the dataset's access list", Parent: "google_bigquery_dataset",
			Advice: "grant every role with google_bigquery_dataset_access",
			Rivals: []row.Rival{authorizedView},
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_bigquery_dataset_iam_member"}, Path: "dataset_id", Fault: "beside an authorized view",
				Effect: lint.SecondApply, Fixed: "6.39.0", Evidence: Repo.At("v6.50.0").File("CHANGELOG.md#L390"),
			},
			Object: "the dataset's access list", Parent: "google_bigquery_dataset",
			Advice: "grant every role with google_bigquery_dataset_access",
			Rivals: []row.Rival{authorizedView},
		},
	},
}

var datasetRole = relation.Counterpart{Inline: "role", Spell: relation.Synonyms(map[string]string{
	"owner": "roles/bigquery.dataowner", "writer": "roles/bigquery.dataeditor", "reader": "roles/bigquery.dataviewer",
})}

var grantCondition = relation.Alike("condition.expression")

// A grant's key is its role and whom it is for, which may be a view, a routine or another dataset.
var (
	listedDatasetAccess = &relation.Listing{
		Key: []relation.Counterpart{datasetRole, {
			Inline: "user_by_email group_by_email domain special_group iam_member view.table_id routine.routine_id dataset.dataset.dataset_id",
			Spell:  relation.PrincipalAddress,
		}},
		Content: relation.Alike("condition.expression view.dataset_id routine.dataset_id"),
	}
	listedDatasetMember = &relation.Listing{
		Inline:     datasetGrants,
		Standalone: func(member, _ *config.Instance) []relation.Entry { return grantsOf(&member.Block, "member") },
	}
	listedDatasetBinding = &relation.Listing{
		Inline:     datasetGrants,
		Standalone: func(binding, _ *config.Instance) []relation.Entry { return grantsOf(&binding.Block, "members") },
		Removes: func(inline *relation.EntryList, binding *config.Instance) []relation.Entry {
			return inline.StartingWith(datasetRole.Term(&binding.Block, relation.StandaloneSide))
		},
	}
	listedDatasetPolicy = &relation.Listing{
		Inline:     datasetGrants,
		Standalone: func(policy, _ *config.Instance) []relation.Entry { return grantsOfPolicy(policy.Field("policy_data")) },
		Removes:    func(inline *relation.EntryList, _ *config.Instance) []relation.Entry { return inline.All },
	}
)

func datasetGrants(dataset *config.Instance, part string) []relation.Entry {
	return listedDatasetAccess.InlineEntries(dataset, part).All
}

func grantsOf(block *config.Block, members string) []relation.Entry {
	role := (&relation.Listing{Key: []relation.Counterpart{datasetRole}, Content: grantCondition}).EntryOf(block, relation.StandaloneSide)
	return role.EachValue(block.Field(members), relation.PrincipalAddress)
}

func grantsOfPolicy(policy config.Field) []relation.Entry {
	var grants []relation.Entry
	if source := relation.DocumentBuilder(policy); source != nil {
		for _, binding := range source.Blocks("binding") {
			grants = append(grants, grantsOf(binding, "members")...)
		}
		return grants
	}
	document := policy.JSON()
	bindings := document.Member("bindings")
	if !bindings.IsList() {
		anything := relation.TermOfValue(document.Value, nil)
		return []relation.Entry{{Key: []*relation.Term{anything, anything}, Content: []*relation.Settings{nil}, Exists: policy.Existence()}}
	}
	for _, binding := range bindings.Members() {
		role := relation.Entry{Key: []*relation.Term{relation.TermOf(binding.Member("role"), datasetRole.Spell)}, Content: []*relation.Settings{nil}, Certain: true}
		grants = append(grants, role.EachValue(binding.Member("members"), relation.PrincipalAddress)...)
	}
	return grants
}

var authorizedView = row.Rival{Type: "google_bigquery_dataset_access", Via: "dataset_id", When: when.Set("view")}

// bigQueryEmail stores an address in lower case. That of a service account is kept as written.
func bigQueryEmail(written string) string {
	if strings.HasSuffix(written, ".gserviceaccount.com") {
		return written
	}
	return strings.ToLower(written)
}

// bigQueryColumns steps from a schema to its columns at every depth.
func bigQueryColumns(schema config.Field) []config.Field {
	var columns []config.Field
	for _, column := range schema.Members() {
		columns = append(append(columns, column), bigQueryColumns(column.Member("fields"))...)
	}
	return columns
}
