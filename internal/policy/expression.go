package policy

import (
	"regexp"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// isExpression reports whether Azure evaluates a value: a string in brackets, where "[[" stands for a plain "[".
func isExpression(value config.Field) bool {
	text, _ := value.Text()
	return bracketed(text) && !strings.HasPrefix(text, "[[")
}

func bracketed(text string) bool { return strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") }

// tokens matches a call of parameters(), with its argument if that is a plain string. It also
// matches other strings and names, so that no call is seen inside one of them.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(parameters\s*\()(?:\s*'((?:[^']|'')*)'\s*\))?|'[^']*'|\.?\w+`)
})

// parametersIn returns the parameters that an expression reads, and whether it computes the name of any other.
func parametersIn(expression string) (names []string, computed bool) {
	for _, match := range tokens().FindAllStringSubmatch(expression, -1) {
		switch call, name := match[1], match[2]; {
		case name != "":
			names = append(names, strings.ReplaceAll(name, "''", "'"))
		case call != "":
			computed = true
		}
	}
	return names, computed
}

var soleCall = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\[\s*parameters\s*\(\s*'([^']+)'\s*\)\s*\]$`)
})

// PassedOn returns the parameter that a value is, if it is written as "[parameters('name')]".
func PassedOn(value config.Field) (string, bool) {
	text, _ := value.Text()
	if match := soleCall().FindStringSubmatch(text); match != nil {
		return match[1], true
	}
	return "", false
}
