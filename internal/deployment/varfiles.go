package deployment

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

type varFile struct {
	name   string
	values map[string]*config.Input
	// err says why Terraform would refuse the file, or why it was not read.
	err error
}

func (r *repository) readVarFile(path string) *varFile {
	file := &varFile{name: r.name(path), values: map[string]*config.Input{}}
	text, err := r.readToParse(path)
	if file.err = err; err != nil {
		return file
	}
	exprs, faultyLine := syntax.ParseVarFile(file.name, text)
	constants := config.NewConstants(len(text), nil, nil)
	for variable, expr := range exprs {
		value, valid := constants.Evaluate(expr)
		if line := expr.Range().Start.Line; !valid && (faultyLine == 0 || line < faultyLine) {
			faultyLine = line
		}
		file.values[variable] = value
	}
	if constants.Exceeded() {
		file.values, file.err = nil, errTooComplex
	} else if faultyLine != 0 {
		file.values, file.err = nil, errSyntax(text, faultyLine)
	}
	return file
}

const defaultJSONVarFile = "terraform.tfvars.json"

var defaultVarFiles = []string{"terraform.tfvars", defaultJSONVarFile}

func isAutoVarFile(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".auto.tfvars")
}

// isAutoLoaded reports whether Terraform loads a var file of this name by itself, if it lies in the folder in which it runs.
func isAutoLoaded(name string) bool {
	return slices.Contains(defaultVarFiles, name) || isAutoVarFile(name)
}

// autoLoadedIn returns the var files that Terraform loads by itself, in its order. Of two with one name, the later folder's counts.
func (r *repository) autoLoadedIn(dirs ...string) []*varFile {
	paths := map[string]string{}
	var auto []string
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if name := entry.Name(); isAutoLoaded(name) && !entry.IsDir() {
				if paths[name] = filepath.Join(dir, name); isAutoVarFile(name) {
					auto = append(auto, name)
				}
			}
		}
	}
	slices.Sort(auto)
	var files []*varFile
	for _, name := range slices.Concat(defaultVarFiles, slices.Compact(auto)) {
		if paths[name] == "" {
			continue
		}
		file := r.readVarFile(paths[name])
		if name == defaultJSONVarFile {
			for variable, value := range file.values {
				value.HostMisses, value.HostHas = true, lastValue(files, variable)
			}
		}
		files = append(files, file)
	}
	return files
}

// lastValue returns the value of the last file that sets a variable, or nil.
func lastValue(files []*varFile, variable string) *config.Input {
	for _, file := range slices.Backward(files) {
		if value := file.values[variable]; value != nil {
			return value
		}
	}
	return nil
}

func (m *module) autoLoadedInput(variable string) *config.Input {
	return lastValue(m.autoLoadedFiles(), variable)
}

// findVarFiles returns the var files that each stand for a deployment.
func (m *module) findVarFiles() []*varFile {
	if m.VarFiles == nil {
		return m.searched()
	}
	// One list of patterns serves every folder, and a shared module may well have a root's variable.
	if matched := m.readVarFiles(m.matchVarFiles); len(matched) > 0 && (m.isLockedRoot() || !m.isShared(m.callers())) {
		return matched
	}
	return nil
}

// readVarFiles returns those of some files that are meant for the module. Those that do not parse are among them.
func (m *module) readVarFiles(find func() []string) []*varFile {
	if len(m.tree().Variables()) == 0 {
		return nil
	}
	var files []*varFile
	for _, path := range capped(m.repository, find(), "var files") {
		if file := m.readVarFile(path); file.err != nil || m.isSetBy(file) {
			files = append(files, file)
		}
	}
	return files
}

// isSetBy reports whether a file is meant for the module's variables. A backend's settings may share a name with one, such as region.
func (m *module) isSetBy(file *varFile) bool {
	declared := 0
	for variable := range file.values {
		if m.tree().Root.ByAddress["var."+variable] != nil {
			declared++
		}
	}
	return declared > 0 && (declared == len(file.values) || !strings.Contains(strings.ToLower(filepath.Base(file.name)), "backend"))
}

