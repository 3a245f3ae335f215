package host

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/hcl/v2"
	"github.com/terraform-linters/tflint-plugin-sdk/tflint"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

// A field may keep its name and change its meaning, which only a request through the SDK's own server shows.
func TestWireRoundTrip(t *testing.T) {
	zones := cty.ListVal([]cty.Value{cty.StringVal("north")})
	host := &fakeHost{
		linted:    map[string][]byte{"main.tf": []byte("a = 1\n")},
		called:    map[string][]byte{"child/main.tf": []byte("b = 2\n")},
		variables: map[string]cty.Value{"zones": zones},
		annotated: "notice",
	}
	rule := &lint.Rule{Name: "made_up"}
	place := hcl.Range{Filename: "main.tf", Start: hcl.Pos{Line: 1, Column: 2, Byte: 3}, End: hcl.Pos{Line: 4, Column: 5, Byte: 6}}

	runAsPlugin(t, host, func(runner tflint.Runner) error {
		// A missing name would end in a panic that does not say which.
		if err := checkSDKTypes(runner); err != nil {
			return err
		}
		var faults []error
		expect := func(holds bool, format string, args ...any) {
			if !holds {
				faults = append(faults, fmt.Errorf(format, args...))
			}
		}
		w := wireOf(runner)
		expect(cmp.Equal(w.files(), host.linted), "files gave %q", w.files())
		text, err := w.file("child/main.tf")
		expect(err == nil && string(text) == "b = 2\n", "file gave %q, %v", text, err)
		_, err = w.file("missing.tf")
		expect(err != nil, "file gave no error for a missing file")
		value, err := w.evaluate("var.zones")
		expect(err == nil && value.RawEquals(zones), "evaluate gave %#v, %v", value, err)
		_, err = w.evaluate("var.missing")
		expect(err != nil, "evaluate gave no error for a missing variable")
		for _, severity := range []lint.Severity{lint.Error, lint.Warning, lint.Notice} {
			issue := &lint.Issue{Rule: rule, Range: place, Severity: severity, Message: severity.String()}
			accepted, err := w.emit(issue)
			expect(err == nil && accepted == (issue.Message != host.annotated), "emit of the %s gave %t, %v", severity, accepted, err)
		}
		return errors.Join(append(faults, w.replace("main.tf", host.linted["main.tf"], []byte("a = 22\n")))...)
	})

	issue := func(message string, severity tflint.Severity) receivedIssue {
		return receivedIssue{Rule: rule.Name, Link: project.RuleLink(rule.Name), Message: message, Enabled: true, Severity: severity, Range: place}
	}
	issues, changes := host.received()
	if diff := cmp.Diff([]receivedIssue{issue("error", tflint.ERROR), issue("warning", tflint.WARNING), issue("notice", tflint.NOTICE)}, issues); diff != "" {
		t.Errorf("issues (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(map[string][]byte{"main.tf": []byte("a = 22\n")}, changes); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
}
