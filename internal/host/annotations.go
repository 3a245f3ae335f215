package host

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

var (
	lineAnnotation = regexp.MustCompile(`tflint-ignore: ([^\n*/#]+)`)
	fileAnnotation = regexp.MustCompile(`tflint-ignore-file: ([^\n*/#"]+)`)
)

// annotations has the rules that a file's comments switch off, by line. TFLint reads them too,
// but keeps their first line numbers after a fix has moved them.
type annotations map[int][]string

const wholeFile = -1

func annotationsIn(name string, source []byte) annotations {
	found := annotations{}
	if !bytes.Contains(source, []byte("tflint-ignore")) {
		return found
	}
	if syntax.IsJSON(name) {
		found.add(wholeFile, fileAnnotation, source)
		return found
	}
	tokens, _ := hclsyntax.LexConfig(source, name, hcl.InitialPos)
	for _, token := range tokens {
		if token.Type == hclsyntax.TokenComment {
			found.add(token.Range.Start.Line, lineAnnotation, token.Bytes)
			found.add(wholeFile, fileAnnotation, token.Bytes)
		}
	}
	return found
}

func (a annotations) add(line int, pattern *regexp.Regexp, comment []byte) {
	if match := pattern.FindSubmatch(comment); match != nil {
		for rule := range strings.SplitSeq(string(match[1]), ",") {
			a[line] = append(a[line], strings.TrimSpace(rule))
		}
	}
}

// coverLine reports whether a rule is switched off at a line.
func (a annotations) coverLine(line int, rule string) bool {
	rules := slices.Concat(a[wholeFile], a[line], a[line-1])
	return slices.Contains(rules, rule) || slices.Contains(rules, "all")
}

func (a annotations) cover(issue *lint.Issue) bool {
	return a.coverLine(issue.Range.Start.Line, issue.Rule.Name)
}

// lineFor returns a line at which a rule is switched off.
func (a annotations) lineFor(rule string) (int, bool) {
	for line := range a {
		if a.coverLine(line, rule) {
			return max(line, 1), true
		}
	}
	return 0, false
}
