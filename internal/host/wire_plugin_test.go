package host

import (
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"sync"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/terraform-linters/tflint-plugin-sdk/plugin"
	"github.com/terraform-linters/tflint-plugin-sdk/plugin/host2plugin"
	"github.com/terraform-linters/tflint-plugin-sdk/plugin/plugin2host"
	"github.com/terraform-linters/tflint-plugin-sdk/tflint"
	"github.com/zclconf/go-cty/cty"
)

// pluginRole is set in the environment of the copy of the test binary that plays the plugin.
const pluginRole = "CONVERGE_TEST_AS_PLUGIN"

// runAsPlugin calls a function with the runner that the SDK builds, and fails the test with its error.
//
// The SDK builds a runner only in a plugin that a host has started. So the test binary starts itself for the
// same top-level test, and in that copy this call serves the function as a rule and never returns.
func runAsPlugin(t *testing.T, host plugin2host.Server, check func(tflint.Runner) error) {
	t.Helper()
	if os.Getenv(pluginRole) != "" {
		rule := &probeRule{label: label{name: "probe"}, check: check}
		plugin.Serve(&plugin.ServeOpts{RuleSet: &tflint.BuiltinRuleSet{Rules: []tflint.Rule{rule}}})
		// The testing package takes an exit with 0 for a fault, and the host does not look at the status.
		os.Exit(1)
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	binary, err := os.Executable()
	must(err)
	t.Setenv(pluginRole, "1")
	process := host2plugin.NewClient(&host2plugin.ClientOpts{Cmd: exec.Command(binary, "-test.run=^"+t.Name()+"$")})
	defer process.Kill()
	connection, err := process.Client()
	must(err)
	dispensed, err := connection.Dispense("ruleset")
	must(err)
	rules := dispensed.(*host2plugin.Client)
	// The SDK refuses a host that has not asked for the constraints.
	_, err = rules.VersionConstraints()
	must(err)
	must(rules.ApplyGlobalConfig(&tflint.Config{Fix: true}))
	must(rules.Check(host))
}

type probeRule struct {
	label
	check func(tflint.Runner) error
}

// Check turns a panic into an error, since the host would see only that the plugin hung up.
func (r *probeRule) Check(runner tflint.Runner) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return r.check(runner)
}

// fakeHost stands for TFLint behind the SDK's own server, and keeps what it is sent.
type fakeHost struct {
	plugin2host.Server
	linted, called map[string][]byte
	variables      map[string]cty.Value
	// annotated is the message of the issues that the host drops.
	annotated string

	mutex   sync.Mutex
	issues  []receivedIssue
	changes map[string][]byte
}

type receivedIssue struct {
	Rule, Link, Message string
	Enabled, Fixable    bool
	Severity            tflint.Severity
	Range               hcl.Range
}

func (h *fakeHost) GetFiles(tflint.ModuleCtxType) map[string][]byte { return h.linted }

func (h *fakeHost) GetFile(name string) (*hcl.File, error) {
	if h.called[name] == nil {
		return nil, os.ErrNotExist
	}
	return &hcl.File{Bytes: h.called[name]}, nil
}

func (h *fakeHost) EvaluateExpr(expr hcl.Expression, _ tflint.EvaluateExprOption) (cty.Value, error) {
	value, diags := expr.Value(&hcl.EvalContext{Variables: map[string]cty.Value{"var": cty.ObjectVal(h.variables)}})
	if diags.HasErrors() {
		return cty.NilVal, diags
	}
	return value, nil
}

func (h *fakeHost) EmitIssue(rule tflint.Rule, message string, place hcl.Range, fixable bool) (bool, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.issues = append(h.issues, receivedIssue{rule.Name(), rule.Link(), message, rule.Enabled(), fixable, rule.Severity(), place})
	return message != h.annotated, nil
}

func (h *fakeHost) ApplyChanges(changes map[string][]byte) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.changes = changes
	return nil
}

func (h *fakeHost) received() ([]receivedIssue, map[string][]byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.issues, h.changes
}