var exampleName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(^|[^a-z])(example|sample)s?([^a-z]|$)`) })

// searchVarFiles looks in and under the module's folder, as far as no other module is nearer.
func (m *module) searchVarFiles() []string {
	var paths []string
	w, seen := &walk{repository: m.repository}, map[string]bool{m.dir: true}
	for queue := []string{m.dir}; len(queue) > 0; queue = queue[1:] {
		dir := queue[0]
		entries := w.list(dir)
		if dir != m.dir && (hasConfig(entries) || slices.ContainsFunc(entries, isTest)) {
			continue
		}
		// Terragrunt hands Terraform the files that lie beside a unit.
		runsHere := dir == m.dir || slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == unitFile })
		for _, entry := range entries {
			switch name, path := entry.Name(), filepath.Join(dir, entry.Name()); {
			case isToolFolder(name) || exampleName().MatchString(name) || (runsHere && isAutoLoaded(name)):
			case m.isSearchableFolder(path, entry):
				if target := m.resolve(path); !seen[target] {
					seen[target], queue = true, append(queue, path)
				}
			case syntax.IsVarFile(name) && !entry.IsDir():
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return paths
}

// isTest reports whether a file belongs to `terraform test`. The var files beside it are inputs of tests.
func isTest(entry fs.DirEntry) bool {
	return slices.Contains([]string{".tftest", ".tofutest"}, filepath.Ext(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name()))))
}

// isSearchableFolder reports whether an entry is a folder, or a link to one that lies in the repository and not above the module.
func (m *module) isSearchableFolder(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && config.IsUnder(m.resolve(path), m.top()) && !config.IsUnder(m.dir, m.resolve(path))
}

// ValidPattern reports whether a text can stand in Settings.VarFiles.
func ValidPattern(pattern string) bool {
	return pattern != "" && doublestar.ValidatePattern(filepath.ToSlash(pattern))
}

// matchVarFiles returns the files that match Settings.VarFiles. The patterns are relative to the module's folder, like
// TFLint's varfile.
func (m *module) matchVarFiles() []string {
	var paths []string
	w := &walk{repository: m.repository}
	for _, pattern := range m.VarFiles {
		base, rest := doublestar.SplitPattern(filepath.ToSlash(filepath.Clean(pattern)))
		if base = filepath.FromSlash(base); !filepath.IsAbs(base) {
			base = filepath.Join(m.dir, base)
		}
		matches, _ := doublestar.Glob(patternFolder{os.DirFS(base), w, m, base}, rest, doublestar.WithFilesOnly(), doublestar.WithNoFollow())
		for _, match := range matches {
			if path := filepath.Join(base, match); filepath.Dir(path) != m.dir || !isAutoLoaded(filepath.Base(path)) {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// patternFolder is an fs.FS with only the folders that the search would list, so that `**` does not match a nested module's files.
type patternFolder struct {
	fs.FS
	walk   *walk
	module *module
	base   string
}

func (p patternFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	dir := filepath.Join(p.base, name)
	entries := p.walk.list(dir)
	if name != "." && dir != p.module.dir && hasConfig(entries) {
		return nil, nil
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isToolFolder(entry.Name()) }), nil
}

func (m *module) varFileDeployments() []Deployment {
	m.checkReadable(m.autoLoadedFiles())
	var found []Deployment
	for _, file := range m.varFiles() {
		files := append(slices.Clip(m.autoLoadedFiles()), file)
		inputs := func(variable string) *config.Input { return lastValue(files, variable) }
		if m.checkReadable(files) && m.checkTypes(inputs) {
			found = append(found, Deployment{config.Deployment{Inputs: inputs, OwnInputs: true}, VarFile, file.name})
		}
	}
	return found
}

// checkReadable reports whether all files could be read, and notes each one that could not as skipped.
func (m *module) checkReadable(files []*varFile) bool {
	readable := true
	for _, file := range files {
		if file.err != nil {
			m.skip(hcl.Range{}, "%s %v", file.name, file.err)
			readable = false
		}
	}
	return readable
}

// checkTypes reports whether each value suits the type of its variable, and notes the first that does not.
func (m *module) checkTypes(inputs func(variable string) *config.Input) bool {
	for _, variable := range m.tree().Variables() {
		if value := inputs(variable.Labels[0]); value != nil && !m.tree().Accepts(variable, value) {
			at := value.Range()
			m.skip(syntax.Header(variable.Block), "%s:%d gives %s a value that does not suit its type", at.Filename, at.Start.Line, variable.Address)
			return false
		}
	}
	return true
}
