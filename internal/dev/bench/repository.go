//go:build linux

package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var roots = flag.Int("roots", 200, "root modules of the repository, whose growth is measured from a fifth of that to twice as many")

const (
	// repositoryName is what -only selects it by.
	repositoryName = "repository"
	rootsPerModule = 10
)

// The files of a repository. The shared module has a fault on the release that its callers lock.
const (
	rootModule = `variable "size" {}
module "runbook" {
  source = "../../modules/m%d"
  size   = var.size
}
`
	rootLock = `provider "registry.example/hashicorp/azurerm" {
  version = "3.62.1"
}
`
	sharedModule = `variable "size" {}
resource "azurerm_automation_runbook" "resize" {
  name        = "resize"
  description = var.size
}
resource "azurerm_automation_job_schedule" "nightly" {
  runbook_name = azurerm_automation_runbook.resize.name
}
`
	sharedFault = "(converge_job_schedule_trigger)"
)

// repository has roots with a lock file and three var files each, and a shared module for every ten.
func repository(roots int) harness.Files {
	files := harness.Files{".git/HEAD": "ref: refs/heads/main\n"}
	for i := range roots {
		root, module := fmt.Sprintf("live/r%d/", i), i/rootsPerModule
		files[root+"main.tf"] = fmt.Sprintf(rootModule, module)
		files[root+".terraform.lock.hcl"] = rootLock
		for _, environment := range []string{"dev", "stage", "prod"} {
			files[root+"env/"+environment+".tfvars"] = fmt.Sprintf("size = %q\n", environment)
		}
		files[fmt.Sprintf("modules/m%d/main.tf", module)] = sharedModule
	}
	return files
}

// recursiveRun is TFLint with --recursive on a repository of some size.
type recursiveRun struct {
	roots         int
	configuration string
}

func measureRepository(tflint *harness.TFLint, scratch string) error {
	if !strings.Contains(repositoryName, *only) {
		return nil
	}
	fewest := max(1, *roots/5)
	floor, plugin := recursiveRun{*roots, "floor.hcl"}, recursiveRun{*roots, "plugin.hcl"}
	small, large := recursiveRun{fewest, "plugin.hcl"}, recursiveRun{fewest * scale, "plugin.hcl"}
	cpu, err := medianCPU(tflint, filepath.Join(scratch, repositoryName), floor, plugin, small, large)
	if err != nil {
		return fmt.Errorf("repository: %w", err)
	}
	fmt.Print("| `repository`, `--recursive` | CPU | Compared with | CPU | Ratio | Target |\n|---|--:|---|--:|--:|--:|\n")
	judge := func(run, base recursiveRun, baseName string, most float64) error {
		ratio := cpu[run] / cpu[base]
		fmt.Printf("| %d roots | %.2f s | %s | %.2f s | %.1f× | %g× |\n", run.roots, cpu[run], baseName, cpu[base], ratio, most)
		if ratio > most {
			return fmt.Errorf("repository: %d roots cost %.2f times the CPU of %s, which is more than %g", run.roots, ratio, baseName, most)
		}
		return nil
	}
	return errors.Join(judge(plugin, floor, "no ruleset", mostOverFloor), judge(large, small, fmt.Sprintf("%d roots", fewest), mostGrowth))
}

// medianCPU takes turns, so that whatever else the machine does hits all runs alike.
func medianCPU(tflint *harness.TFLint, scratch string, runs ...recursiveRun) (map[recursiveRun]float64, error) {
	costs := map[recursiveRun][]cost{}
	for range *rounds {
		for _, r := range runs {
			c, err := r.cost(tflint, filepath.Join(scratch, strconv.Itoa(r.roots)))
			if err != nil {
				return nil, fmt.Errorf("with %d roots and %s: %w", r.roots, r.configuration, err)
			}
			costs[r] = append(costs[r], c)
		}
	}
	cpu := map[recursiveRun]float64{}
	for _, r := range runs {
		cpu[r] = median(costs[r]).cpu
	}
	return cpu, nil
}

// cost includes every worker and plugin process, since each is waited for by the one that started it.
func (r recursiveRun) cost(tflint *harness.TFLint, dir string) (cost, error) {
	if err := repository(r.roots).Write(dir); err != nil {
		return cost{}, err
	}
	// A process for each folder takes far longer than any one module.
	c, output, err := measure(tflint, dir, arguments(tflint, r.configuration, []string{"--recursive"}), scale**timeout)
	modules := (r.roots + rootsPerModule - 1) / rootsPerModule
	switch found := bytes.Count(output, []byte(sharedFault)); {
	case err != nil:
		return c, err
	case bytes.Contains(output, []byte(lint.AnalysisLimit.Name)):
		return c, errors.New("the plugin stopped at a limit")
	case r.configuration == "plugin.hcl" && found < modules:
		return c, fmt.Errorf("the plugin reported %d of %d faults", found, modules)
	}
	return c, nil
}
