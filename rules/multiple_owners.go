package rules

import (
	"cmp"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var multipleOwners = &lint.Rule{
	Name:    "converge_multiple_owners",
	Summary: "Two resources that own one object and overwrite each other",
	Rows:    slices.Concat(lint.Rows(ownerships), []lint.Row{exclusiveAWSManagedPolicy}, googleIAMRows),
	Check:   checkOwners,
}

var ownerships = slices.Concat(ownershipsAWS, ownershipsAzurerm, ownershipsGoogle)

// ownership is a resource that owns all of the object that its Path points to. Without a Path, the account has one such object.
type ownership struct {
	pitfall
	// Object says what is owned.
	Object string
	// Parent is the resource type that may stand behind the Path.
	Parent config.Link
	// Scope are further arguments that tell objects apart.
	Scope []string
	// Default is the name of the object that is meant when the Path is left out.
	Default string
	// Label is an argument that only Terraform sees.
	Label string
	// Rivals are the types whose work the owner removes. Without any, the fault is a second owner.
	Rivals []rival
	Advice string
}

// rival is a resource that adds something to an owned object.
type rival struct {
	Type, Link string
	// List is the owner's argument that has to hold the rival's Entry. With none of Entry, Listed and Restated, it cannot.
	List, Entry string
	// Listed is set when the List has blocks, one of which can make what the rival does.
	Listed *listing
	// Restated is the rival's argument that the policy in the List has to mention.
	Restated string
	When     when.Condition
	// Owner, OwnerLink and Parent take the place of the row's Types, Path and Parent.
	Owner, OwnerLink string
	Parent           config.Link
}

func (o *ownership) ownersOf(r *rival) ([]string, string, config.Link) {
	if r.Owner != "" {
		return []string{r.Owner}, r.OwnerLink, r.Parent
	}
	return o.Types, o.Path, o.Parent
}

func checkOwners(pass *lint.Pass) {
	for i := range ownerships {
		row := &ownerships[i]
		for j := range row.Rivals {
			row.checkRival(pass, &row.Rivals[j])
		}
		if row.Rivals == nil {
			for _, name := range row.Types {
				row.checkTwins(pass, name)
			}
		}
	}
	checkAWSManagedPolicies(pass)
	checkGoogleIAM(pass)
}

func (o *ownership) checkTwins(pass *lint.Pass, resourceType string) {
	twins{
		pitfall: &o.pitfall, object: o.Object, advice: cmp.Or(o.Advice, "merge them into one resource"),
		identifies: func(name string) bool { return name == o.Path || name == "region" || slices.Contains(o.Scope, name) },
		label:      o.Label,
	}.check(pass, o.claims(pass.Instances(resourceType), o.Path, o.Parent))
}

func (o *ownership) checkRival(pass *lint.Pass, r *rival) {
	types, link, parent := o.ownersOf(r)
	owners := o.claims(pass.Instances(types...), link, parent)
	if owners == nil {
		return
	}
	rivals := slices.DeleteFunc(o.claims(pass.Instances(r.Type), r.Link, parent), func(c claim) bool {
		holds, _ := r.When.Holds(&c.Block)
		return holds != config.Yes
	})
	advice := "keep only one of the two"
	if r.Entry != "" {
		advice = "list it in the owner's " + r.List
	}
	eviction{pitfall: &o.pitfall, object: o.Object, advice: cmp.Or(o.Advice, advice), list: r.List, spares: r.sparing()}.check(pass, owners, rivals)
}

// sparing returns the test of whether an owner leaves in place what the rival adds.
func (r *rival) sparing() func(owner, rival claim) config.Truth {
	values, entries, policies := listsAt(r.List, nil), memo[*entryList]{}, memo[*settings]{}
	return func(owner, rival claim) config.Truth {
		switch {
		case r.Entry != "":
			value := rival.Field(r.Entry)
			value.Value = rival.Attribute(r.Entry)
			return values.spare(owner.Instance, value, owner.exists.And(rival.exists))
		case r.Listed != nil:
			inline := entries.of(owner.Instance, func() *entryList { return r.Listed.inline(owner.Instance, r.List) })
			return r.Listed.agrees(inline, owner.Instance, rival.Instance, owner.exists.And(rival.exists))
		case r.Restated != "":
			policy := policies.of(owner.Instance, func() *settings { return new(settings).addPath(&owner.Block, r.List) })
			return policy.mention(termOf(rival.Field(r.Restated), nil))
		}
		return config.No
	}
}

func (o *ownership) claims(instances []*config.Instance, link string, parent config.Link) []claim {
	var claims []claim
	for _, instance := range instances {
		if link == "" {
			key := instance.NameIdentity(instance.Field("").Value, o.Scope)
			claims = append(claims, claim{Instance: instance, exists: instance.Existence, place: lint.Block(&instance.Block), keys: []config.Identity{key}})
			continue
		}
		for _, name := range instance.Field(link).Candidates() {
			c := claim{Instance: instance, exists: name.Existence(), place: lint.Argument(name)}
			switch text, known := name.Text(); {
			case o.Default != "" && (name.IsNull() || text == o.Default):
				c.keys = []config.Identity{instance.NameIdentity(instance.Field("").Value, o.Scope)}
			case name.IsNull() || (known && text == ""):
				continue
			default:
				c.keys = []config.Identity{instance.NameIdentity(name.Value, o.Scope)}
			}
			parent.Scope = o.Scope
			for _, target := range name.Targets(parent) {
				c.keys = append(c.keys, identityOf(target))
			}
			claims = append(claims, c)
		}
	}
	return claims
}

func identityOf(target config.Target) config.Identity {
	if target.Reference != nil {
		return target.Reference.InstanceIdentity()
	}
	return target.Identity()
}
