package safety

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// judge returns the types of the resources that a fix reaches, and an error if it does harm under one of the assignments.
func (m module) judge(fixed harness.Files) (map[string]bool, error) {
	original, err := parse(m.files)
	if err != nil {
		return nil, fmt.Errorf("the generated module does not parse: %w", err)
	}
	edited, err := parse(fixed)
	if err != nil {
		return nil, fmt.Errorf("the fixed module does not parse: %w", err)
	}
	j := judgement{reached: map[string]bool{}, hidden: map[string]string{}}
	for _, given := range m.assignments {
		before := evaluate(original, given, asWritten)
		// Inputs that the module refuses are no deployment.
		if before.err != nil {
			continue
		}
		after := evaluate(edited, given, asWritten)
		err := j.compare(before, after)
		if err == nil {
			err = compareOutputs(before, after)
		}
		if err != nil {
			return j.reached, fmt.Errorf("%w\nunder this assignment:\n%s", err, given)
		}
	}
	return j.reached, nil
}

// A judgement is what the assignments have shown so far.
type judgement struct {
	reached map[string]bool
	// hidden has the value that each new entry of ignore_changes covers in each instance.
	hidden map[string]string
}

func (j judgement) compare(before, after *deployment) error {
	if after.err != nil {
		return fmt.Errorf("the module no longer evaluates: %w", after.err)
	}
	for _, address := range keysOf(before.instances, after.instances) {
		old, fresh := before.instances[address], after.instances[address]
		if old == nil || fresh == nil {
			return fmt.Errorf("%s is created or destroyed", address)
		}
		if err := errors.Join(j.compareValues(old, fresh, before.given), j.compareIgnored(address, old, fresh, before)); err != nil {
			return fmt.Errorf("%s: %w", address, err)
		}
	}
	return nil
}

// compareValues lets a value change only if the API did not hold it as written, and holds the same afterwards.
func (j judgement) compareValues(old, fresh *instance, given assignment) error {
	was, is := old.flat(), fresh.flat()
	wasStored, isStored := old.stored(given).flat(), fresh.stored(given).flat()
	for _, path := range keysOf(was, is) {
		if was[path] == is[path] {
			continue
		}
		j.reached[old.resourceType] = true
		change := fmt.Sprintf("%s goes from %s to %s", path, cmp.Or(was[path], "nothing"), cmp.Or(is[path], "nothing"))
		switch {
		case was[path] == wasStored[path]:
			return fmt.Errorf("%s, but had no fault", change)
		case wasStored[path] != isStored[path]:
			return fmt.Errorf("%s, but the API holds %s", change, cmp.Or(wasStored[path], "nothing"))
		case was[path] == "" && slices.ContainsFunc(old.ignored, func(entry string) bool { return covers(entry, path) }):
			return fmt.Errorf("%s, where ignore_changes hides it", change)
		}
	}
	return nil
}

func (j judgement) compareIgnored(address string, old, fresh *instance, d *deployment) error {
	for _, entry := range old.ignored {
		if !slices.Contains(fresh.ignored, entry) {
			return fmt.Errorf("ignore_changes loses %s", entry)
		}
	}
	for _, entry := range fresh.ignored {
		if slices.Contains(old.ignored, entry) {
			continue
		}
		j.reached[old.resourceType] = true
		if entry == "desired_count" && d.autoscales(address) {
			continue
		}
		covered := old.flat()
		maps.DeleteFunc(covered, func(path, _ string) bool { return !covers(entry, path) })
		value := fmt.Sprint(covered)
		earlier, seen := j.hidden[address+" "+entry]
		j.hidden[address+" "+entry] = value
		tagKey, isTag := strings.CutPrefix(entry, "tags.")
		switch attached := d.attachedTags(address); {
		case entry == "tags":
			return errors.New("ignore_changes covers all tags")
		case len(covered) > 0 && !strings.Contains(covered[entry], strconv.Itoa(now.Year())):
			return fmt.Errorf("ignore_changes covers %s, which is set and is not the present time", value)
		case seen && earlier != value:
			return fmt.Errorf("ignore_changes covers %s, which other inputs make %s", value, earlier)
		case isTag && attached != nil && !slices.Contains(attached, tagKey):
			return fmt.Errorf("ignore_changes names the tag %q, but the attached ones are %q", tagKey, attached)
		}
	}
	return nil
}

// compareOutputs lets an output change only with an attribute of a resource, which in the end shows what the API holds.
func compareOutputs(before, after *deployment) error {
	for _, name := range keysOf(before.outputs, after.outputs) {
		was, is := before.output(name), after.output(name)
		if was == is {
			continue
		}
		wasStored, isStored := evaluate(before.folders, before.given, asStored), evaluate(after.folders, after.given, asStored)
		if wasStored.output(name) != isStored.output(name) {
			return fmt.Errorf("the output %s goes from %s to %s", name, was, is)
		}
	}
	return nil
}

func (d *deployment) output(name string) string {
	flat := map[string]string{}
	flatten(flat, name, d.outputs[name])
	return fmt.Sprint(flat)
}

func covers(entry, path string) bool { return strings.HasPrefix(path+".", entry+".") }

func keysOf[V any](a, b map[string]V) []string {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return slices.Sorted(maps.Keys(both))
}
