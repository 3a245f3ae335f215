package host

import (
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

func parse(t *testing.T, text string) (Options, error) {
	t.Helper()
	file, diags := hclsyntax.ParseConfig([]byte(text), ".tflint.hcl", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatal(diags)
	}
	arguments, _ := file.Body.JustAttributes()
	return ParseOptions(arguments)
}

func TestOptionsAreRead(t *testing.T) {
	got, err := parse(t, `
preset            = "all"
unsafe_fixes      = true
provider_versions = { azurerm = "3.90.0", google-beta = "6.2.0" }
now               = "2026-01-01T01:00:00+01:00"
baseline          = "git:origin/main"
var_files         = ["env/*.tfvars"]
plan              = "out/next.json"
`)
	if err != nil {
		t.Fatal(err)
	}
	if !got.AllRules || !got.Pass().UnsafeFixes || got.Baseline != "git:origin/main" || !got.Pass().Now.Equal(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)) {
		t.Errorf("got %+v", got)
	}
	if got.Pass().Plan != "out/next.json" {
		t.Errorf("got the plan %q", got.Plan)
	}
	if len(got.VarFiles) != 1 || got.VarFiles[0] != "env/*.tfvars" {
		t.Errorf("got the var files %q", got.VarFiles)
	}
	if len(got.Versions) != 2 || got.Versions["azurerm"].Judge(version.Range{Introduced: "3.90.0", Fixed: "3.90.1"}) != version.Inside {
		t.Errorf("got the versions %+v", got.Versions)
	}
}

func TestOptionsHaveDefaults(t *testing.T) {
	for _, text := range []string{
		"",
		"preset = \"recommended\"\nunsafe_fixes = false\nprovider_versions = {}",
		"preset = null\nunsafe_fixes = null\nprovider_versions = null\nnow = null\nbaseline = null\nvar_files = null",
	} {
		start := time.Now()
		got, err := parse(t, text)
		if err != nil || got.AllRules || got.UnsafeFixes || len(got.Versions) > 0 || got.Baseline != "" || got.VarFiles != nil || got.Pass().Now.Before(start) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestBadOptionIsNamedWithWhatItAllows(t *testing.T) {
	for allowed, lines := range map[string][]string{
		`"recommended" or "all"`: {`preset = "All"`, `preset = ["all"]`, `preset = var.preset`},
		"true or false":          {`unsafe_fixes = "yes"`, `unsafe_fixes = 1`},
		"a list of patterns":     {`var_files = "env/*.tfvars"`, `var_files = ["env/["]`, `var_files = [""]`, `var_files = [null]`},
		"the name of a file":     {`plan = ""`, `plan = ["plan.json"]`},
		"RFC 3339":               {`now = "2026-01-01"`, `now = timestamp()`},
		"git:origin/main":        {`baseline = "git:"`, `baseline = {}`},
		strings.Join(catalog.Described().Names(), ", "): {
			`provider_versions = "3.90.0"`,
			`provider_versions = { azurerm = 3.90 }`,
			`provider_versions = { azurerm = "~> 3.90" }`,
			`provider_versions = { azurerm = null }`,
			`provider_versions = { azurem = "3.90.0" }`,
			`provider_versions = { "hashicorp/azurerm" = "3.90.0" }`,
		},
	} {
		for _, line := range lines {
			name, _, _ := strings.Cut(line, " ")
			_, err := parse(t, "\n"+line)
			if err == nil || !strings.HasPrefix(err.Error(), ".tflint.hcl:2: "+name+" must be ") || !strings.Contains(err.Error(), allowed) {
				t.Errorf("%s gives the error %v", line, err)
			}
		}
	}
}
