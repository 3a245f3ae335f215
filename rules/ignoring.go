package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

type ignoring int

const (
	NoIgnore ignoring = iota
	IgnoreUnsafe
	IgnoreSafe
	IgnoreDisregarded
	IgnoreAutoscaled
)

func (i ignoring) Fix(instance *config.Instance, path config.Path) fix.Fix { return fix.Fix{} }
