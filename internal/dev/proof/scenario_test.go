package proof

import (
	"slices"
	"strings"
	"testing"
)

func TestARunThatProvesNothingIsRefused(t *testing.T) {
	for script, complaint := range map[string]string{
		"quiet; apply; settled":                                 "",
		"apply; plans update a.b; reports r a.b; fix; settled":  "",
		"apply-fails no; reports r a.b; advise; apply; settled": "",
		"apply; plans update a.b; reports r a.b; fix":           "ends with settled",
		"apply; settled":                                                 "is quiet, or shows",
		"apply; reports r a.b; fix; settled":                             "is quiet, or shows",
		"apply; plans update a.b; fix; settled":                          "is quiet, or shows",
		"reports r a.b; fix; apply; plans update a.b; settled":           "is quiet, or shows",
		"apply; plans update a.b; reports r a.b; apply; settled":         "is quiet, or shows",
		"fix-recursive r; validates; harm f a b; validate-fails no":      "",
		"apply; fix-recursive r; settled; harm f a b; plans replace a.b": "",
		"apply; fix-recursive r; settled":                                "a run about harm",
		"fix-recursive r; harm f a b; plan-fails no":                     "a run about harm",
		"fix-recursive r; validates; harm f a b; plan-fails no":          "a run about harm",
		"plans update; settled":                                          "no step reads",
		"destroy; settled":                                               "no step reads",
		`edit "open b; settled`:                                          "invalid syntax",
	} {
		_, err := parseRun(nil, strings.ReplaceAll(script, "; ", "\n"))
		if (err == nil) != (complaint == "") || err != nil && !strings.Contains(err.Error(), complaint) {
			t.Errorf("%s: got %v, want %q", script, err, complaint)
		}
	}
}

func TestSplit(t *testing.T) {
	got, err := split("edit  \"a # b\\n\" `\"c\"` # a comment\n")
	if want := []string{"edit", "a # b\n", `"c"`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}
