package lint

import (
	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// Notice records something that is no fault of a resource, and so has no pitfall and no fix. Brief is as in a Finding.
func (p *Pass) Notice(place hcl.Range, message, brief string) {
	p.record(place, Notice, message, brief, fix.Fix{}, Hit{})
}
