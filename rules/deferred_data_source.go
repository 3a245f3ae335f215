package rules

import (
	"fmt"
	"iter"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

var deferredDataSource = &lint.Rule{
	Name:    "converge_deferred_data_source",
	Summary: "`depends_on` defers a data source that feeds an argument which forces replacement",
	Rows:    lint.Rows(catalog.All.Replacing),
	Check:   checkDeferredDataSources,
}

// deferredSources yields the data sources that a value comes from and that may be read only during apply.
// One that is given an attribute of such a data source has to wait too, and comes with the first one's deferral.
func deferredSources(value *config.Value) iter.Seq2[*config.Instance, config.Deferral] {
	return func(yield func(*config.Instance, config.Deferral) bool) {
		for _, ingredient := range lookupsIn(value) {
			source := ingredient.Reference.Instance
			deferral, deferred := firstDeferral(source)
			if !ingredient.Certain {
				deferral.Assumptions = append(slices.Clip(deferral.Assumptions), config.Assumption())
			}
			if deferred && !yield(source, deferral) {
				return
			}
		}
	}
}

// lookupsIn returns the attributes of data sources that go into a value.
func lookupsIn(value *config.Value) []config.Ingredient {
	return slices.DeleteFunc(value.Ingredients(), func(ingredient config.Ingredient) bool {
		// Terraform knows a data source's own arguments before it reads it.
		reference := ingredient.Reference
		return reference == nil || reference.Written || ingredient.OnlyPresence || reference.Instance.Declaration.Type != "data"
	})
}

// firstDeferral returns the nearest depends_on among a data source and those that it is given values of, or else its own deferral.
func firstDeferral(source *config.Instance) (config.Deferral, bool) {
	const mostSources = 20
	queue := []*config.Instance{source}
	var enqueue func(*config.Block)
	enqueue = func(block *config.Block) {
		for _, field := range block.Arguments() {
			for _, ingredient := range lookupsIn(field.Value) {
				if earlier := ingredient.Reference.Instance; len(queue) < mostSources && !slices.Contains(queue, earlier) {
					queue = append(queue, earlier)
				}
			}
		}
		for _, child := range block.Children() {
			enqueue(child)
		}
	}
	for i := 0; i < len(queue); i++ {
		if deferral, _ := queue[i].Deferral(); deferral.Cause == config.DependsOn {
			return deferral, true
		}
		enqueue(&queue[i].Block)
	}
	return source.Deferral()
}

func checkDeferredDataSources(pass *lint.Pass) {
	if !pass.Declares(func(d *syntax.Declaration) bool {
		return d.Type != "resource" && d.Body.Attributes["depends_on"] != nil
	}) {
		return
	}
	for i := range catalog.All.Replacing {
		r := &catalog.All.Replacing[i]
		for _, instance := range pass.Instances(r.Types...) {
			for _, field := range instance.Fields(r.Path) {
				checkReplacingArgument(pass, r, field)
			}
		}
	}
}

func checkReplacingArgument(pass *lint.Pass, r *lint.Pitfall, field config.Field) {
	instance := field.Block.Instance
	for source, deferral := range deferredSources(field.Value) {
		if deferral.Cause != config.DependsOn || config.Together(instance.Existence, source.Existence) == config.No || instance.Ignores(field.Path()) {
			continue
		}
		pass.Report(lint.Finding{
			Pitfall: r, Place: lint.Range(instance, deferral.Range), With: []lint.Place{lint.Need(field)}, Causes: deferral.Assumptions,
			Message: fmt.Sprintf("depends_on of %s puts off reading %s until apply whenever %s has a change, and then %s is unknown and %s is replaced; "+
				"drop the depends_on, or pass in the value that is looked up", deferral.Owner.Address(), source.Address(), deferral.On, field.Name, instance.Address()),
		})
	}
}
