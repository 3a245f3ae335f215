package config

import (
	"maps"
	"slices"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/version"
)

// Deployment is one way in which the linted module is run. The zero value is the folder by itself, with the host's values.
type Deployment struct {
	// Inputs returns what the deployment's files give a variable, or nil. It may be nil itself.
	Inputs func(variable string) *Input
	// OwnInputs is set when the host's values have no part in the deployment.
	// Otherwise they count, and Inputs only tells where one of them is written.
	OwnInputs bool
	// Root is the root module whose releases are used, or nil for the linted one.
	Root *Root
	// Roots are those of all known deployments, which advice and fixes have to suit, or nil for the linted module alone.
	Roots *Roots
	// Keys, if set, returns the instance keys that a plan has for a block, whose address is made with Keyed.
	// They take the place of those that the source does not show.
	Keys func(address string) []string
}

func (d Deployment) input(variable string) *Input {
	if d.Inputs == nil {
		return nil
	}
	return d.Inputs(variable)
}

// As returns a tree of the same modules in another deployment.
func (t *Tree) As(d Deployment) *Tree {
	other := t.unevaluatedCopy()
	other.deployment = d
	other.followComputedSources()
	return other
}

// unevaluatedCopy returns a tree that shares the parsed modules, and has evaluated nothing.
func (t *Tree) unevaluatedCopy() *Tree {
	s := newTree(t.files, t.Providers, t.pinned)
	s.folders, s.installed, s.budget = withoutComputedSources(t.folders), t.installed, newBudget(t.sourceBytes())
	s.Root = &Module{tree: s, folder: s.folders[t.Root.Dir], Existence: t.Root.Existence}
	s.deployment.Root, s.deployment.Roots = t.deployment.Root, t.deployment.Roots
	return s
}

// Deployment returns how the tree is run.
func (t *Tree) Deployment() Deployment { return t.deployment }

// Reading records the inputs that the rules have read and the questions that they have asked about releases, with the
// answers. The rules find the same faults in any deployment that gives the same answers.
type Reading struct {
	ownInputs bool
	// inputs has the identity of what each variable was given, which is 0 if it was given nothing.
	inputs   map[string]Identity
	releases map[question]version.Verdict
}

func newReading() Reading {
	return Reading{inputs: map[string]Identity{}, releases: map[question]version.Verdict{}}
}

// Reading returns the inputs and releases that have been asked about so far.
func (t *Tree) Reading() Reading {
	return Reading{t.deployment.OwnInputs, maps.Clone(t.reading.inputs), maps.Clone(t.reading.releases)}
}

// Variables returns the names of the variables that were read.
func (r Reading) Variables() []string { return slices.Collect(maps.Keys(r.inputs)) }

// ReadsInputs reports whether a variable of the linted module has been read.
func (t *Tree) ReadsInputs() bool { return len(t.reading.inputs) > 0 }

// DependsOnReleases reports whether something was asked that another root module may answer differently.
func (t *Tree) DependsOnReleases() bool {
	for q := range t.reading.releases {
		if !t.sameForAllCallers(q) {
			return true
		}
	}
	return false
}

// SameInputs reports whether a deployment of the tree's modules gives the variables that were read the same values.
func (t *Tree) SameInputs(r Reading, d Deployment) bool {
	if !d.OwnInputs {
		return !r.ownInputs || len(r.inputs) == 0
	}
	for name, identity := range r.inputs {
		if t.inputIdentity(name, d.input(name)) != identity {
			return false
		}
	}
	return true
}

// InputsIdentity is equal for deployments that give some variables of the tree's module the same values.
func (t *Tree) InputsIdentity(variables []string, d Deployment) Identity {
	var identity Identity
	if d.OwnInputs {
		for _, name := range variables {
			identity = identity.With(t.inputIdentity(name, d.input(name)))
		}
	}
	return identity
}

// SameReleases reports whether a deployment of the tree's modules answers the questions about releases in the same way.
func (t *Tree) SameReleases(r Reading, d Deployment) bool {
	for q, verdict := range r.releases {
		if t.answer(d, q) != verdict {
			return false
		}
	}
	return true
}
