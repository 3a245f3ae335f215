package config

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/zclconf/go-cty/cty"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// Disk is the Files under a folder, with no values given from outside.
type Disk struct {
	// Dir is the absolute folder that names are relative to.
	Dir string
	// linked is the name of a module that is reached through a symbolic link, and target is where it really lies.
	linked, target string
}

// DiskAround returns the Disk for the names that a root module's paths give. Terraform runs in that module's real
// folder, so a ".." there does not lead back over a symbolic link by which the shell came in, except on Windows.
func DiskAround(dir, module string) Disk {
	disk := Disk{Dir: dir}
	absolute := disk.Abs(module)
	if target, err := filepath.EvalSymlinks(absolute); err == nil && target != absolute && runtime.GOOS != "windows" {
		disk.linked, disk.target = module, target
	}
	return disk
}

// Config implements Files.
func (d Disk) Config(dir string) map[string][]byte { return ModuleFiles(d, dir, d.ReadFile) }

// ModuleFiles lists a folder's configuration files, and takes their content from read.
func ModuleFiles(files Files, dir string, read func(name string) ([]byte, error)) map[string][]byte {
	entries, _ := files.ReadDir(dir)
	sources := map[string][]byte{}
	for _, entry := range entries {
		if name := filepath.Join(dir, entry.Name()); syntax.IsConfig(name) {
			if source, err := read(name); err == nil {
				sources[name] = source
			}
		}
	}
	return sources
}

// Parse implements Files.
func (Disk) Parse(name string, source []byte) *syntax.File { return syntax.Parse(name, source) }

// Input implements Files.
func (Disk) Input(string) (cty.Value, bool) { return cty.NilVal, false }

// Abs implements Files.
func (d Disk) Abs(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	if d.target != "" {
		if fromModule, err := filepath.Rel(d.linked, name); err == nil {
			return filepath.Join(d.target, fromModule)
		}
	}
	return filepath.Join(d.Dir, name)
}

// Stat implements Files.
func (d Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.Abs(name)) }

// ReadFile implements Files.
func (d Disk) ReadFile(name string) ([]byte, error) { return os.ReadFile(d.Abs(name)) }

// ReadDir implements Files.
func (d Disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.Abs(name)) }

// Upwards returns the nearest folder, from dir up, that has a file or folder of some name.
func Upwards(dir, name string) (string, bool) {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return dir, true
		}
		if dir == filepath.Dir(dir) {
			return "", false
		}
	}
}

// IsUnder reports whether a path is the folder dir or lies under it. It follows no symbolic link.
func IsUnder(path, dir string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
