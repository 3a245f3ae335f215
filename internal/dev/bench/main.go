//go:build linux

// Command bench measures TFLint with this plugin beside TFLint with no ruleset and with its bundled one,
// and how its cost grows with the input.
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

var (
	rounds  = flag.Int("rounds", 5, "runs of each load, of which the median counts")
	only    = flag.String("only", "", "measure only the loads and shapes whose name has this `text`, such as repository")
	timeout = flag.Duration("timeout", time.Minute, "give up on a run after this long, or on a repository after ten times as long")
)

// mostOverFloor is how many times the CPU of TFLint with no ruleset a run with this plugin may take.
const mostOverFloor = 2.5

var configurations = harness.Files{
	"floor.hcl":   harness.NoRuleset,
	"plugin.hcl":  harness.Config(`preset = "all"`),
	"bundled.hcl": "plugin \"terraform\" {\n  enabled = true\n  preset  = \"recommended\"\n}\n",
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	tflint, err := harness.Build(scratch)
	if err := cmp.Or(err, configurations.Write(scratch)); err != nil {
		return err
	}
	return errors.Join(measureLoads(tflint, scratch), measureGrowth(tflint, scratch), measurePlans(tflint, scratch), measureRepository(tflint, scratch))
}

func measureLoads(tflint *harness.TFLint, scratch string) error {
	chosen := slices.DeleteFunc(loads(), func(l load) bool { return !strings.Contains(l.name, *only) })
	if len(chosen) == 0 {
		return nil
	}
	fmt.Print("| Load | No ruleset: CPU | wall | memory | This plugin: CPU | wall | memory | Bundled ruleset: CPU | wall | memory |\n|---|", strings.Repeat("--:|", 9), "\n")
	var failures []error
	for i, l := range chosen {
		costs, err := compare(tflint, l, filepath.Join(scratch, strconv.Itoa(i)))
		if err != nil {
			return fmt.Errorf("%s: %w", l.name, err)
		}
		floor := median(costs["floor.hcl"])
		fmt.Printf("| %s | %.2f s | %.2f s | %.0f MiB | %s | %s |\n", l.name, floor.cpu, floor.wall, floor.memory,
			ratios(costs["plugin.hcl"], floor), ratios(costs["bundled.hcl"], floor))
		// --fix takes several passes, and TFLint with no ruleset only one.
		if plugin := costs["plugin.hcl"]; !slices.Contains(l.args, "--fix") && (plugin == nil || median(plugin).cpu > mostOverFloor*floor.cpu) {
			failures = append(failures, fmt.Errorf("%s: the plugin costs more than %g times the CPU of no ruleset", l.name, mostOverFloor))
		}
	}
	fmt.Println()
	return errors.Join(failures...)
}

// compare takes turns, so that whatever else the machine does hits all three alike.
func compare(tflint *harness.TFLint, l load, dir string) (map[string][]cost, error) {
	costs := map[string][]cost{}
	for round := range *rounds {
		for name := range configurations {
			if len(costs[name]) < round {
				continue
			}
			if err := l.files.Write(dir); err != nil {
				return nil, err
			}
			c, output, err := measure(tflint, dir, arguments(tflint, name, l.args), *timeout)
			switch found := bytes.Count(output, []byte("(converge_")); {
			case errors.Is(err, context.DeadlineExceeded):
			case err != nil:
				return nil, err
			case name == "plugin.hcl" && found < l.findings:
				return nil, fmt.Errorf("the plugin reported %d of %d faults", found, l.findings)
			default:
				costs[name] = append(costs[name], c)
			}
		}
	}
	return costs, nil
}

func arguments(tflint *harness.TFLint, configuration string, more []string) []string {
	return append([]string{"--config=" + filepath.Join(tflint.PluginDir, configuration), "--force", "--format=compact"}, more...)
}

// cost is that of TFLint and its plugins together, in seconds and MiB.
type cost struct{ cpu, wall, memory float64 }

func measure(tflint *harness.TFLint, dir string, args []string, limit time.Duration) (cost, []byte, error) {
	var output bytes.Buffer
	command := tflint.Command(dir, args...)
	command.Stdout, command.Stderr, command.SysProcAttr = &output, &output, &syscall.SysProcAttr{Setpgid: true}
	start := time.Now()
	if err := command.Start(); err != nil {
		return cost{}, nil, err
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	peaks := map[string]float64{}
	for {
		select {
		case err := <-done:
			state := command.ProcessState
			c := cost{cpu: (state.UserTime() + state.SystemTime()).Seconds(), wall: time.Since(start).Seconds()}
			for _, peak := range peaks {
				c.memory += peak
			}
			if err != nil {
				err = fmt.Errorf("%w: %s", err, &output)
			}
			return c, output.Bytes(), err
		case <-time.After(3 * time.Millisecond):
			if notePeaks(strconv.Itoa(command.Process.Pid), peaks); time.Since(start) > limit {
				_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
				<-done
				return cost{}, nil, context.DeadlineExceeded
			}
		}
	}
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// notePeaks reads the peak memory of a process and its children. The kernel's own account has only the largest.
func notePeaks(pid string, peaks map[string]float64) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	if match := highWaterMark.FindSubmatch(status); match != nil {
		kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
		peaks[pid] = kibibytes / 1024
	}
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			notePeaks(child, peaks)
		}
	}
}

func median(costs []cost) cost {
	of := func(part func(cost) float64) float64 {
		values := make([]float64, len(costs))
		for i, c := range costs {
			values[i] = part(c)
		}
		return slices.Sorted(slices.Values(values))[len(values)/2]
	}
	return cost{of(func(c cost) float64 { return c.cpu }), of(func(c cost) float64 { return c.wall }), of(func(c cost) float64 { return c.memory })}
}

func ratios(costs []cost, floor cost) string {
	if len(costs) == 0 {
		return fmt.Sprintf("not done in %s | | ", *timeout)
	}
	c := median(costs)
	return fmt.Sprintf("%.1f× | %.1f× | %.1f×", c.cpu/floor.cpu, c.wall/floor.wall, c.memory/floor.memory)
}
