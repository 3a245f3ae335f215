//go:build ci

package agreement

import (
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// Every value that the model knows in a deployment is the one that Terraform plans, when Terragrunt or -var-file gives it.
func TestDeploymentsHaveThePlannedValues(t *testing.T) {
	t.Setenv("TG_TF_PATH", "terraform")
	files, top := filesOf(t, "units"), t.TempDir()
	if err := files.Write(top); err != nil {
		t.Fatal(err)
	}
	workspace{t, "git", top}.run("init")
	search := deployment.NewSearch(config.Load(config.Disk{Dir: top}, "module", nil, nil), deployment.Settings{})
	search.Linted.Instances("terraform_data")[0].Field("input")

	compared := 0
	for _, d := range search.Deployments() {
		var planned []plannedChange
		switch d.Kind {
		case deployment.Unit:
			planned = workspace{t, "terragrunt", filepath.Join(top, path.Dir(d.Name))}.plan()
		case deployment.VarFile:
			planned = workspace{t, "terraform", filepath.Join(top, "module")}.plan("-var-file=" + filepath.Join(top, d.Name))
		default:
			continue
		}
		compared++
		tree, unknown := search.Linted.As(d.Deployment), strings.Fields(files[path.Dir(d.Name)+"/unknown"])
		for _, change := range planned {
			input := tree.Root.Resource(change.Address).Instances()[0].Field("input")
			if input.WhollyKnown() == slices.Contains(unknown, strings.TrimPrefix(change.Address, "terraform_data.")) {
				t.Errorf("%s: %s is known: %t", d.Name, change.Address, input.WhollyKnown())
			} else if input.WhollyKnown() {
				var modelled any
				text, _ := ctyjson.SimpleJSONValue{Value: input.Cty()}.MarshalJSON()
				if err := json.Unmarshal(text, &modelled); err != nil {
					t.Fatal(err)
				}
				if difference := cmp.Diff(change.Change.After.Input, modelled); difference != "" {
					t.Errorf("%s: %s (-planned +modelled):\n%s", d.Name, change.Address, difference)
				}
			}
		}
	}
	if want := 10; compared != want || search.Skipped() != nil {
		t.Errorf("%d deployments are compared, want %d; skipped: %v", compared, want, search.Skipped())
	}
}
