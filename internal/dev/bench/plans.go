//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// A run on a plan may take as much CPU as an ordinary run and three decodings of the plan together.
const (
	mostDecodings = 3
	planResources = 10_000
)

// recordedPlan is a fixture of converge_leftover_diff that is repeated until it is large.
type recordedPlan struct {
	name, fixture string
	// instances and causes are those of one copy. names are the words that each copy has with its own number.
	instances, causes int
	names             []string
}

var recordedPlans = []recordedPlan{
	{"plan, Vault, a third changes", "example", 3, 1, []string{"issuer", "lifetimes", `mount.pki`, `mount" "pki`, `"name":"pki`}},
	{"plan, Kubernetes, all change", "dynamic-blocks", 2, 2, []string{"reports", "local.limits", "  limits", "hardened"}},
}

func measurePlans(tflint *harness.TFLint, scratch string) error {
	chosen := slices.DeleteFunc(slices.Clone(recordedPlans), func(r recordedPlan) bool { return !strings.Contains(r.name, *only) })
	if len(chosen) == 0 {
		return nil
	}
	fmt.Print("| Plan | Size | Decoding: CPU | Ordinary run: CPU | This rule: CPU | memory | Of the limit | Over a tenth of the size |\n|---|", strings.Repeat("--:|", 7), "\n")
	var failures []error
	for _, r := range chosen {
		small, err := r.measure(tflint, filepath.Join(scratch, r.fixture, "small"), planResources/scale)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		large, err := r.measure(tflint, filepath.Join(scratch, r.fixture, "large"), planResources)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		share, growth := large.rule.cpu/(mostDecodings*large.decoding.cpu+large.ordinary.cpu), large.rule.cpu/small.rule.cpu
		fmt.Printf("| %s | %d MiB | %.2f s | %.2f s | %.2f s | %.0f MiB | %.0f%% | %.1f× |\n",
			r.name, large.bytes>>20, large.decoding.cpu, large.ordinary.cpu, large.rule.cpu, large.rule.memory, 100*share, growth)
		if share > 1 {
			failures = append(failures, fmt.Errorf("%s: the rule costs more than an ordinary run and %d decodings", r.name, mostDecodings))
		}
		if growth > mostGrowth {
			failures = append(failures, fmt.Errorf("%s: %d times the input costs %.1f times the CPU, which is more than %d", r.name, scale, growth, mostGrowth))
		}
	}
	fmt.Println()
	return errors.Join(failures...)
}

type planCosts struct {
	bytes                    int
	decoding, ordinary, rule cost
}

// measure takes turns, so that whatever else the machine does hits all three alike.
func (r recordedPlan) measure(tflint *harness.TFLint, dir string, resources int) (planCosts, error) {
	copies := (resources + r.instances - 1) / r.instances
	files, err := r.repeated(tflint.Checkout, copies)
	if err := errors.Join(err, files.Write(dir)); err != nil {
		return planCosts{}, err
	}
	var decodings, ordinary, rule []cost
	for range *rounds {
		decoding, err := measureDecoding([]byte(files[harness.PlanFile]))
		if err != nil {
			return planCosts{}, err
		}
		plain, _, err := measure(tflint, dir, arguments(tflint, "plugin.hcl", nil), *timeout)
		if err != nil {
			return planCosts{}, err
		}
		explaining, output, err := measure(tflint, dir, arguments(tflint, "plugin.hcl", []string{"--only=converge_leftover_diff"}), *timeout)
		if err != nil {
			return planCosts{}, err
		}
		if found := bytes.Count(output, []byte("read back")); found != copies*r.causes {
			return planCosts{}, fmt.Errorf("the plugin reported %d of %d causes", found, copies*r.causes)
		}
		decodings, ordinary, rule = append(decodings, decoding), append(ordinary, plain), append(rule, explaining)
	}
	return planCosts{len(files[harness.PlanFile]), median(decodings), median(ordinary), median(rule)}, nil
}

// measureDecoding decodes a plan in this process, as any program that uses terraform-json does.
func measureDecoding(content []byte) (cost, error) {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	start := used()
	err := json.Unmarshal(content, new(tfjson.Plan))
	return cost{cpu: (used() - start).Seconds()}, err
}

// repeated returns a module and its plan with many copies of the fixture's resources.
func (r recordedPlan) repeated(checkout string, copies int) (harness.Files, error) {
	fixtures, err := harness.Load(filepath.Join(checkout, "rules", "testdata", "leftover_diff", r.fixture+".txtar"))
	if err != nil {
		return nil, err
	}
	const copiesPerFile = 10
	files, renamers := harness.Files{}, make([]*strings.Replacer, copies)
	for i := range renamers {
		var pairs []string
		for _, name := range r.names {
			pairs = append(pairs, name, name+"_"+strconv.Itoa(i))
		}
		renamers[i] = strings.NewReplacer(pairs...)
		files[fmt.Sprintf("part%d.tf", i/copiesPerFile)] += renamers[i].Replace(harness.WithoutWants(fixtures[0].Files["main.tf"]))
	}
	plan, err := repeatResources(json.RawMessage(fixtures[0].Files[harness.PlanFile]), renamers)
	files[harness.PlanFile] = string(plan)
	return files, err
}

// repeatResources repeats the elements of each list of resources in a part of a plan.
func repeatResources(part json.RawMessage, renamers []*strings.Replacer) (json.RawMessage, error) {
	var entries map[string]json.RawMessage
	err := json.Unmarshal(part, &entries)
	for key, entry := range entries {
		switch key {
		case "planned_values", "prior_state", "values", "configuration", "root_module":
			var inner error
			entries[key], inner = repeatResources(entry, renamers)
			err = errors.Join(err, inner)
		case "resources", "resource_changes", "resource_drift":
			copies := make([]string, len(renamers))
			for i, renamer := range renamers {
				copies[i] = renamer.Replace(string(entry[1 : len(entry)-1]))
			}
			entries[key] = json.RawMessage("[" + strings.Join(copies, ",") + "]")
		}
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(entries)
}
