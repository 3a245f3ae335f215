package rules

import (
	"fmt"

	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var uncheckedCode = &lint.Rule{
	Name:    "converge_unchecked_code",
	Summary: "A module call that was not followed, or a `.tofu` file",
	Stage:   lint.OptIn,
	Check:   checkUncheckedCode,
}

// obstacleMessages name a call by its address, since a source may hold a user, a password or a query.
var obstacleMessages = map[config.Obstacle]string{
	config.SourceNotKnown:    "%s is not checked, because its source is not known; write it out, or set its variables with --var or --var-file",
	config.NotInstalled:      "%s is not checked, because it is not installed; run `terraform get` or `tofu get`, and pass --call-module-type=all",
	config.RemoteNotFollowed: "%s is installed but not checked, because TFLint was not told to follow remote modules; pass --call-module-type=all",
	config.LocalNotFollowed:  "%s is not checked, because TFLint runs with --call-module-type=none; pass --call-module-type=local or all",
	config.HasTofuFiles:      "the .tofu files of %s are not checked, because TFLint does not load them; that module has to keep its code in .tf files",
}

func checkUncheckedCode(pass *lint.Pass) {
	for _, call := range pass.UncheckedCalls() {
		place := call.Source()
		if outermost := call.Module.RootCall(); outermost != nil {
			place = outermost.Source()
		}
		pass.Notice(place, fmt.Sprintf(obstacleMessages[call.Obstacle], call.Address()), call.Address())
	}
	for _, file := range pass.TofuFiles() {
		message := "this file is not checked, because TFLint does not load .tofu files; move its code to a .tf file"
		if file.Replaces {
			message += " of another name, since OpenTofu skips the one of this name"
		}
		pass.Notice(hcl.Range{Filename: file.Name, Start: hcl.InitialPos, End: hcl.InitialPos}, message, "")
	}
}
