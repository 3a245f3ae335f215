package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var lostChild = &lint.Rule{
	Name:    "converge_lost_child",
	Summary: "A child that Terraform leaves out of the plan that replaces its parent",
	OptIn:   true,
	Rows:    lint.Rows(dependents),
	Check:   checkLostChildren,
}

// dependent is a resource that has to be replaced with the parent that its Path points to.
type dependent struct {
	pitfall
	Parents []string
	// Names and Scope say how it can name the parent without a reference. See config.Link.
	Names, Scope []string
	// NoHelp are the arguments in which a reference to the parent does not bring the replacement about.
	NoHelp []string
	When   when.Condition
	// Loss says what happens, of the parent and then the child. It defaults to deletedChild.
	Loss string
	// Advice is set where replace_triggered_by is not the remedy.
	Advice string
}

const (
	deletedChild    = "replacing %s deletes %s, which stays missing until a second apply"
	droppedMember   = "replacing %s takes it out of %s until a second apply"
	blockedDeletion = "replacing %s fails, because %s still uses it when it is deleted"
	staleSnapshot   = "a change of %s does not renew %s, so the stage goes on serving the old API"
)

func checkLostChildren(pass *lint.Pass) {
	for i := range dependents {
		row := &dependents[i]
		for _, child := range pass.Instances(row.Types...) {
			if holds, _ := row.When.Holds(&child.Block); holds != config.Yes {
				continue
			}
			for _, link := range child.Fields(row.Path) {
				for _, parent := range row.parentsOf(link) {
					if !row.followsParent(child, parent.Instance) {
						row.report(pass, child, parent)
					}
				}
			}
		}
	}
}

// parentsOf also finds a parent whose name is only a part of the link, or one element of it.
func (d *dependent) parentsOf(link config.Field) []config.Target {
	var parents []config.Target
	for _, parent := range d.Parents {
		parents = append(parents, link.Targets(config.Link{Parent: parent, Names: d.Names, Scope: d.Scope})...)
	}
	if parents == nil {
		for _, ingredient := range link.Ingredients() {
			if r := ingredient.Reference; r != nil && !ingredient.OnlyPresence && r.Instance.Managed() && slices.Contains(d.Parents, r.Instance.Type()) {
				parents = append(parents, config.Target{Instance: r.Instance, Field: link, Reference: r})
			}
		}
	}
	return slices.DeleteFunc(parents, func(parent config.Target) bool {
		// A parent that is created first cannot keep its name.
		return parent.LifecycleFlag("prevent_destroy") || parent.LifecycleFlag("create_before_destroy") || meetsChild(parent) == config.No
	})
}

func (d *dependent) followsParent(child, parent *config.Instance) bool {
	triggered := slices.ContainsFunc(child.Triggers(), func(trigger config.Mention) bool {
		if trigger.Resource == parent.Resource {
			return trigger.Covers(child, parent) && !slices.Contains(d.Names, trigger.Attribute)
		}
		// Another resource, such as a terraform_data, may stand for the parent.
		return parent.Module != child.Module || trigger.Resource.DependsOn(parent.Resource)
	})
	// What the configuration does not give the parent is unknown while it is replaced.
	return triggered || slices.ContainsFunc(child.Arguments(), func(argument config.Field) bool {
		return !slices.Contains(d.NoHelp, argument.Name) &&
			slices.ContainsFunc(argument.IngredientsThroughResources(), func(ingredient config.Ingredient) bool {
				return ingredient.Reference != nil && ingredient.Reference.Instance == parent && !ingredient.Reference.Written
			})
	})
}

func (d *dependent) report(pass *lint.Pass, child *config.Instance, parent config.Target) {
	finding := lint.Finding{Pitfall: &d.pitfall, Place: linkPlace(parent)}
	if parent.Module != child.Module {
		finding.With = []lint.Place{lint.Range(parent.Instance, parent.Header())}
	}
	advice := d.Advice
	switch trigger, legal := config.TriggerFor(parent.Field, parent.Instance); {
	case advice != "":
	case parent.Module != child.Module:
		advice = "pass the parent's id into a terraform_data, and add that to the child's replace_triggered_by"
	case !legal:
		advice = "add the id of its instance of " + parent.Declaration.Address + " to the child's replace_triggered_by"
	default:
		advice = "add " + trigger + ".id to the child's replace_triggered_by"
		finding.Fix = fix.Trigger(child, trigger+".id")
	}
	if d.Advice == "" {
		advice += triggerNote(pass)
	}
	finding.Message = fmt.Sprintf(cmp.Or(d.Loss, deletedChild), parent.Address(), child.Address()) + "; " + advice
	pass.Report(finding)
}
