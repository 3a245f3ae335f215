package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

var datasetRole = counterpart{Inline: "role", Spell: synonyms(map[string]string{
	"owner": "roles/bigquery.dataowner", "writer": "roles/bigquery.dataeditor", "reader": "roles/bigquery.dataviewer",
})}

var grantCondition = alike("condition.expression")

// A grant's key is its role and whom it is for, which may be a view, a routine or another dataset.
var (
	listedDatasetAccess = &listing{
		Key: []counterpart{datasetRole, {
			Inline: "user_by_email group_by_email domain special_group iam_member view.table_id routine.routine_id dataset.dataset.dataset_id",
			Spell:  principalAddress,
		}},
		Content: alike("condition.expression view.dataset_id routine.dataset_id"),
	}
	listedDatasetMember = &listing{
		Inline:     datasetGrants,
		Standalone: func(member, _ *config.Instance) []entry { return grantsOf(&member.Block, "member") },
	}
	listedDatasetBinding = &listing{
		Inline:     datasetGrants,
		Standalone: func(binding, _ *config.Instance) []entry { return grantsOf(&binding.Block, "members") },
		Removes: func(inline *entryList, binding *config.Instance) []entry {
			return inline.startingWith(datasetRole.term(&binding.Block, standaloneSide))
		},
	}
	listedDatasetPolicy = &listing{
		Inline:     datasetGrants,
		Standalone: func(policy, _ *config.Instance) []entry { return grantsOfPolicy(policy.Field("policy_data")) },
		Removes:    func(inline *entryList, _ *config.Instance) []entry { return inline.all },
	}
)

func datasetGrants(dataset *config.Instance, part string) []entry {
	return listedDatasetAccess.inline(dataset, part).all
}

func grantsOf(block *config.Block, members string) []entry {
	role := (&listing{Key: []counterpart{datasetRole}, Content: grantCondition}).entryOf(block, standaloneSide)
	return role.eachValue(block.Field(members), principalAddress)
}

func grantsOfPolicy(policy config.Field) []entry {
	var grants []entry
	if source := documentBuilder(policy); source != nil {
		for _, binding := range source.Blocks("binding") {
			grants = append(grants, grantsOf(binding, "members")...)
		}
		return grants
	}
	document := policy.JSON()
	bindings := document.Member("bindings")
	if !bindings.IsList() {
		anything := termOfValue(document.Value, nil)
		return []entry{{key: []*term{anything, anything}, content: []*settings{nil}, exists: policy.Existence()}}
	}
	for _, binding := range bindings.Members() {
		role := entry{key: []*term{termOf(binding.Member("role"), datasetRole.Spell)}, content: []*settings{nil}, certain: true}
		grants = append(grants, role.eachValue(binding.Member("members"), principalAddress)...)
	}
	return grants
}
