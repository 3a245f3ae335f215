package plan

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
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

// file is tfjson.Plan without the two further copies that a plan has of all values, and with what tells other files from a plan.
type file struct {
	FormatVersion   string                          `json:"format_version"`
	Variables       map[string]*tfjson.PlanVariable `json:"variables"`
	ResourceChanges []*tfjson.ResourceChange        `json:"resource_changes"`
	ResourceDrift   []*tfjson.ResourceChange        `json:"resource_drift"`
	OutputChanges   map[string]*tfjson.Change       `json:"output_changes"`
	Config          *tfjson.Config                  `json:"configuration"`
	Complete        *bool                           `json:"complete"`
	Errored         bool                            `json:"errored"`
	PriorState      struct {
		Values struct {
			RootModule stateModule `json:"root_module"`
		} `json:"values"`
	} `json:"prior_state"`

	PlannedValues *struct{} `json:"planned_values"`
	StateValues   *struct{} `json:"values"`
	StateLineage  string    `json:"lineage"`
	LogLevel      string    `json:"@level"`
}

type stateModule struct {
	Resources    []stateResource `json:"resources"`
	ChildModules []stateModule   `json:"child_modules"`
}

type stateResource struct {
	Address   string              `json:"address"`
	Mode      tfjson.ResourceMode `json:"mode"`
	DependsOn []string            `json:"depends_on"`
}

// addManaged notes each managed resource with what it depends on.
func (m stateModule) addManaged(found map[string][]string) {
	for _, resource := range m.Resources {
		if resource.Mode == tfjson.ManagedResourceMode {
			found[resource.Address] = resource.DependsOn
		}
	}
	for _, child := range m.ChildModules {
		child.addManaged(found)
	}
}

// decodeJSON keeps numbers as they are written, since a float would round them.
func decodeJSON[T any](content []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errNoJSON
	}
	return nil
}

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
	err = decodeJSON(content, &f)
	_, otherShape := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.EOF):
		return nil, errEmpty
	case f.LogLevel != "":
		return nil, errLog
	case otherShape:
		return nil, errNoPlan
	case err != nil:
		return nil, errNoJSON
	case f.StateValues != nil || f.StateLineage != "":
		return nil, errState
	case f.PlannedValues == nil || f.FormatVersion == "":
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
		if variable != nil {
			p.Variables[name] = valueOf(variable.Value, nil, p.configuration.isSensitive(name))
		}
	}
	inState, drifts := map[string][]string{}, map[string]*Change{}
	f.PriorState.Values.RootModule.addManaged(inState)
	for _, drift := range f.ResourceDrift {
		if drift != nil && drift.Change != nil && drift.DeposedKey == "" {
			drifts[drift.Address] = changeOf(drift.Change)
		}
	}
	planned := map[string]bool{}
	for _, resource := range f.ResourceChanges {
		if resource == nil || resource.Change == nil {
			return nil, errNoPlan
		}
		// OpenTofu lists ephemeral resources too, and every plan reads the data sources of check blocks.
		if (resource.Mode != tfjson.ManagedResourceMode && !resource.Change.Actions.Read()) || resource.ActionReason == tfjson.ActionReasonReadBecauseCheckNested {
			continue
		}
		change, ok := resourceChangeOf(resource)
		if !ok {
			return nil, errNoPlan
		}
		change.Drift, change.DependsOn, planned[resource.Address] = drifts[resource.Address], inState[resource.Address], true
		p.Changes = append(p.Changes, change)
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
		if output := f.OutputChanges[name]; output != nil {
			change := changeOf(output)
			change.Mode, change.Address = Output, Address{{Block: "output." + name}}
			p.Changes = append(p.Changes, change)
		}
	}
	return p, nil
}

// destroysForNoReason reports whether a change deletes what is still configured, and gives no reason, as -destroy does.
func (p *Plan) destroysForNoReason(c *Change) bool {
	return c.Action == Delete && c.Reason == tfjson.ActionReasonNone && !c.Deposed && p.Configures(c.Address)
}

func resourceChangeOf(resource *tfjson.ResourceChange) (*Change, bool) {
	c := changeOf(resource.Change)
	c.Type, c.Provider, c.Reason = resource.Type, resource.ProviderName, resource.ActionReason
	c.Moved, c.Deposed = resource.PreviousAddress != "" && resource.PreviousAddress != resource.Address, resource.DeposedKey != ""
	name := Name{Block: resource.Type + "." + resource.Name}
	if resource.Mode == tfjson.DataResourceMode {
		c.Mode, name.Block = Data, "data."+name.Block
	}
	if resource.Index != nil {
		name.Key = valueOf(resource.Index, nil, nil)
	}
	calls, ok := moduleAt(resource.ModuleAddress)
	c.Address = append(calls, name)
	return c, ok
}

func changeOf(change *tfjson.Change) *Change {
	c := &Change{Action: actionOf(change.Actions), Imported: change.Importing != nil, After: valueOf(change.After, change.AfterUnknown, change.AfterSensitive)}
	if c.Before = c.After; c.Action != NoOp {
		c.Before = valueOf(change.Before, nil, change.BeforeSensitive)
	}
	for _, path := range change.ReplacePaths {
		var steps []Step
		for _, step := range valueOf(path, nil, nil).Members {
			steps = append(steps, Step{Key: step.Text, Element: step.Kind != String})
		}
		c.replacePaths = append(c.replacePaths, steps)
	}
	return c
}

func actionOf(actions tfjson.Actions) Action {
	switch {
	case actions.Create():
		return Create
	case actions.Read():
		return Read
	case actions.Update():
		return Update
	case actions.Delete():
		return Delete
	case actions.Forget():
		return Forget
	case len(actions) == 2:
		// The old object is deleted or forgotten, before or after the new one is created.
		return Replace
	}
	return NoOp
}
