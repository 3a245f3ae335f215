package harness

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/diff"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Rules returns those that run on a fixture: the ones of its preset, and the one that it is about.
// A fixture with a plan has only that one.
func (f *Fixture) Rules(all []*lint.Rule) []*lint.Rule {
	return slices.DeleteFunc(slices.Clone(all), func(rule *lint.Rule) bool {
		if f.HasRecordedPlan() || rule.NeedsPlan() {
			return rule.Name != "converge_"+f.Folder()
		}
		return rule.Stage == lint.OptIn && rule.Name != "converge_"+f.Folder() && !slices.Contains(f.Directives["plugin"], `preset = "all"`)
	})
}

// Check runs a fixture in an empty folder, and returns how it falls short. With update, it saves the golden files first.
func (t *TFLint) Check(f *Fixture, all []*lint.Rule, scratch string, update bool) error {
	configuration := Config(f.Options())
	args := strings.Fields(strings.Join(f.Directives["args"], " "))
	for _, rule := range f.Rules(all) {
		switch rule.Stage {
		case lint.OptIn:
			configuration += fmt.Sprintf("rule %q {\n  enabled = true\n}\n", rule.Name)
		case lint.AfterApply:
			args = append(args, "--only="+rule.Name)
		}
	}
	dir := filepath.Join(scratch, "module")
	if err := errors.Join(f.Files.Write(dir), Files{"tflint.hcl": configuration}.Write(scratch)); err != nil {
		return err
	}
	args = append(args, "--config="+filepath.Join(scratch, "tflint.hcl"))
	issues, err := t.Lint(dir, args...)
	if err != nil {
		return err
	}
	messages := messagesOf(issues)
	mismatch := errors.Join(f.compareWants(issues), f.compareDirectives(issues))

	after := f.Files
	if len(issues) > 0 {
		if after, err = t.fix(f, dir, args); err != nil {
			return errors.Join(mismatch, err)
		}
	}
	if slices.ContainsFunc(issues, isFixable) && maps.Equal(after, f.Files) {
		return errors.Join(mismatch, errors.New("a finding is fixable, but --fix changes nothing"))
	}
	if update {
		if err := f.SaveGolden(messages, after); err != nil {
			return err
		}
	}
	if messages != f.Messages {
		changes := diff.Diff("golden", []byte(f.Messages), "got", []byte(messages))
		mismatch = errors.Join(mismatch, fmt.Errorf("the messages differ from the golden ones; `make golden` saves them:\n%s", changes))
	}
	if difference := cmp.Diff(f.AfterFix(), after); difference != "" {
		return errors.Join(mismatch, fmt.Errorf("--fix differs from the golden files (-want +got); `make golden` saves it:\n%s", difference))
	}
	return mismatch
}

// messagesOf sorts the findings by file, line and text, since releases of TFLint differ in their order.
func messagesOf(issues []Issue) string {
	var lines []string
	for _, issue := range slices.SortedFunc(slices.Values(issues), Issue.compare) {
		lines = append(lines, fmt.Sprintf("%s: %s: %s\n", issue.Place(), issue.Severity(), issue.Message))
	}
	return strings.Join(lines, "")
}

func isFixable(issue Issue) bool { return issue.Fixable }

func (t *TFLint) fix(f *Fixture, dir string, args []string) (Files, error) {
	args = append(slices.Clip(args), "--fix")
	if _, err := t.Lint(dir, args...); err != nil {
		return nil, err
	}
	after, err := f.Files.Reread(dir)
	if err != nil || maps.Equal(after, f.Files) {
		return after, err
	}
	for name, text := range after {
		if text != f.Files[name] && (syntax.Parse(name, []byte(text)).Broken || strings.Count(text, "#") < strings.Count(f.Files[name], "#")) {
			return nil, fmt.Errorf("--fix broke %s or lost a comment:\n%s", name, text)
		}
	}
	left, err := t.Lint(dir, args...)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(left, isFixable); i >= 0 {
		return nil, fmt.Errorf("a second --fix has work to do at %s: %s", left[i].Place(), left[i].Message)
	}
	again, err := f.Files.Reread(dir)
	if err == nil && !maps.Equal(again, after) {
		err = fmt.Errorf("a second --fix changes the files (-first +second):\n%s", cmp.Diff(after, again))
	}
	return after, err
}

type want struct{ place, rule, severity string }

func (f *Fixture) wants() []want {
	var wants []want
	for name, text := range f.Files {
		for number, line := range strings.Split(text, "\n") {
			for _, match := range wantPattern.FindAllStringSubmatch(line, -1) {
				wants = append(wants, want{fmt.Sprintf("%s:%d", name, number+1), match[1], match[2]})
			}
		}
	}
	for _, directive := range f.Directives["want"] {
		words := append(strings.Fields(directive), "", "")
		wants = append(wants, want{words[0], words[1], words[2]})
	}
	return wants
}

func (f *Fixture) compareWants(issues []Issue) error {
	var faults []error
	wants := f.wants()
	for _, issue := range issues {
		i := slices.IndexFunc(wants, func(w want) bool {
			return w.place == issue.Place() && w.rule == issue.Rule.Name && (w.severity == "" || w.severity == issue.Severity())
		})
		if i < 0 {
			faults = append(faults, fmt.Errorf("%s: unexpected %s %s: %s", issue.Place(), issue.Rule.Name, issue.Severity(), issue.Message))
		} else {
			wants = slices.Delete(wants, i, i+1)
		}
	}
	for _, w := range wants {
		faults = append(faults, fmt.Errorf("%s: missing %s %s", w.place, w.rule, w.severity))
	}
	return errors.Join(faults...)
}

func (f *Fixture) compareDirectives(issues []Issue) error {
	var messages strings.Builder
	for _, issue := range issues {
		messages.WriteString(issue.Message + "\n")
	}
	var faults []error
	for directive, wanted := range map[string]bool{"message": true, "never-print": false} {
		for _, text := range f.Directives[directive] {
			if strings.Contains(messages.String(), text) != wanted {
				faults = append(faults, fmt.Errorf("%q does not hold of:\n%s", directive+": "+text, &messages))
			}
		}
	}
	return errors.Join(faults...)
}
