package e2e

import (
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

const unclosedBlock = "resource \"terraform_data\" \"draft\" {\n"

func besideABrokenFolder(t *testing.T) string {
	return folder(t, harness.Files{"ops/main.tf": weekly(`"6:00"`), "draft/main.tf": unclosedBlock})
}

func TestCommandOfTheManualSurvivesABrokenFolder(t *testing.T) {
	t.Parallel()
	command := codeBlock(t, "ci.md", "The command", "sh")
	contains(t, read(t, tflint.Checkout, "README.md"), command)
	for _, more := range []string{"", "--force"} {
		findings, complaint := run(t, documented(besideABrokenFolder(t), command+more), failed)
		contains(t, findings, "1 issue(s) found", "main.tf:9:24", unpaddedMessage)
		contains(t, complaint, "Failed to run in draft", "Unclosed configuration block")
	}
}

// docs/ci.md has this table.
func TestWhatEachFormatShowsBesideABrokenFolder(t *testing.T) {
	t.Parallel()
	dir := besideABrokenFolder(t)
	for format, showsFindings := range map[string]bool{"default": false, "compact": true, "junit": true, "sarif": true, "json": true} {
		report, complaint := run(t, documented(dir, `tflint --recursive --config="$PWD/.tflint.hcl" --force --format=`+format), failed)
		equal(t, "findings in the format "+format, strings.Contains(report, "converge_unpadded_time"), showsFindings)
		contains(t, report+complaint, "Failed to run in draft")
	}
}

func TestFixCommandRepairsTheFoldersBesideABrokenOne(t *testing.T) {
	t.Parallel()
	dir := besideABrokenFolder(t)
	report, complaint := run(t, documented(dir, codeBlock(t, "ci.md", "Fixing", "sh")), failed)
	equal(t, "the report", report, "")
	contains(t, complaint, "Failed to run in draft")
	equal(t, "the faulty file", read(t, dir, "ops/main.tf"), weekly(`"06:00"`))
}
