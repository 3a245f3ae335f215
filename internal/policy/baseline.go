package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

const gitPrefix = "git:"

// Baseline is what was deployed before: "git:" and a revision, or the name of a file that `terraform show -json` wrote.
// It serves one tree, and is read when that tree first asks about a policy.
type Baseline struct {
	source, settingsDir string
	all                 []*Deployed
	deployed            map[azureName][]*Deployed
	err                 error
}

// ValidBaseline reports whether a text names a baseline. No revision starts with "-", as git's options do.
func ValidBaseline(source string) bool {
	revision, isGit := strings.CutPrefix(source, gitPrefix)
	return revision != "" && (!isGit || !strings.HasPrefix(revision, "-"))
}

// NewBaseline returns nil for the empty text. settingsDir is the absolute folder of the file that names the baseline.
func NewBaseline(source, settingsDir string) *Baseline {
	if source == "" {
		return nil
	}
	return &Baseline{source: source, settingsDir: settingsDir}
}

// IsRevision tells a git revision, which every module can be compared with, from one root module's state.
func (b *Baseline) IsRevision() bool { return strings.HasPrefix(b.source, gitPrefix) }

// Deployed is a policy in a baseline.
type Deployed struct {
	name     azureName
	nameKind nameKind
	scope    scope
	address  string
	// parameters are by name in lower case.
	parameters map[string]deployedParameter
	// complete is set when there are no other parameters.
	complete bool
	// assumed is set when the parameters are only one possibility.
	assumed bool
	// builtIn, triggers and module are known only at a revision.
	builtIn  builtInMembers
	triggers triggerInputs
	module   *config.Module
}

type deployedParameter struct {
	quoted string
	// kind is one of ParameterTypes, or "".
	kind string
}

// Has reports whether the policy had a parameter.
func (d *Deployed) Has(name string) config.Truth {
	if _, found := d.parameters[strings.ToLower(name)]; found {
		return config.Yes
	}
	return min(config.Maybe, config.TruthOf(!d.complete))
}

func (b *Baseline) read(tree *config.Tree) {
	if revision, isGit := strings.CutPrefix(b.source, gitPrefix); isGit {
		b.all, b.err = readRevision(tree, revision, b.settingsDir)
	} else {
		b.all, b.err = readState(tree, b.source)
	}
	if b.err != nil {
		b.err = fmt.Errorf("baseline %q: %w", b.source, b.err)
	}
	b.deployed = map[azureName][]*Deployed{}
	for _, deployed := range b.all {
		b.deployed[deployed.name] = append(b.deployed[deployed.name], deployed)
	}
}

// Before returns what a policy was in the baseline: nothing if it is new, and
// more than one if namesakes in scopes that are not known cannot be told apart.
func (b *Baseline) Before(c *Index, p *Policy) ([]*Deployed, error) {
	if b.deployed == nil {
		b.read(p.Module.Tree())
	}
	if b.mayBeOtherEnvironment(p) {
		return nil, b.err
	}
	var sameAddress, moved []*Deployed
	name, where := p.azureName(), p.scope()
	for _, deployed := range b.deployed[name] {
		staysPut := func(other *Policy) bool {
			return other.Address() == deployed.address && other.scope().mayBe(deployed.scope)
		}
		switch {
		case !where.mayBe(deployed.scope):
		case p.Address() == deployed.address:
			sameAddress = append(sameAddress, deployed)
		case !slices.ContainsFunc(c.byName[name], staysPut):
			moved = append(moved, deployed)
		}
	}
	if sameAddress != nil {
		return sameAddress, b.err
	}
	return moved, b.err
}

// mayBeOtherEnvironment reports whether a state may belong to another environment than the policy does. A state is of
// one deployment. So the policy of a var file or unit is compared only if its name comes from an input and is in the
// state, or if neither its name nor its parameters come from an input.
func (b *Baseline) mayBeOtherEnvironment(p *Policy) bool {
	if b.IsRevision() || !p.Module.Tree().Deployment().OwnInputs {
		return false
	}
	if p.Field("name").FromInput() {
		return b.deployed[p.azureName()] == nil
	}
	return p.Parameters.Argument.FromInput()
}
