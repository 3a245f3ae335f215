package deployment

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// repository is the folders around the linted module. Its paths are absolute and have no symbolic link in them.
type repository struct {
	Settings
	limits limits
	// tree is the linted module, and linted its folder.
	tree   *config.Tree
	linted string

	top      func() string
	contents func() contents
	// possibleCallers has, for a folder, those whose text names it as a source. Under "" are those with a source that is computed.
	possibleCallers func() map[string][]string
	units           func() []*unit

	modules  map[string]*module
	resolved map[string]string
	parsed   syntax.Cache
	skipped  []config.Limit
}

// contents are the files of a repository that may say something about a deployment.
type contents struct {
	// links are those of the configs that are symbolic links.
	configs, links, units []string
	// incomplete is set if there may be more: a limit ended the walk, or there are units in JSON syntax.
	incomplete bool
}

func newRepository(tree *config.Tree, settings Settings) *repository {
	r := &repository{Settings: settings, limits: statedLimits, tree: tree, modules: map[string]*module{}, resolved: map[string]string{}}
	r.linted = r.resolve(tree.Source().Abs(tree.Root.Dir))
	r.top, r.contents = sync.OnceValue(r.findTop), sync.OnceValue(r.listContents)
	r.possibleCallers, r.units = sync.OnceValue(r.indexCalls), sync.OnceValue(r.readUnits)
	return r
}

// resolve follows the symbolic links in a path, as far as it exists.
func (r *repository) resolve(path string) string {
	if r.resolved[path] == "" {
		r.resolved[path] = path
		if target, err := filepath.EvalSymlinks(path); err == nil {
			r.resolved[path] = target
		}
	}
	return r.resolved[path]
}

// findTop returns the nearest folder above the module with .git, or else the one in which TFLint was started.
func (r *repository) findTop() string {
	if checkout, found := config.Upwards(r.linted, ".git"); found {
		return checkout
	}
	top := r.linted
	home, _ := os.UserHomeDir()
	for _, started := range r.Started {
		// An editor that has no project open starts its server in the home folder, or at the top of the disk.
		if started = r.resolve(started); config.IsUnder(top, started) && started != r.resolve(home) && started != filepath.Dir(started) {
			top = started
		}
	}
	return top
}

// listContents lists the repository. It follows no link to a folder, since everything in the repository can be reached without one.
func (r *repository) listContents() contents {
	var found contents
	w := &walk{repository: r}
	var visit func(dir string)
	visit = func(dir string) {
		for _, entry := range w.list(dir) {
			switch name := entry.Name(); {
			case entry.IsDir() && !isToolFolder(name):
				visit(filepath.Join(dir, name))
			case name == unitFile:
				found.units = append(found.units, filepath.Join(dir, name))
			case name == unitFile+".json":
				found.incomplete = true
			case isConfig(name):
				if found.configs = append(found.configs, filepath.Join(dir, name)); entry.Type()&fs.ModeSymlink != 0 {
					found.links = append(found.links, filepath.Join(dir, name))
				}
			}
		}
	}
	visit(r.top())
	found.incomplete = found.incomplete || w.stopped
	return found
}

// isConfig reports whether Terraform or OpenTofu loads a file. TFLint does not load OpenTofu's files, but they can call modules too.
func isConfig(name string) bool {
	_, isTofu := syntax.TerraformTwin(name)
	return isTofu || syntax.IsConfig(name)
}

func hasConfig(entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !entry.IsDir() && isConfig(entry.Name()) })
}

// otherModule is the config.Files of another module of the repository, and of all that it calls.
type otherModule struct {
	config.Disk
	repository *repository
}

func (o otherModule) Config(dir string) map[string][]byte { return o.repository.configIn(dir) }

// configIn returns the configuration files of a folder. A .tofu file takes the place of the .tf file of the same name.
func (r *repository) configIn(dir string) map[string][]byte {
	sources := config.ModuleFiles(config.Disk{}, dir, r.read)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if terraformName, isTofu := syntax.TerraformTwin(entry.Name()); isTofu {
			sources[filepath.Join(dir, terraformName)], _ = r.read(filepath.Join(dir, entry.Name()))
		}
	}
	return sources
}

func (o otherModule) Parse(name string, source []byte) *syntax.File {
	return o.repository.parsed.Parse(name, source)
}
