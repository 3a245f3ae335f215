package e2e

import (
	"path/filepath"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

func TestFolderWithOnlyTofuFiles(t *testing.T) {
	t.Parallel()
	dir := folder(t, harness.Files{".tflint.hcl": harness.Config(`preset = "all"`), "vault/main.tofu": weekly(`"6:00"`)})
	config := "--config=" + filepath.Join(dir, ".tflint.hcl")
	wantFindings(t, filepath.Join(dir, "vault"), []string{config}, "main.tofu:1 converge_unchecked_code")
	wantFindings(t, dir, []string{config, "--chdir=vault", "--fix"}, "vault/main.tofu:1 converge_unchecked_code")
	wantFindings(t, dir, []string{config})
	// The rule's page states this gap: TFLint starts no plugin there.
	wantFindings(t, dir, []string{config, "--recursive"})
}
