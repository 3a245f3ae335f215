package host

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/terraform-linters/tflint-plugin-sdk/tflint"
	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// hostFiles takes configuration files and inputs from the host, and all else from disk.
// The host serves a called module only if --call-module-type lets it in.
type hostFiles struct {
	config.Disk
	parsed  *syntax.Cache
	wire    wire
	rootDir string
	root    map[string][]byte
	// defaulted are the variables for which the host is not asked.
	defaulted map[string]bool
	// followsAll is set if the modules that the host does not serve are read from disk.
	followsAll bool
}

func filesOf(runner tflint.Runner, parsed *syntax.Cache) (*hostFiles, error) {
	// Names are relative to where TFLint started, which under the language server is not where we run.
	startDir, err := runner.GetOriginalwd()
	if err != nil {
		return nil, err
	}
	files := &hostFiles{wire: wireOf(runner), parsed: parsed}
	files.root = files.wire.files()
	for name := range files.root {
		files.rootDir = filepath.Dir(name)
	}
	if len(files.root) == 0 {
		// A folder of .tofu files has none that would name it.
		workDir, _ := os.Getwd()
		files.rootDir, _ = filepath.Rel(startDir, workDir)
	}
	files.Disk = config.DiskAround(startDir, files.rootDir)
	return files, nil
}

func (f *hostFiles) Config(dir string) map[string][]byte {
	if dir == f.rootDir {
		return f.root
	}
	return config.ModuleFiles(f, dir, f.served)
}

// served returns a file of a called module. The host puts the linted folder before every
// path, even the absolute one of a module under an absolute TF_DATA_DIR.
func (f *hostFiles) served(name string) ([]byte, error) {
	hostName := name
	if filepath.IsAbs(name) {
		hostName = filepath.Join(f.rootDir, name)
	}
	content, err := f.wire.file(hostName)
	if err != nil && f.followsAll {
		return f.ReadFile(name)
	}
	return content, err
}

// isLink reports whether a file is a symbolic link, which other modules may share on other terms.
func (f *hostFiles) isLink(name string) bool {
	info, err := os.Lstat(f.Abs(name))
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// replace hands the host the fixed text of a file. The host makes a name relative to the start folder
// as the shell spells it, and saves under that name from the real one, which may lead to another file.
func (f *hostFiles) replace(name string, text []byte) error {
	meant, _ := f.Stat(name)
	reached, _ := os.Stat(f.Dir + string(filepath.Separator) + name)
	if !os.SameFile(meant, reached) {
		return fmt.Errorf("TFLint would save the fix of %s in the wrong place, because it was started behind a symbolic link; "+
			"run `cd -P .` and try again", f.Abs(name))
	}
	return f.wire.replace(name, f.root[name], text)
}

func (f *hostFiles) Parse(name string, source []byte) *syntax.File {
	return f.parsed.Parse(name, source)
}

func (f *hostFiles) Input(name string) (cty.Value, bool) {
	if f.defaulted[name] {
		return cty.NilVal, false
	}
	value, err := f.wire.evaluate("var." + name)
	return value, err == nil
}
