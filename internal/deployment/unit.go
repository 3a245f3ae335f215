package deployment

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

const unitFile = "terragrunt.hcl"

// unit is a terragrunt.hcl. Nothing that it includes or depends on is read.
type unit struct {
	*repository
	dir  string
	text []byte
	// err says why the file cannot be used. body is nil until it is parsed, and empty if that fails.
	err       error
	body      *hclsyntax.Body
	constants config.Constants
	// source is the folder that its source names, or "".
	source string
	// sourceKnown is set if it has a source that can be evaluated, which may be a remote one.
	sourceKnown    bool
	findingInclude bool
}

func (r *repository) readUnits() []*unit {
	units := make([]*unit, len(r.contents().units))
	for i, path := range r.contents().units {
		units[i] = &unit{repository: r, dir: filepath.Dir(path)}
		units[i].text, units[i].err = r.readToParse(path)
	}
	return units
}

func (u *unit) fileName() string { return u.name(filepath.Join(u.dir, unitFile)) }

func (u *unit) parse() {
	if u.body != nil {
		return
	}
	file, diags := hclsyntax.ParseConfig(u.text, u.fileName(), hcl.InitialPos)
	if diags.HasErrors() {
		u.body, u.err = &hclsyntax.Body{}, errSyntax(u.text, syntax.FirstLine(diags))
		// The notice belongs to the module that the text seems to name.
		if sources, _ := plainSources(u.text); sources != nil {
			u.source = u.localFolder(sources[0])
		}
		return
	}
	u.body, _ = file.Body.(*hclsyntax.Body)
	locals := hclsyntax.Attributes{}
	for _, block := range u.blocks("locals") {
		maps.Copy(locals, block.Body.Attributes)
	}
	u.constants = config.NewConstants(len(u.text), locals, u.pathFunctions())
	for _, block := range u.blocks("terraform") {
		if source, known := u.textOf(block, "source"); known {
			u.source, u.sourceKnown = u.localFolder(source), true
		}
	}
}

func (u *unit) blocks(blockType string) []*hclsyntax.Block {
	return slices.DeleteFunc(slices.Clone(u.body.Blocks), func(block *hclsyntax.Block) bool { return block.Type != blockType })
}

func (u *unit) textOf(block *hclsyntax.Block, name string) (string, bool) {
	argument := block.Body.Attributes[name]
	if argument == nil {
		return "", false
	}
	value, _ := u.constants.Evaluate(argument.Expr)
	return value.Text()
}

// asConfigUnit returns the lock file beside the unit, and the version constraints that it has or puts among the module's files.
func (u *unit) asConfigUnit() *config.Unit {
	files := u.configIn(u.dir)
	for _, generate := range u.blocks("generate") {
		path, _ := u.textOf(generate, "path")
		if contents, known := u.textOf(generate, "contents"); known && syntax.IsConfig(path) && config.Shallow([]byte(contents)) {
			files[filepath.Join(u.dir, path)] = []byte(contents)
		}
	}
	added := &config.Unit{Requirements: syntax.Load(files, syntax.Parse).Requirements}
	if constraint, known := u.textOf(&hclsyntax.Block{Body: u.body}, "terraform_version_constraint"); known {
		added.Requirements.Terraform = append(added.Requirements.Terraform, constraint)
	}
	if text, err := u.read(filepath.Join(u.dir, config.LockFile)); err == nil {
		added.Lock = syntax.ParseLock(text)
	}
	return added
}
