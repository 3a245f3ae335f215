package e2e

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// BenchmarkEditToDiagnostics types in a module of 1,000 resources, in turn with the plugin and with no ruleset (the floor).
func BenchmarkEditToDiagnostics(b *testing.B) {
	files, _ := harness.Stacks(1_000, 20)
	files["floor.hcl"] = harness.NoRuleset
	dir := folder(b, files)
	path := filepath.Join(dir, "typed.tf")
	plugin := startEditor(b, tflint.Command(dir, "--langserver"))
	floor := startEditor(b, tflint.Command(dir, "--langserver", "--config=floor.hcl"))

	times := map[*editor][]float64{}
	for b.Loop() {
		for findings, text := range []string{weekly(`"06:00"`), weekly(`"6:00"`)} {
			for _, e := range []*editor{floor, plugin} {
				start := time.Now()
				e.edit(path, text)
				times[e] = append(times[e], time.Since(start).Seconds()*1000)
			}
			equal(b, "findings", len(plugin.shown[uri(path)]), findings)
		}
	}
	median := func(e *editor) float64 { return slices.Sorted(slices.Values(times[e]))[len(times[e])/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(floor), "floor-ms")
	b.ReportMetric(median(plugin), "plugin-ms")
	b.ReportMetric(median(plugin)/median(floor), "x-floor")
}
