//go:build prove

package proof

import (
	"bytes"
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// The addresses can be fixed, since the network namespace is ours alone.
const (
	motoAddress       = "127.0.0.1:5000"
	vaultAddress      = "127.0.0.1:8200"
	etcdAddress       = "127.0.0.1:2379"
	kubernetesAddress = "127.0.0.1:6443"
)

// madeUpToken is the administrator's in Vault and in Kubernetes.
const madeUpToken = "mock"

var (
	motoCloud  = cloud{url: "http://" + motoAddress, client: http.DefaultClient}
	vaultCloud = cloud{url: "http://" + vaultAddress, client: http.DefaultClient, token: madeUpToken}
	// The API server makes up its own certificate.
	kubernetesCloud = cloud{
		url: "https://" + kubernetesAddress, token: madeUpToken,
		client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}},
	}
)

// startServers starts moto, a real Vault and a real Kubernetes API server. All runs share them, so names must differ between scenarios.
func startServers(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	files := harness.Files{
		"accounts.pem": string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})),
		"tokens.csv":   madeUpToken + ",admin,admin,system:masters\n",
	}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	loopback, motoPort, _ := strings.Cut(motoAddress, ":")
	_, kubernetesPort, _ := strings.Cut(kubernetesAddress, ":")
	startServer(t, dir, "moto_server", "-H", loopback, "-p", motoPort)
	startServer(t, dir, "vault", "server", "-dev", "-dev-no-store-token", "-dev-root-token-id="+madeUpToken, "-dev-listen-address="+vaultAddress)
	startServer(t, dir, "etcd", "--data-dir=etcd", "--listen-client-urls=http://"+etcdAddress, "--advertise-client-urls=http://"+etcdAddress,
		"--listen-peer-urls=http://"+loopback+":2380")
	startServer(t, dir, "kube-apiserver", "--etcd-servers=http://"+etcdAddress, "--cert-dir=certificates", "--token-auth-file=tokens.csv",
		"--bind-address="+loopback, "--advertise-address="+loopback, "--secure-port="+kubernetesPort, "--endpoint-reconciler-type=none",
		"--service-account-issuer=https://"+kubernetesAddress, "--service-account-key-file=accounts.pem", "--service-account-signing-key-file=accounts.pem",
		"--service-cluster-ip-range=10.0.0.0/24")
	serveSchedules(t)
	awaitAnswer(t, motoCloud, "moto/moto-api/data.json")
	awaitAnswer(t, vaultCloud, "v1/sys/mounts/secret")
	awaitAnswer(t, kubernetesCloud, "readyz")
	awaitAnswer(t, kubernetesCloud, "api/v1/namespaces/default")
}

// startServer runs a program until the test ends.
func startServer(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	var output bytes.Buffer
	cmd := exec.CommandContext(t.Context(), filepath.Join(tools, program), args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, []string{"HOME=" + dir, "AWS_EC2_METADATA_DISABLED=true"}, &output, &output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = cmd.Wait(); cmd.ProcessState.Exited() {
			t.Errorf("%s ended by itself:\n%s", program, &output)
		}
	})
}

func awaitAnswer(t *testing.T, c cloud, target string) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		err := c.send(http.MethodGet, target, "")
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s did not start: %v", c.url, err)
		}
	}
}
