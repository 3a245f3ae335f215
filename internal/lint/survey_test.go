package lint

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/deployment"
)

// surveySizes runs a rule that reads one of two inputs on four environments, and returns what each pass has read.
func surveySizes(t *testing.T) (sizes []string, issues []*Issue) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.tf":  "variable \"size\" {}\nvariable \"owner\" {}\nresource \"terraform_data\" \"a\" { input = var.size }\n",
		"a.tfvars": "size = 1\nowner = \"a\"", "b.tfvars": "size = 1\nowner = \"b\"", "c.tfvars": "size = 2", "d.tfvars": "size = 3",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	reader := &Rule{Name: "reader", Check: func(pass *Pass) {
		size, _ := pass.Instances("terraform_data")[0].Field("input").Text()
		sizes = append(sizes, size)
	}}
	result, err := Run(config.Load(config.Disk{Dir: dir}, ".", nil, nil), []*Rule{reader, AnalysisLimit}, Options{Search: &deployment.Settings{}})
	if err != nil {
		t.Fatal(err)
	}
	return sizes, result.Issues
}

func TestDeploymentIsEvaluatedOnlyIfItChangesWhatWasRead(t *testing.T) {
	if sizes, issues := surveySizes(t); !slices.Equal(sizes, []string{"", "1", "2", "3"}) || len(issues) > 0 {
		t.Errorf("the passes read %q, and gave %d issues", sizes, len(issues))
	}
}

func TestDeploymentsPastTheLimitAreNamed(t *testing.T) {
	defer func(stated int) { maxSurveySteps = stated }(maxSurveySteps)
	maxSurveySteps = 2
	sizes, issues := surveySizes(t)
	if !slices.Equal(sizes, []string{"", "1"}) || len(issues) != 1 || !strings.Contains(issues[0].Message, "leaves out 3 of them from b.tfvars on") {
		t.Errorf("the passes read %q, and gave %v", sizes, issues)
	}
}
