package lint

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// location is where a finding is shown, and where else its edit may lie.
type location struct {
	// shown is in the linted module.
	shown hcl.Range
	// inModule is the faulty text, if that is in a called module.
	inModule hcl.Range
	// values are those that make the fault, the one at fault first.
	values []*config.Value
}

// input returns the part of a var file or unit that makes the fault, or nil.
func (o location) input() *config.InputPart {
	for _, value := range o.values {
		if part := value.InputPart(); part != nil {
			return part
		}
	}
	return nil
}

func (p *Pass) isLinted(at hcl.Range) bool { return p.Root.Files[at.Filename] != nil }

// locateInLinted returns the place in the linted module that makes a fault, or from which it is passed to a called one.
func (p *Pass) locateInLinted(f Finding) (location, bool) {
	found := location{values: slices.Concat(f.Place.causes, f.Causes)}
	// A value that a deployment gives is edited there, however far it travels.
	if at := f.Place.origin(); !p.isLinted(at) && (!f.Place.isValue() || f.Place.value.InputPart() == nil) {
		found.inModule = at
	}
	places := append([]Place{f.Place}, f.With...)
	for _, place := range places {
		for _, found.shown = range []hcl.Range{place.literal, place.written} {
			if p.isLinted(found.shown) {
				return found, true
			}
		}
	}
	for _, place := range places {
		for _, cause := range slices.Concat(place.causes, f.Causes) {
			if entry, ok := cause.EntryInto(place.module().RootCall()); ok {
				found.shown = entry
				return found, true
			}
		}
	}
	return found, false
}

// locate returns where the user has to edit. It returns false for a fault that TFLint's run in a called module reports.
func (p *Pass) locate(f Finding, severity Severity) (location, bool) {
	found, isInLinted := p.locateInLinted(f)
	if isInLinted {
		return found, true
	}
	call := f.Place.module().RootCall()
	found.shown = call.Source()
	switch {
	case slices.ContainsFunc(f.With, func(other Place) bool { return other.module().RootCall() != call }):
		return found, true
	case call.Child.IsInstalled():
		// TFLint does not run in an installed module, so its faults are reported here, except in blocks that are switched off.
		return found, !f.switchedOff()
	}
	// A fault inside a local module is reported here only if this module's releases make it worse. In a caller's pass it is
	// not, since the caller's own run reports it at the call.
	return found, !p.forCaller && severityOn(f, call.Child.OwnVersions(f.provider())) < severity
}

// isValue reports whether the fault lies in the value of an argument.
func (p Place) isValue() bool { return p.value != nil && p.causes != nil }

// origin returns the faulty value where it is written, or else the place itself.
func (p Place) origin() hcl.Range {
	if p.isValue() {
		if source, ok := p.value.Literal(); ok {
			return source.Range
		}
	}
	return p.Text()
}

// acceptedInModule reports whether a called module has a tflint-ignore comment at the fault, or at a call that leads to it.
// TFLint reads only the comments of the linted module.
func (p *Pass) acceptedInModule(f Finding) bool {
	for _, place := range append([]Place{f.Place}, f.With...) {
		places := []hcl.Range{place.literal, place.written}
		for call := place.module().Call; call != nil && call.Module.Call != nil; call = call.Module.Call {
			places = append(places, call.Source())
			for _, cause := range slices.Concat(place.causes, f.Causes) {
				if entry, ok := cause.EntryInto(call); ok {
					places = append(places, entry)
				}
			}
		}
		if slices.ContainsFunc(places, p.isAnnotated) {
			return true
		}
	}
	return false
}

func (p *Pass) isAnnotated(at hcl.Range) bool {
	if at.Filename == "" || p.isLinted(at) {
		return false
	}
	if p.annotations[at.Filename] == nil {
		p.annotations[at.Filename] = syntax.AnnotationsIn(at.Filename, p.Text(at.Filename))
	}
	return p.annotations[at.Filename].Cover(at.Start.Line, p.rule.Name)
}
