package mock

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"time"
)

// pagerDutyHost is reached through the proxy, because its old provider has no endpoint setting.
const pagerDutyHost = "api.pagerduty.com"

// A Server serves a handler over TLS on loopback.
type Server struct {
	*httptest.Server
	// Proxy is for HTTPS_PROXY. It connects PagerDuty's name to the server, and refuses every other host.
	Proxy *httptest.Server
	// PEM is the certificate that clients must trust.
	PEM []byte
}

// Serve starts a server and its proxy.
func Serve(handler http.Handler) (*Server, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		NotAfter:              time.Now().Add(24 * time.Hour),
		IPAddresses:           []net.IP{net.IPv4(127, 0, 0, 1)},
		DNSNames:              []string{pagerDutyHost},
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "mock"
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Server: httptest.NewUnstartedServer(handler),
		PEM:    pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
	}
	s.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}}}
	s.StartTLS()
	s.Proxy = httptest.NewServer(http.HandlerFunc(s.tunnel))
	return s, nil
}

// Close stops the server and its proxy.
func (s *Server) Close() {
	s.Proxy.Close()
	s.Server.Close()
}

func (s *Server) tunnel(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodConnect || r.Host != pagerDutyHost+":443" {
		http.Error(w, "the mock has no such host", http.StatusForbidden)
		return
	}
	server, err := net.Dial("tcp", s.Listener.Addr().String())
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer server.Close()
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer client.Close()
	_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() { _, _ = io.Copy(server, client) }()
	_, _ = io.Copy(client, server)
}
