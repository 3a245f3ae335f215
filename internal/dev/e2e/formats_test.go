package e2e

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

// reported is what every format says of a finding, in the words of the format.
type reported struct{ Place, Rule, Severity, Message string }

func place(file string, line, column int) string {
	return fmt.Sprintf("%s:%d:%d", filepath.ToSlash(file), line, column)
}

func fromJSON(t *testing.T, output string) (findings []reported) {
	var report struct{ Issues []harness.Issue }
	check(t, json.Unmarshal([]byte(output), &report))
	for _, issue := range report.Issues {
		at := issue.Range
		equal(t, "link", issue.Rule.Link, project.RuleLink(issue.Rule.Name))
		findings = append(findings, reported{place(at.Filename, at.Start.Line, at.Start.Column), issue.Rule.Name, issue.Rule.Severity, issue.Message})
	}
	return findings
}

func fromSARIF(t *testing.T, output string) (findings []reported) {
	var report struct {
		Runs []struct {
			Tool struct {
				Driver struct {
					Rules []struct{ ID, HelpURI string }
				}
			}
			Results []struct {
				RuleID, Level string
				Message       struct{ Text string }
				Locations     [1]struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI string }
						Region           struct{ StartLine, StartColumn int }
					}
				}
			}
		}
	}
	check(t, json.Unmarshal([]byte(output), &report))
	for _, run := range report.Runs {
		for _, rule := range run.Tool.Driver.Rules {
			equal(t, "link", rule.HelpURI, project.RuleLink(rule.ID))
		}
		for _, result := range run.Results {
			at := result.Locations[0].PhysicalLocation
			if at.ArtifactLocation.URI == "" {
				t.Errorf("code scanning refuses a result without a location: %s", result.Message.Text)
			}
			findings = append(findings, reported{place(at.ArtifactLocation.URI, at.Region.StartLine, at.Region.StartColumn), result.RuleID, result.Level, result.Message.Text})
		}
	}
	return findings
}

func fromCheckstyle(t *testing.T, output string) (findings []reported) {
	var report struct {
		Files []struct {
			Name   string `xml:"name,attr"`
			Errors []struct {
				Source   string `xml:"source,attr"`
				Line     int    `xml:"line,attr"`
				Column   int    `xml:"column,attr"`
				Severity string `xml:"severity,attr"`
				Message  string `xml:"message,attr"`
			} `xml:"error"`
		} `xml:"file"`
	}
	check(t, xml.Unmarshal([]byte(output), &report))
	for _, file := range report.Files {
		for _, e := range file.Errors {
			findings = append(findings, reported{place(file.Name, e.Line, e.Column), e.Source, e.Severity, e.Message})
		}
	}
	return findings
}

var junitFailure = regexp.MustCompile(`^(\w+): (.*)\nRule: (\w+)\nRange: (.*):(\d+),(\d+)-`)

func fromJUnit(t *testing.T, output string) (findings []reported) {
	var report struct {
		Cases []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	check(t, xml.Unmarshal([]byte(output), &report))
	for _, test := range report.Cases {
		if test.Name == "application_error" {
			continue
		}
		m := junitFailure.FindStringSubmatch(test.Failure)
		if m == nil {
			t.Fatalf("not a finding: %s", test.Failure)
		}
		findings = append(findings, reported{filepath.ToSlash(m[4]) + ":" + m[5] + ":" + m[6], m[3], m[1], m[2]})
	}
	return findings
}

func TestOutputFormats(t *testing.T) {
	t.Parallel()
	dir := folder(t, everySeverity)
	for format, test := range map[string]struct {
		parse                  func(*testing.T, string) []reported
		error, warning, notice string
	}{
		"json":       {fromJSON, "error", "warning", "info"},
		"sarif":      {fromSARIF, "error", "warning", "note"},
		"checkstyle": {fromCheckstyle, "error", "warning", "info"},
		"junit":      {fromJUnit, "Error", "Warning", "Notice"},
	} {
		t.Run(format, func(t *testing.T) {
			output, _ := run(t, tflint.Command(dir, "--format="+format), foundIssues)
			var got []string
			findings := test.parse(t, output)
			for _, finding := range findings {
				got = append(got, finding.Place+" "+finding.Rule+" "+finding.Severity)
			}
			slices.Sort(got)
			equal(t, "findings", got, []string{
				"error.tf:3:12 converge_rewritten_value " + test.error,
				"notice.tf:6:3 converge_past_date " + test.notice,
				"warning.tf:9:24 converge_unpadded_time " + test.warning,
			})
			if !slices.ContainsFunc(findings, func(finding reported) bool { return finding.Message == unpaddedMessage }) {
				t.Errorf("the message is not intact in %v", findings)
			}
		})
	}
}
