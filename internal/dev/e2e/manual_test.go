package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// codeBlock returns the first block in a language under a heading of a page in docs/, so that tests run the manual's own text.
func codeBlock(t testing.TB, page, heading, language string) string {
	t.Helper()
	return codeBlocks(t, section(t, page, heading), language)[0]
}

func section(t testing.TB, page, heading string) string {
	t.Helper()
	_, text, found := strings.Cut(read(t, tflint.Checkout, "docs", page), "\n## "+heading+"\n")
	if !found {
		t.Fatalf("docs/%s has no heading %q", page, heading)
	}
	text, _, _ = strings.Cut(text, "\n## ")
	return text
}

// codeBlocks returns the blocks in a language, of which there must be one.
func codeBlocks(t testing.TB, text, language string) []string {
	t.Helper()
	blocks := strings.Split(text, "```"+language+"\n")[1:]
	if len(blocks) == 0 {
		t.Fatalf("there is no %s block in:\n%s", language, text)
	}
	for i := range blocks {
		blocks[i], _, _ = strings.Cut(blocks[i], "```")
	}
	return blocks
}

// documented returns a command of the manual, ready to run in a folder without a shell.
func documented(dir, command string) *exec.Cmd {
	args := strings.Fields(command)[1:]
	for i, arg := range args {
		args[i] = strings.NewReplacer(`"`, "", "$PWD", dir).Replace(arg)
	}
	return tflint.Command(dir, args...)
}

// fixCommand matches a command that has --fix, up to the end of its line or quotation.
var fixCommand = regexp.MustCompile("tflint [^`'\n]*--fix[^`'\n]*")

// unusedVariable is a file that only TFLint's bundled ruleset changes.
const unusedVariable = "variable \"unused\" {\n  type = string\n}\n"

func TestDocumentedFixCommandsLeaveOtherRulesetsOut(t *testing.T) {
	t.Parallel()
	readme := read(t, tflint.Checkout, "README.md")
	fixWith := func(command string) (dir string) {
		dir = folder(t, harness.Files{".tflint.hcl": codeBlocks(t, readme, "hcl")[0], "main.tf": weekly(`"6:00"`), "variables.tf": unusedVariable})
		run(t, documented(dir, command+" --force"), passed)
		equal(t, "the faulty file after "+command, read(t, dir, "main.tf"), weekly(`"06:00"`))
		return dir
	}
	if read(t, fixWith("tflint --fix"), "variables.tf") == unusedVariable {
		t.Fatal("the bundled ruleset no longer changes the file that this test watches")
	}

	commands := fixCommand.FindAllString(readme, -1)
	if len(commands) == 0 {
		t.Fatal("the README has no fix command")
	}
	for _, pattern := range []string{"docs/*.md", "docs/rules/*.md"} {
		pages, err := filepath.Glob(filepath.Join(tflint.Checkout, pattern))
		check(t, err)
		for _, page := range pages {
			commands = append(commands, fixCommand.FindAllString(read(t, page), -1)...)
		}
	}
	slices.Sort(commands)
	for _, command := range slices.Compact(commands) {
		if strings.Contains(command, "--only="+leftoverRule) {
			// It needs a plan, and names its one rule.
			continue
		}
		equal(t, "the other file after "+command, read(t, fixWith(command), "variables.tf"), unusedVariable)
	}
}
