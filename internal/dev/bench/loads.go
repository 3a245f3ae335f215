//go:build linux

package main

import (
	"fmt"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

type load struct {
	name  string
	files harness.Files
	args  []string
	// findings is how many the plugin has to report, so that no figure comes from a run that did nothing.
	findings int
}

func loads() []load {
	var all []load
	for _, perFile := range []int{20, 0} {
		for _, resources := range []int{100, 1_000, 10_000} {
			all = append(all, stacks(resources, perFile))
		}
	}
	return append(all, moduleCalls(100), fixable(1_000))
}

func stacks(resources, perFile int) load {
	l := load{name: fmt.Sprintf("%d resources, %d per file", resources, perFile)}
	if perFile == 0 {
		l.name, perFile = fmt.Sprintf("%d resources, one file", resources), resources
	}
	l.files, l.findings = harness.Stacks(resources, perFile)
	return l
}

func moduleCalls(count int) load {
	var calls strings.Builder
	for i := range count {
		fmt.Fprintf(&calls, "module \"m%d\" {\n  source = \"./stack\"\n  stage  = \"s%[1]d\"\n  start  = \"%s:00\"\n}\n", i, map[bool]string{true: "6", false: "06"}[i%10 == 0])
	}
	child := harness.Preamble + "variable \"start\" {}\n" + strings.NewReplacer("@", "${var.stage}", "r@", "r", "slots_@", "slots", "START", "${var.start}").Replace(harness.Stack)
	return load{name: fmt.Sprintf("%d module blocks", count), files: harness.Files{"main.tf": calls.String(), "stack/main.tf": child}, findings: count / 10}
}

func fixable(count int) load {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "resource \"azurerm_automation_schedule\" \"r%d\" {\n  name                    = \"job-%[1]d\"\n  resource_group_name     = \"rg-ops\"\n"+
			"  automation_account_name = \"ops\"\n  frequency               = \"Day\"\n  timezone                = \"UTC\"\n}\n\n", i)
	}
	return load{name: fmt.Sprintf("%d fixes, `--fix`", count), files: harness.Files{"main.tf": harness.Preamble, "jobs.tf": text.String()}, args: []string{"--fix"}, findings: count}
}
