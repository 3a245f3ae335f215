// Command buggy is the plugin with one more rule, which panics.
package main

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/host"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/rules"
)

func main() {
	host.Serve(append(rules.All(), &lint.Rule{Name: "converge_buggy", Check: func(*lint.Pass) { panic("hunter2") }}))
}
