package deployment

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// sourceArgument finds what may be a module's source, in either syntax. Its group is set for a plain string.
var sourceArgument = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`source"?\s*[=:]\s*(?:"([^"$%\\\n]*)")?`) })

// plainSources returns the sources that stand in a text as plain strings, and whether there may be others. It spares most files a parse.
func plainSources(text []byte) (sources []string, others bool) {
	for _, match := range sourceArgument().FindAllSubmatchIndex(text, -1) {
		switch before := text[max(match[0]-1, 0)]; {
		case match[0] > 0 && (before == '_' || (before >= 'a' && before <= 'z')):
		case match[2] < 0:
			others = true
		default:
			sources = append(sources, string(text[match[2]:match[3]]))
		}
	}
	return sources, others
}

// computedSource stands in the index of calls for any folder that a computed source may lead to.
const computedSource = ""

func (r *repository) indexCalls() map[string][]string {
	index := map[string][]string{}
	for _, path := range r.contents().configs {
		text, _ := r.read(path)
		if !bytes.Contains(text, []byte("module")) {
			continue
		}
		sources, others := plainSources(text)
		if others {
			sources = r.parsedSources(path, text)
		}
		dir := filepath.Dir(path)
		for _, source := range sources {
			if source == computedSource {
				index[computedSource] = append(index[computedSource], dir)
			} else if config.IsLocalSource(source) {
				called := r.resolve(filepath.Join(dir, strings.ReplaceAll(source, `\`, "/")))
				index[called] = append(index[called], dir)
			}
		}
	}
	return index
}

func (r *repository) parsedSources(path string, text []byte) []string {
	var sources []string
	for _, block := range r.parsed.Parse(path, text).Body.Blocks {
		if argument := block.Body.Attributes["source"]; block.Type == "module" && argument != nil {
			source, _ := syntax.Text(argument.Expr)
			sources = append(sources, source)
		}
	}
	return sources
}

// findCallers returns the modules that call this one. It loads each folder whose text may name the module, since the
// call may be commented out or overridden.
func (m *module) findCallers() []*module {
	candidates := slices.Concat(m.possibleCallers()[m.dir], m.possibleCallers()[computedSource])
	slices.Sort(candidates)
	var callers []*module
	for _, dir := range slices.Compact(candidates) {
		if dir != m.dir && m.module(dir).namesFor(m.dir) != nil {
			callers = append(callers, m.module(dir))
		}
	}
	return callers
}

// namesFor returns the names under which the module's tree has a folder. Symbolic links may give it several.
func (m *module) namesFor(dir string) []string {
	var names []string
	for _, name := range m.tree().Folders() {
		if m.resolve(m.tree().Source().Abs(name)) == dir {
			names = append(names, name)
		}
	}
	return names
}
