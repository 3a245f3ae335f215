//go:build prove

package proof

import (
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"testing"
)

// tools is the folder in which run.sh links Terraform, the servers and each release of a provider.
var tools = os.Getenv("PROOF_TOOLS")

func TestMain(m *testing.M) {
	if err := checkSandbox(); err != nil {
		log.Fatalf("%v: run the proofs with `make prove`", err)
	}
	m.Run()
}

// checkSandbox makes sure that a provider with a wrong endpoint can reach nothing.
func checkSandbox() error {
	if tools == "" {
		return errors.New("PROOF_TOOLS is not set")
	}
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("the network interface %s is up", i.Name)
		}
	}
	return nil
}
