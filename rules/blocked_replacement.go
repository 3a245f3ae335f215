package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var blockedReplacement = &lint.Rule{
	Name:    "converge_blocked_replacement",
	Summary: "A replacement that deadlocks on a resource in use, or collides with its own name",
	OptIn:   true,
	Rows:    slices.Concat(lint.Rows(deadlocks), lint.Rows(collisions)),
	Check:   checkReplacements,
}

// deadlock is a resource that cannot be destroyed while it is in use, and so has to be created first.
type deadlock struct {
	pitfall
	When when.Condition
	// UsedBy are the arguments that hold the resource, and that are updated in place. Without any, it is always in use.
	UsedBy []use
	// Change says what replaces the resource. Outcome says what happens then, and has a default.
	Change, Outcome string
	// Name is the argument that has to differ between the old and the new one.
	Name string
}

type use struct {
	Types []string
	Path  string
}

func usedAt(path string, types ...string) use { return use{types, path} }

// collision is a name that two resources cannot have at once.
type collision struct {
	pitfall
	// Varies are arguments that force a replacement. A name that is built from one changes with it.
	Varies []string
	// Advice defaults to name_prefix.
	Advice string
}

func checkReplacements(pass *lint.Pass) {
	createdFirst := pass.CreatedFirst()
	for i := range deadlocks {
		deadlocks[i].check(pass, createdFirst)
	}
	for i := range collisions {
		collisions[i].check(pass, createdFirst)
	}
}

func neverReplaced(instance *config.Instance) bool {
	return instance.LifecycleFlag("prevent_destroy") || instance.Ignores(nil)
}

func (d *deadlock) check(pass *lint.Pass, createdFirst config.CreatedFirst) {
	if len(pass.Instances(d.Types...)) == 0 {
		return
	}
	holds := d.holds(pass)
	for block := range blocksAt(pass, d.Types, "", d.When) {
		instance := block.Instance
		if createdFirst.Of(instance.Resource).Truth != config.No || neverReplaced(instance) {
			continue
		}
		finding := lint.Finding{Pitfall: &d.pitfall, Place: lint.Block(block), Fix: d.fix(instance)}
		truth, user := config.Yes, ""
		if d.UsedBy != nil {
			var h hold
			if h, truth = strongestHold(block.Existence, false, holds[instance]); truth == config.No {
				continue
			}
			finding.With, user = []lint.Place{lint.Argument(h.link)}, " while "+h.link.Block.Instance.Address()+" uses it"
		}
		if truth == config.Maybe {
			finding.Severity = lint.Notice
		}
		advice := "set create_before_destroy"
		if d.named(instance) {
			advice += ", and give each replacement a new " + d.Name
		}
		finding.Message = fmt.Sprintf("%s destroys %s first%s, so %s; %s", d.Change, instance.Address(), user, cmp.Or(d.Outcome, "the apply fails"), advice)
		pass.Report(finding)
	}
}

// holds indexes the users by the instance that they use. One that is replaced along with it lets go in time.
func (d *deadlock) holds(pass *lint.Pass) map[*config.Instance][]hold {
	holds := map[*config.Instance][]hold{}
	for _, u := range d.UsedBy {
		for _, user := range pass.Instances(u.Types...) {
			for _, argument := range user.Fields(u.Path) {
				for _, target := range referredTo(argument, d.Types) {
					if !slices.ContainsFunc(user.Triggers(), func(trigger config.Mention) bool { return trigger.Resource == target.Resource }) {
						holds[target.Instance] = append(holds[target.Instance], hold{link: argument, existence: target.Field.Existence()})
					}
				}
			}
		}
	}
	return holds
}

// referredTo returns the resources of some types that an argument, or an element of it, refers to.
func referredTo(argument config.Field, types []string) []config.Target {
	var targets []config.Target
	for _, field := range append(argument.Members(), argument) {
		for _, parent := range types {
			targets = append(targets, field.Targets(config.Link{Parent: parent})...)
		}
	}
	return targets
}

func (d *deadlock) named(instance *config.Instance) bool {
	return d.Name != "" && !instance.Field(d.Name).IsNull()
}

// fix sets the flag, unless that would make the resource, or one that it depends on, collide with its own name.
func (d *deadlock) fix(instance *config.Instance) fix.Fix {
	if d.named(instance) {
		return fix.Fix{}
	}
	for _, address := range instance.Dependencies() {
		dependency := instance.Module.Resource(address)
		if dependency != nil && !dependency.LifecycleFlag("create_before_destroy") && slices.ContainsFunc(dependency.Instances(), wouldCollide) {
			return fix.Fix{}
		}
	}
	return fix.Flag(instance, "create_before_destroy").Unsafe()
}

func wouldCollide(instance *config.Instance) bool {
	return instance.Managed() && slices.ContainsFunc(collisions, func(c collision) bool {
		return slices.Contains(c.Types, instance.Type()) && c.keepsName(instance)
	})
}

func (c *collision) check(pass *lint.Pass, createdFirst config.CreatedFirst) {
	for _, instance := range pass.Instances(c.Types...) {
		source := createdFirst.Of(instance.Resource)
		if source.Truth != config.Yes || neverReplaced(instance) || !c.keepsName(instance) {
			continue
		}
		name, flag := instance.Field(c.Path), "create_before_destroy"
		finding := lint.Finding{Pitfall: &c.pitfall, Place: lint.Argument(name)}
		if source.Flagged != instance.Resource {
			flag = "the create_before_destroy that it inherits from " + source.Flagged.Address()
		}
		finding.Message = fmt.Sprintf("%s stays the same when %s is replaced, so under %s the new one collides with the old and the apply fails; %s",
			written(name), instance.Address(), flag, cmp.Or(c.Advice, "use name_prefix"))
		pass.Report(finding)
	}
}

// keepsName reports whether the name is set, and nothing that can change with a replacement goes into it.
func (c *collision) keepsName(instance *config.Instance) bool {
	name := instance.Field(c.Path)
	if name.IsNull() || (name.IsSet() == config.Maybe && !instance.Field("name_prefix").IsNull()) || name.Impure() {
		return false
	}
	if slices.ContainsFunc(name.Ingredients(), func(i config.Ingredient) bool { return i.Reference != nil }) {
		return false
	}
	var varying []*config.Value
	for _, path := range c.Varies {
		for _, field := range instance.Fields(path) {
			if !field.IsNull() {
				varying = append(varying, field.Value)
			}
		}
	}
	return !builtFrom(name.Value, varying, map[*config.Value]bool{})
}

// builtFrom reports whether a value is computed from a hash or from one of some others, or spells one out.
func builtFrom(value *config.Value, others []*config.Value, seen map[*config.Value]bool) bool {
	if seen[value] {
		return false
	}
	seen[value] = true
	text, _ := value.Text()
	function, arguments := value.Function()
	return strings.Contains(function, "sha") || strings.Contains(function, "md5") ||
		slices.ContainsFunc(others, func(other *config.Value) bool {
			part, _ := other.Text()
			return other.Identity() == value.Identity() || (part != "" && strings.Contains(text, part))
		}) ||
		slices.ContainsFunc(arguments, func(argument *config.Value) bool { return builtFrom(argument, others, seen) })
}
