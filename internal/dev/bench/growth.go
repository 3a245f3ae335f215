//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// Ten times the input may cost twelve times the CPU.
const (
	scale      = 10
	mostGrowth = 12
)

// measureGrowth goes on after a shape that fails, so that one run shows them all.
func measureGrowth(tflint *harness.TFLint, scratch string) error {
	chosen := slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return !strings.Contains(s.name, *only) })
	if len(chosen) == 0 {
		return nil
	}
	fmt.Print("| Shape | Sizes | Small: CPU | Large: CPU | memory | CPU ratio |\n|---|---|", strings.Repeat("--:|", 4), "\n")
	var failures []error
	for _, s := range chosen {
		for _, args := range [][]string{nil, {"--fix"}} {
			name := strings.Join(append([]string{s.name}, args...), " ")
			small, large, err := s.costs(tflint, filepath.Join(scratch, s.name), args)
			if err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", name, err))
				continue
			}
			growth := large.cpu / small.cpu
			fmt.Printf("| `%s` | %d and %d | %.2f s | %.2f s | %.0f MiB | %.1f× |\n", name, s.small, s.small*scale, small.cpu, large.cpu, large.memory, growth)
			if growth > mostGrowth {
				failures = append(failures, fmt.Errorf("%s: %d times the input costs %.1f times the CPU, which is more than %d", name, scale, growth, mostGrowth))
			}
		}
	}
	fmt.Println()
	return errors.Join(failures...)
}

// costs takes turns, so that whatever else the machine does hits both sizes alike.
func (s shape) costs(tflint *harness.TFLint, dir string, args []string) (small, large cost, err error) {
	bySize := map[int][]cost{}
	for range *rounds {
		for _, size := range []int{s.small, s.small * scale} {
			if err := s.files(size).Write(dir); err != nil {
				return small, large, err
			}
			c, output, err := measure(tflint, dir, arguments(tflint, "plugin.hcl", args), *timeout)
			switch {
			case err != nil:
				return small, large, fmt.Errorf("at size %d: %w", size, err)
			case bytes.Contains(output, []byte(lint.AnalysisLimit.Name)):
				return small, large, fmt.Errorf("at size %d the plugin stopped at a limit", size)
			case !bytes.Contains(output, []byte("witness.tf")):
				return small, large, fmt.Errorf("at size %d the plugin missed the fault in witness.tf", size)
			}
			bySize[size] = append(bySize[size], c)
		}
	}
	return median(bySize[s.small]), median(bySize[s.small*scale]), nil
}
