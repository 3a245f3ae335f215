package plan

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
)

// file is tfjson.Plan without the two further copies that a plan has of all values, and with what tells other files from a plan.
type file struct {
	FormatVersion   string                                `json:"format_version"`
	Variables       map[string]exact[tfjson.PlanVariable] `json:"variables"`
	ResourceChanges []listedChange                        `json:"resource_changes"`
	ResourceDrift   []listedChange                        `json:"resource_drift"`
	OutputChanges   map[string]exact[tfjson.Change]       `json:"output_changes"`
	Config          *tfjson.Config                        `json:"configuration"`
	Complete        *bool                                 `json:"complete"`
	Errored         bool                                  `json:"errored"`
	PriorState      struct {
		Values struct {
			RootModule stateModule `json:"root_module"`
		} `json:"values"`
	} `json:"prior_state"`

	PlannedValues *struct{} `json:"planned_values"`
	StateValues   *struct{} `json:"values"`
	StateLineage  string    `json:"lineage"`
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

// exact is a part of the file whose numbers are kept as they are written.
type exact[T any] struct{ value T }

func (e *exact[T]) UnmarshalJSON(content []byte) error { return decodeJSON(content, &e.value) }

// listedChange is converted as it is read, since its decoded form takes several times the memory.
type listedChange struct {
	// Change is nil for what changes nothing that is kept.
	*Change
	address string
}

func (l *listedChange) UnmarshalJSON(content []byte) error {
	var resource tfjson.ResourceChange
	if err := decodeJSON(content, &resource); err != nil || resource.Change == nil {
		return errNoPlan
	}
	// OpenTofu lists ephemeral resources too, and every plan reads the data sources of check blocks.
	if (resource.Mode != tfjson.ManagedResourceMode && !resource.Change.Actions.Read()) || resource.ActionReason == tfjson.ActionReasonReadBecauseCheckNested {
		return nil
	}
	address, ok := moduleAt(resource.ModuleAddress)
	if !ok {
		return errNoPlan
	}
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
	c.Address = slices.Concat(address, Address{name})
	l.Change, l.address = c, resource.Address
	return nil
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
