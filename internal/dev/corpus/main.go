// Command corpus lints every Terraform folder under a folder of checkouts with this checkout's plugin.
// It fails if a folder that TFLint loads by itself fails with the plugin.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

var (
	only    = flag.String("only", project.Name, "run only these `rules`, separated by commas; "+project.Name+" stands for the preset")
	options = flag.String("options", "", "`lines` of the plugin block")
	base    = flag.String("base", "", "show only what differs from the plugin in this `folder`")
	calls   = flag.String("call-module-type", "local", "as in TFLint; `none` also loads folders that call into a module which is not installed")
	fixing  = flag.Bool("fix", false, "run --fix on the checkouts themselves, and fail unless it settles in one run")
)

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: go run ./internal/dev/corpus [-help] [FLAGS] CHECKOUTS")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

type survey struct {
	tflint              *harness.TFLint
	checkouts           string
	withPlugin, without []string
}

// outcome is what one folder gave.
type outcome struct {
	lines, kinds []string
	unloadable   bool
	err          error
}

func run(checkouts string) error {
	scratch, err := os.MkdirTemp("", "corpus")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	s := survey{checkouts: checkouts, withPlugin: []string{"--config=" + filepath.Join(scratch, "with.hcl")}, without: []string{"--config=" + filepath.Join(scratch, "without.hcl")}}
	s.withPlugin, s.without = append(s.withPlugin, "--call-module-type="+*calls), append(s.without, "--call-module-type="+*calls)
	for rule := range strings.FieldsFuncSeq(*only, func(r rune) bool { return r == ',' }) {
		s.withPlugin = append(s.withPlugin, "--only="+rule)
	}
	if err := (harness.Files{"with.hcl": harness.Config(*options), "without.hcl": harness.NoRuleset}).Write(scratch); err != nil {
		return err
	}
	if s.tflint, err = harness.Build(scratch); err != nil {
		return err
	}
	folders, err := moduleFolders(checkouts)
	if err != nil {
		return err
	}
	outcomes := make([]outcome, len(folders))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, folder := range folders {
		group.Go(func() error {
			outcomes[i] = s.lint(folder)
			return nil
		})
	}
	return cmp.Or(group.Wait(), report(outcomes))
}

func moduleFolders(checkouts string) ([]string, error) {
	folders := map[string]bool{}
	err := fs.WalkDir(os.DirFS(checkouts), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if syntax.IsConfig(name) {
			folders[filepath.Dir(name)] = true
		}
		return err
	})
	return slices.Sorted(maps.Keys(folders)), err
}

func (s survey) lint(folder string) outcome {
	dir := filepath.Join(s.checkouts, folder)
	issues, err := s.tflint.Lint(dir, s.withPlugin...)
	if err != nil {
		if _, alone := s.tflint.Lint(dir, s.without...); alone != nil {
			return outcome{unloadable: true}
		}
		return outcome{err: fmt.Errorf("%s: %w", folder, err)}
	}
	result := outcome{lines: describe(folder, issues)}
	for _, issue := range issues {
		result.kinds = append(result.kinds, issue.Rule.Name+" "+issue.Severity())
	}
	if *base != "" {
		other := *s.tflint
		other.PluginDir, _ = filepath.Abs(*base)
		before, err := other.Lint(dir, s.withPlugin...)
		result.lines, result.err = changes(describe(folder, before), result.lines), err
	}
	if *fixing && slices.ContainsFunc(issues, isFixable) {
		fix := append(slices.Clip(s.withPlugin), "--fix")
		_, first := s.tflint.Lint(dir, fix...)
		left, second := s.tflint.Lint(dir, fix...)
		if result.err = errors.Join(result.err, first, second); slices.ContainsFunc(left, isFixable) {
			result.err = fmt.Errorf("%s: a second --fix had work to do", folder)
		}
	}
	return result
}

func isFixable(issue harness.Issue) bool { return issue.Fixable }

func describe(folder string, issues []harness.Issue) []string {
	var lines []string
	for _, issue := range issues {
		fixable := map[bool]string{true: " fixable"}[issue.Fixable]
		lines = append(lines, fmt.Sprintf("%s/%s %s %s%s: %s", folder, issue.Place(), issue.Rule.Name, issue.Severity(), fixable, issue.Message))
	}
	return lines
}

func changes(before, after []string) []string {
	var lines []string
	for _, line := range slices.Concat(before, after) {
		if !slices.Contains(after, line) {
			lines = append(lines, "- "+line)
		} else if !slices.Contains(before, line) {
			lines = append(lines, "+ "+line)
		}
	}
	return lines
}

func report(outcomes []outcome) error {
	counts, unloadable := map[string]int{}, 0
	var failures []error
	for _, result := range outcomes {
		for _, line := range result.lines {
			fmt.Println(line)
		}
		for _, kind := range result.kinds {
			counts[kind]++
		}
		if result.unloadable {
			unloadable++
		}
		failures = append(failures, result.err)
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		log.Printf("%5d %s", counts[kind], kind)
	}
	log.Printf("%d folders, of which TFLint by itself cannot load %d", len(outcomes), unloadable)
	return errors.Join(failures...)
}
