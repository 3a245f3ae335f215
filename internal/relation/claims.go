package relation

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// Claim is a resource that writes to an object.
type Claim struct {
	*config.Instance
	Exists config.Existence
	Place  lint.Place
	// Keys are the identities that the object goes by: its name, and the resource that manages it.
	Keys []config.Identity
}

// MostRivals bounds the claims on one object. One rival is enough for a finding, and comparing every pair would be quadratic.
const MostRivals = 8

// ClaimIndex finds the claims on an object.
type ClaimIndex map[config.Identity][]Claim

// Add files a claim under each identity of its object.
func (index ClaimIndex) Add(c Claim) {
	for _, key := range c.Keys {
		if len(index[key]) < MostRivals {
			index[key] = append(index[key], c)
		}
	}
}

// Opponent returns the claim on the same object that most surely is there beside c and fights it.
func (index ClaimIndex) Opponent(c Claim, fights func(other Claim) config.Truth) (found Claim, certain config.Truth) {
	for _, key := range c.Keys {
		for _, other := range index[key] {
			if other.Instance == c.Instance || other.Declaration.Redeclared || c.Declaration.Redeclared {
				continue
			}
			if together := coincide(other.Exists, c.Exists); together > certain {
				if fight := min(together, fights(other)); fight > certain {
					found, certain = other, fight
				}
			}
		}
	}
	return found, certain
}
