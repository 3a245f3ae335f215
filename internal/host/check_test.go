package host

import (
	"strings"
	"testing"

	"github.com/terraform-linters/tflint-plugin-sdk/terraform/addrs"
	"github.com/terraform-linters/tflint-plugin-sdk/tflint"
)

// panickingRunner fails before any rule runs.
type panickingRunner struct{ tflint.Runner }

func (panickingRunner) GetModulePath() (addrs.Module, error) { panic("hunter2") }

func TestPanicOutsideTheRulesIsAnError(t *testing.T) {
	d := &dispatcher{set: &ruleSet{global: &tflint.Config{}}}
	err := d.Check(panickingRunner{})
	if err == nil || !strings.Contains(err.Error(), "the plugin met a bug") || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got the error %v", err)
	}
}
