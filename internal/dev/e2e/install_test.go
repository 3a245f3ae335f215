//go:build ci

package e2e

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
	"github.com/tflint-converge/tflint-ruleset-converge/project"
)

func (u *user) lintsAndFixes(dir string) string {
	u.t.Helper()
	output := u.sh(dir, "tflint --only=converge_unpadded_time", foundIssues)
	contains(u.t, output, unpaddedMessage)
	u.sh(dir, "tflint --only=converge_unpadded_time --fix", foundIssues)
	equal(u.t, "the fixed module", read(u.t, dir, "main.tf"), weekly(`"06:00"`))
	u.sh(dir, "tflint --only=converge_unpadded_time", passed)
	return output
}

func TestInstallFromAClone(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.env = append(u.env, "CONVERGE_REPOSITORY="+u.publish())
	u.sh(u.home, codeBlock(t, "install.md", "From source", "sh"), passed)

	dir := folder(t, harness.Files{".tflint.hcl": codeBlock(t, "install.md", "From source", "hcl"), "main.tf": weekly(`"6:00"`)})
	contains(t, u.sh(dir, "tflint --version", passed), "ruleset.converge ("+project.Version()+")")
	u.lintsAndFixes(dir)
}

func TestInstallFromARelease(t *testing.T) {
	t.Parallel()
	version, assets := snapshot(t)
	archive := fmt.Sprintf("tflint-ruleset-converge_%s_%s.zip", runtime.GOOS, runtime.GOARCH)

	// start returns a new user, and a module whose configuration is the manual's, pointed at a server with the assets.
	start := func(t *testing.T, assets harness.Files) (*user, string) {
		server, u := gitHub(t, version, assets), newUser(t)
		certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
		check(t, harness.Files{"ca.pem": string(certificate)}.Write(u.home))
		u.env = append(u.env, "SSL_CERT_FILE="+filepath.Join(u.home, "ca.pem"))
		config := strings.NewReplacer("github.com", server.Listener.Addr().String(), "0.1.0", version).Replace(codeBlock(t, "install.md", "From a release", "hcl"))
		contains(t, config, server.Listener.Addr().String()+"/OWNER/")
		return u, folder(t, harness.Files{".tflint.hcl": config, "main.tf": weekly(`"6:00"`)})
	}

	t.Run("intact", func(t *testing.T) {
		u, dir := start(t, assets)
		u.sh(dir, "tflint --init", passed)
		contains(t, u.sh(dir, "tflint --version", passed), "ruleset.converge ("+version+")")
		contains(t, u.lintsAndFixes(dir), "https://"+project.Home+"/blob/v"+version+"/docs/rules/converge_unpadded_time.md")
	})
	t.Run("corrupt", func(t *testing.T) {
		corrupt := []byte(assets[archive])
		corrupt[len(corrupt)/2] ^= 1
		u, dir := start(t, harness.Files{"checksums.txt": assets["checksums.txt"], archive: string(corrupt)})
		contains(t, u.sh(dir, "tflint --init", failed), "Failed to verify checksums")
		contains(t, u.sh(dir, "tflint", failed), `Plugin "converge" not found`)
	})
}

// snapshot builds a release of the tag v1.2.3 for this platform alone, since each other one takes a minute.
func snapshot(t *testing.T) (version string, assets harness.Files) {
	var release struct {
		Builds [1]struct {
			Targets []string
			Rest    map[string]yaml.Node `yaml:",inline"`
		}
		Rest map[string]yaml.Node `yaml:",inline"`
	}
	check(t, yaml.Unmarshal([]byte(read(t, tflint.Checkout, ".goreleaser.yml")), &release))
	equal(t, "platforms", release.Builds[0].Targets, strings.Fields(
		"darwin_amd64 darwin_arm64 linux_386 linux_amd64 linux_arm linux_arm64 windows_386 windows_amd64"))
	platform := runtime.GOOS + "_" + runtime.GOARCH
	release.Builds[0].Targets = []string{platform}
	narrowed, err := yaml.Marshal(release)
	check(t, err)

	u := newUser(t)
	check(t, harness.Files{"goreleaser.yml": string(narrowed)}.Write(u.home))
	u.sh(u.home, "git clone --quiet '"+u.publish()+"' clone", passed)
	clone := filepath.Join(u.home, "clone")
	// The check wants a remote from which it can read an owner and a name.
	u.sh(clone, "git remote set-url origin https://git.example/OWNER/tflint-ruleset-converge && goreleaser check", passed)
	u.sh(clone, "goreleaser release --snapshot --config ../goreleaser.yml", passed)

	assets, err = harness.Files{"checksums.txt": "", "tflint-ruleset-converge_" + platform + ".zip": ""}.Reread(filepath.Join(clone, "dist"))
	check(t, err)
	return "1.2.3-SNAPSHOT-" + strings.TrimSpace(u.sh(clone, "git rev-parse --short HEAD", passed)), assets
}

// gitHub serves one release in the way of GitHub Enterprise Server, which TFLint assumes of any host but github.com.
func gitHub(t *testing.T, version string, assets harness.Files) *httptest.Server {
	const repository = "GET /api/v3/repos/OWNER/tflint-ruleset-converge"
	type asset struct {
		ID   int    `json:"id"`
		Name string `json:"name"`
	}
	mux := http.NewServeMux()
	serve := func(path, body string) {
		mux.HandleFunc(repository+path, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) })
	}
	var listed []asset
	for name, content := range assets {
		listed = append(listed, asset{len(listed) + 1, name})
		serve("/releases/assets/"+strconv.Itoa(len(listed)), content)
	}
	release, err := json.Marshal(map[string][]asset{"assets": listed})
	check(t, err)
	serve("/releases/tags/v"+version, string(release))
	serve("", `{"private": false}`)
	server := httptest.NewTLSServer(mux)
	t.Cleanup(server.Close)
	return server
}
