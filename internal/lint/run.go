package lint

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/policy"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

// AnalysisLimit reports what the other rules could not look at.
var AnalysisLimit = &Rule{
	Name:    "converge_analysis_limit",
	Summary: "A part of the configuration that is too large or too deep to check",
	Check:   func(*Pass) {},
}

// Options are the settings of a pass.
type Options struct {
	Now         time.Time
	UnsafeFixes bool
	Baseline    *policy.Baseline
	// Fix asks for the text of the fixed files.
	Fix bool
	// MayEdit, if set, can forbid the fix of an issue.
	MayEdit func(*Issue) bool
	// Debug, if set, is told what was assumed and what was skipped.
	Debug func(line string)
}

// Result is what a pass found.
type Result struct {
	Issues []*Issue
	// Fixed has the new text of each file that the fixable issues change.
	Fixed map[string][]byte
}

// Run checks a tree. A panic is an error, since a pass that ended early must not look like a clean one.
func Run(tree *config.Tree, rules []*Rule, options Options) (result Result, err error) {
	p := newPass(tree, options)
	running := ""
	defer func() {
		if cause := recover(); cause != nil {
			p.debug("%s panicked:\n%s", running, debug.Stack())
			result, err = Result{}, Bug(running, cause)
		}
	}()
	for _, rule := range rules {
		running = rule.Name
		p.check(rule)
	}
	if p.failure != nil {
		return Result{}, p.failure
	}
	running = "the fix planner"
	skipped := tree.Limits()
	result.Fixed = p.planFixes()
	if p.rule = AnalysisLimit; slices.Contains(rules, AnalysisLimit) {
		for _, limit := range skipped {
			p.record(cmp.Or(limit.Range, p.firstLine()), Notice, limit.What+", so faults that depend on this part go unreported", "", fix.Fix{}, Hit{})
		}
	}
	for _, issue := range p.issues {
		issue.Message += issue.others()
	}
	slices.SortStableFunc(p.issues, func(a, b *Issue) int {
		return cmp.Or(cmp.Compare(a.Range.Filename, b.Range.Filename), a.Range.Start.Byte-b.Range.Start.Byte)
	})
	result.Issues = p.issues
	return result, nil
}

func (p *Pass) firstLine() hcl.Range {
	return hcl.Range{Filename: slices.Min(slices.Collect(maps.Keys(p.Root.Files))), Start: hcl.InitialPos, End: hcl.InitialPos}
}

// Bug returns the error for a panic. It leaves out a cause that may quote the user's values.
func Bug(where string, cause any) error {
	if failure, ok := cause.(runtime.Error); ok {
		where += " (" + failure.Error() + ")"
	}
	return fmt.Errorf("%s met a bug, so nothing was reported or fixed; TFLINT_LOG=debug shows where, which %s would like to hear of", where, project.Home)
}
