package deployment

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	sourceKnown bool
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

// hidesSource reports whether the unit deploys a module that cannot be told. A file that others include deploys none.
func (u *unit) hidesSource() bool {
	if u.parse(); u.sourceKnown || u.source != "" {
		return false
	}
	if slices.ContainsFunc(u.blocks("terraform"), func(block *hclsyntax.Block) bool { return block.Body.Attributes["source"] != nil }) {
		return true
	}
	entries, _ := os.ReadDir(u.dir)
	return (u.err != nil || len(u.blocks("include")) > 0) && !hasConfig(entries)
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

// localFolder returns the folder that a source names, or "". Two slashes only mark how much of the path is copied.
func (u *unit) localFolder(source string) string {
	source, _, _ = strings.Cut(strings.TrimPrefix(source, "file://"), "?")
	switch {
	case source == "" || strings.Contains(source, "://") || strings.Contains(source, "::"):
		return ""
	case filepath.IsAbs(source):
		return u.resolve(filepath.Clean(source))
	}
	return u.resolve(filepath.Join(u.dir, source))
}

// pathFunctions are those of Terragrunt that a local source is usually made with.
func (u *unit) pathFunctions() map[string]config.TextFunction {
	checkout := func() (string, bool) { return config.Upwards(u.dir, ".git") }
	evaluating := false
	return map[string]config.TextFunction{
		"get_terragrunt_dir": func([]string) (string, bool) { return u.dir, true },
		"get_repo_root":      func([]string) (string, bool) { return checkout() },
		"get_path_to_repo_root": func([]string) (string, bool) {
			top, found := checkout()
			way, _ := filepath.Rel(u.dir, top)
			return filepath.ToSlash(way), found
		},
		"find_in_parent_folders": func(args []string) (string, bool) {
			name := append(args, unitFile)[0]
			dir, found := config.Upwards(filepath.Dir(u.dir), name)
			return filepath.Join(dir, name), found
		},
		"get_parent_terragrunt_dir": func(args []string) (string, bool) {
			includes := slices.DeleteFunc(u.blocks("include"), func(include *hclsyntax.Block) bool {
				return len(args) > 0 && !slices.Equal(include.Labels, args)
			})
			if len(includes) != 1 || evaluating {
				return "", false
			}
			evaluating = true
			path, known := u.textOf(includes[0], "path")
			evaluating = false
			if !filepath.IsAbs(path) {
				path = filepath.Join(u.dir, path)
			}
			return filepath.Dir(path), known
		},
	}
}

// lock returns the lock file beside the unit, or nil. Terragrunt copies it over the module's.
func (u *unit) lock() []byte {
	text, _ := u.read(filepath.Join(u.dir, config.LockFile))
	return text
}

// findUnits returns the unit beside the module and those whose source names it. Those that do not parse are among them.
func (m *module) findUnits() []*unit {
	var found []*unit
	for _, u := range m.units() {
		// A source has the folder's name in it, or makes it of the unit's own path.
		if name := filepath.Base(m.dir); bytes.Contains(u.text, []byte(name)) || strings.Contains(u.dir, name) {
			if u.parse(); u.dir == m.dir || u.source == m.dir {
				found = append(found, u)
			}
		}
	}
	return capped(m.repository, found, "Terragrunt units")
}

func (m *module) unitDeployments() []Deployment {
	if m.VarFiles != nil && len(m.VarFiles) == 0 {
		return nil
	}
	var found []Deployment
	for _, u := range m.ownUnits() {
		files, written := m.loadedIn(m.dir, u.dir), u.inputsOf(m.tree())
		// Terragrunt passes its inputs in the environment, so a var file wins over them.
		inputs := func(variable string) *config.Input {
			if value := lastValue(files, variable); value != nil {
				return value
			}
			return written[variable]
		}
		if u.err != nil {
			m.skip(hcl.Range{}, "%s %v", u.fileName(), u.err)
		} else if m.areReadable(files) && m.accepts(inputs) {
			found = append(found, Deployment{config.Deployment{Inputs: inputs, OwnInputs: true, Root: m.asRoot(u.lock())}, Unit, u.fileName()})
		}
	}
	return found
}

// inputsOf returns what the unit gives each variable of a module. One that nothing can set is left out, and so has its default.
func (u *unit) inputsOf(tree *config.Tree) map[string]*config.Input {
	if u.err != nil {
		return nil
	}
	var all *config.Input
	if argument := u.body.Attributes["inputs"]; argument != nil {
		all, _ = u.constants.Evaluate(argument.Expr)
	}
	othersSet, mergesDeeply := u.otherSources()
	inputs := map[string]*config.Input{}
	for _, variable := range tree.Variables() {
		name := variable.Labels[0]
		var value *config.Input
		if all != nil {
			value = u.constants.Entry(all, name)
		}
		switch {
		case value == nil && !othersSet:
		case value == nil || (mergesDeeply && !isPrimitive(value)):
			inputs[name] = config.UnknownInput()
		default:
			inputs[name] = tree.FromEnvironment(name, value)
		}
	}
	if u.constants.Exceeded() {
		u.err = errTooComplex
	}
	return inputs
}

func isPrimitive(value *config.Input) bool {
	_, primitive := value.Text()
	return primitive
}

// otherSources reports whether something besides the unit's inputs may set variables, and whether it may add to their lists and maps.
func (u *unit) otherSources() (set, mergeDeeply bool) {
	for _, include := range u.blocks("include") {
		strategy, known := u.textOf(include, "merge_strategy")
		set = set || strategy != "no_merge"
		mergeDeeply = mergeDeeply || strings.HasPrefix(strategy, "deep") || (!known && include.Body.Attributes["merge_strategy"] != nil)
	}
	for _, terraform := range u.blocks("terraform") {
		set = set || syntax.FirstBlock(terraform.Body, "extra_arguments") != nil
	}
	for _, generate := range u.blocks("generate") {
		path, known := u.textOf(generate, "path")
		set = set || !known || syntax.IsVarFile(path)
	}
	return set, mergeDeeply
}
