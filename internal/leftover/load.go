package leftover

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
)

// ErrNoFile is the cause of the error for a plan that is not there.
var ErrNoFile = errors.New("there is no plan")

// Load reads the plan of the linted module from a file, whose name is relative to that module.
func Load(tree *config.Tree, name string) (*plan.Plan, error) {
	if !filepath.IsAbs(name) {
		name = filepath.Join(tree.Root.Dir, name)
	}
	shown := filepath.ToSlash(name)
	refuse := func(reason error) error {
		return fmt.Errorf("%s %s", shown, strings.ReplaceAll(reason.Error(), "FILE", filepath.Base(name)))
	}
	info, err := tree.Source().Stat(name)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return nil, fmt.Errorf("%w at %s; after the apply, write it in the root module with %s, or name another file with the option plan",
			ErrNoFile, shown, strings.ReplaceAll(plan.Commands, "FILE", filepath.Base(name)))
	case info.Size() > plan.MaxBytes:
		return nil, refuse(fmt.Errorf("is larger than the limit of %d MiB; split the root module", plan.MaxBytes>>20))
	}
	content, err := tree.Source().ReadFile(name)
	if err != nil {
		return nil, err
	}
	p, err := plan.Decode(content)
	if err != nil {
		return nil, refuse(err)
	}
	if len(tree.Root.Files) == 0 {
		return nil, refuse(errors.New("lies in a folder without .tf files; run TFLint in the folder that was planned, and note that it does not load .tofu files"))
	}
	if stranger, found := strangerIn(p, tree.Root); found && !tree.HasUnreadFiles() {
		return nil, refuse(fmt.Errorf("is the plan of another root module, or of a much earlier source: it has %s, which this module does not; "+
			"run TFLint in the folder that was planned, or save a new plan here", stranger))
	}
	return p, nil
}

// strangerIn returns a block that the plan has and the module lacks, if most of them are such. A few may have been removed since the plan.
func strangerIn(p *plan.Plan, root *config.Module) (string, bool) {
	blocks := p.RootBlocks()
	for name := range p.Variables {
		blocks = append(blocks, "var."+name)
	}
	isDeclared := func(address string) bool { return root.ByAddress[address] != nil }
	strangers := slices.DeleteFunc(slices.Clone(blocks), isDeclared)
	// Root modules often share their variables.
	if len(strangers) == 0 || (2*len(strangers) <= len(blocks) && slices.ContainsFunc(p.RootBlocks(), isDeclared)) {
		return "", false
	}
	return slices.Min(strangers), true
}
