package plan

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that is read. docs/leftover-diffs.md states it.
const MaxBytes = 512 << 20

// Commands save a plan in the form that Decode takes.
const Commands = "`terraform plan -out=next` and `terraform show -json next > FILE`"

// Each error ends a sentence that starts with the file's name. None comes from a decoder, which may quote the file's secrets.
var (
	errBinary   = errors.New("is a saved plan in Terraform's own format; convert it with `terraform show -json SAVED > FILE`")
	errEmpty    = errors.New("is empty; look for an error of `terraform show`, and write the file again with " + Commands)
	errNoJSON   = errors.New("is not JSON, or is cut off, or has other output beside the plan; write it with " + Commands)
	errLog      = errors.New("is the log of `terraform plan -json`, which has no values; write the plan with " + Commands)
	errState    = errors.New("is a state, not a plan; `terraform show -json` needs the name of the saved plan, so write it with " + Commands)
	errNoPlan   = errors.New("is not a plan; write it with " + Commands)
	errFormat   = errors.New("has a format that this release of the plugin does not know; upgrade the plugin")
	errErrored  = errors.New("is a plan that ended in an error; resolve the error that `terraform plan` prints, and save a new plan")
	errDestroy  = errors.New("is a plan to destroy everything; save a plan without -destroy")
	errPartial  = errors.New("is a plan that leaves resources out; save one without -target, -exclude or -refresh-only, when no change is deferred")
	errNotAfter = errors.New("is a plan from before the first apply; apply, and then save a new plan")
)

// Decode reads a plan of Terraform or OpenTofu. It refuses one that cannot show what an apply has left over.
func Decode(content []byte) (*Plan, error) {
	if bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		return nil, errBinary
	}
	// Windows PowerShell redirects output as UTF-16.
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return nil, errNoJSON
	}
	var f file
	err = json.Unmarshal(content, &f)
	_, isNoJSON := errors.AsType[*json.SyntaxError](err)
	switch content = bytes.TrimSpace(content); {
	case len(content) == 0:
		return nil, errEmpty
	case bytes.HasPrefix(content, []byte(`{"@level"`)):
		return nil, errLog
	case isNoJSON:
		return nil, errNoJSON
	case f.StateValues != nil || f.StateLineage != "":
		return nil, errState
	case err != nil || f.PlannedValues == nil || f.FormatVersion == "":
		return nil, errNoPlan
	case (&tfjson.Plan{FormatVersion: f.FormatVersion}).Validate() != nil:
		return nil, errFormat
	case f.Errored:
		return nil, errErrored
	case f.Config == nil || f.Config.RootModule == nil:
		return nil, errNoPlan
	}
	return f.plan()
}

func (f *file) plan() (*Plan, error) {
	p := &Plan{Variables: map[string]*Value{}, configuration: configuredModuleOf(f.Config.RootModule)}
	for name, variable := range f.Variables {
		p.Variables[name] = valueOf(variable.value.Value, nil, p.configuration.isSensitive(name))
	}
	inState, drifts := map[string][]string{}, map[string]*Change{}
	f.PriorState.Values.RootModule.addManaged(inState)
	for _, drift := range f.ResourceDrift {
		if drift.Change != nil && !drift.Deposed {
			drifts[drift.address] = drift.Change
		}
	}
	planned := map[string]bool{}
	for _, listed := range f.ResourceChanges {
		if listed.Change != nil {
			listed.Drift, listed.DependsOn, planned[listed.address] = drifts[listed.address], inState[listed.address], true
			p.Changes = append(p.Changes, listed.Change)
		}
	}
	// OpenTofu, and Terraform before 1.8, do not say whether a plan is complete.
	leftOut := slices.ContainsFunc(slices.Collect(maps.Keys(inState)), func(address string) bool { return !planned[address] })
	switch {
	case leftOut || (f.Complete != nil && !*f.Complete):
		return nil, errPartial
	case slices.ContainsFunc(p.Changes, p.destroysForNoReason) && !slices.ContainsFunc(p.Changes, func(c *Change) bool { return c.Action != Delete }):
		return nil, errDestroy
	case len(inState)+len(drifts) == 0 && slices.ContainsFunc(p.Changes, func(c *Change) bool { return c.Action == Create }):
		return nil, errNotAfter
	}
	for _, name := range slices.Sorted(maps.Keys(f.OutputChanges)) {
		change := changeOf(new(f.OutputChanges[name].value))
		change.Mode, change.Address = Output, Address{{Block: "output." + name}}
		p.Changes = append(p.Changes, change)
	}
	return p, nil
}

// destroysForNoReason reports whether a change deletes what is still configured, and gives no reason, as -destroy does.
func (p *Plan) destroysForNoReason(c *Change) bool {
	return c.Action == Delete && c.Reason == tfjson.ActionReasonNone && !c.Deposed && p.Configures(c.Address)
}
