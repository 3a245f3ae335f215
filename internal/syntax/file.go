// Package syntax reads the files of one module into declarations, with JSON
// syntax translated to native syntax and override files merged.
package syntax

import (
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/sync/errgroup"
)

// File is a parsed .tf or .tf.json file. Passes share it, so nothing may change it.
type File struct {
	Name  string
	Bytes []byte
	Body  *hclsyntax.Body
	// Broken is set when the file has a syntax error. Its body is then empty.
	Broken bool
}

// IsConfig reports whether Terraform loads a file of this name.
func IsConfig(name string) bool {
	base := filepath.Base(name)
	return !strings.HasPrefix(base, ".") && strings.HasSuffix(strings.TrimSuffix(base, ".json"), ".tf")
}

// IsJSON reports whether a file of this name uses JSON syntax.
func IsJSON(name string) bool { return strings.HasSuffix(name, ".json") }

func isOverride(name string) bool {
	base := strings.TrimSuffix(filepath.Base(name), ".json")
	return base == "override.tf" || strings.HasSuffix(base, "_override.tf")
}

// Parser is Parse, or a function with the same results, such as Cache.Parse.
type Parser func(name string, source []byte) *File

// Parse parses one file in the syntax that its name implies.
func Parse(name string, source []byte) *File {
	file := &File{Name: name, Bytes: source}
	if IsJSON(name) {
		file.Body = parseJSON(name, source)
	} else if parsed, diags := hclsyntax.ParseConfig(source, name, hcl.InitialPos); !diags.HasErrors() {
		file.Body, _ = parsed.Body.(*hclsyntax.Body)
	}
	if file.Body == nil {
		file.Body, file.Broken = &hclsyntax.Body{}, true
	}
	return file
}

// parseAll parses in parallel, and returns the files in the order in which Terraform merges them.
func parseAll(sources map[string][]byte, parse Parser) []*File {
	names := slices.Sorted(maps.Keys(sources))
	files := make([]*File, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			defer func() { _ = recover() }()
			files[i] = parse(name, sources[name])
			return nil
		})
	}
	_ = group.Wait()
	// A parse that panicked is repeated here, where the caller can recover from it and sees its stack.
	for i, name := range names {
		if files[i] == nil {
			files[i] = parse(name, sources[name])
		}
	}
	return files
}

// TerraformTwin returns the name that a file of OpenTofu's would have for Terraform.
func TerraformTwin(name string) (terraformName string, isTofu bool) {
	withoutJSON := strings.TrimSuffix(name, ".json")
	stem, isTofu := strings.CutSuffix(withoutJSON, ".tofu")
	terraformName = stem + ".tf" + name[len(withoutJSON):]
	return terraformName, isTofu && IsConfig(terraformName)
}
