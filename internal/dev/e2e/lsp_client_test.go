package e2e

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// editor is the client's side of a session with `tflint --langserver`.
type editor struct {
	t      testing.TB
	in     io.Writer
	out    *textproto.Reader
	lastID int
	// shown has the latest diagnostics by URI.
	shown map[string][]diagnostic
}

type position struct{ Line, Character int }

type span struct{ Start, End position }

type diagnostic struct {
	Range    span
	Severity int
	Message  string
}

type document struct {
	URI  string `json:"uri,omitempty"`
	Text string `json:"text,omitempty"`
}

type parameters struct {
	TextDocument   document   `json:"textDocument,omitzero"`
	ContentChanges []document `json:"contentChanges,omitempty"`
}

func startEditor(t testing.TB, server *exec.Cmd) *editor {
	t.Helper()
	in, err := server.StdinPipe()
	check(t, err)
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { check(t, errors.Join(in.Close(), server.Wait())) })
	e := &editor{t: t, in: in, out: textproto.NewReader(bufio.NewReader(out)), shown: map[string][]diagnostic{}}
	check(t, e.send("initialize", parameters{}))
	return e
}

func uri(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

// open returns the diagnostics of a new buffer.
func (e *editor) open(path, text string) []diagnostic {
	e.t.Helper()
	check(e.t, e.send("textDocument/didOpen", parameters{TextDocument: document{uri(path), text}}))
	return e.shown[uri(path)]
}

// edit returns the diagnostics of a buffer with new text.
func (e *editor) edit(path, text string) []diagnostic {
	e.t.Helper()
	check(e.t, e.tryEdit(path, text))
	return e.shown[uri(path)]
}

func (e *editor) tryEdit(path, text string) error {
	return e.send("textDocument/didChange", parameters{document{URI: uri(path)}, []document{{Text: text}}})
}

// send gives notifications an ID too. TFLint then answers when it has published, and tells of an error that it would only log.
func (e *editor) send(method string, params parameters) error {
	e.lastID++
	encoded, err := json.Marshal(params)
	check(e.t, err)
	request := fmt.Sprintf(`{"jsonrpc": "2.0", "id": %d, "method": %q, "params": %s}`, e.lastID, method, encoded)
	_, err = fmt.Fprintf(e.in, "Content-Length: %d\r\n\r\n%s", len(request), request)
	check(e.t, err)
	for {
		var message struct {
			ID     int
			Error  *struct{ Message string }
			Params struct {
				URI         string
				Diagnostics []diagnostic
			}
		}
		check(e.t, json.Unmarshal(e.receive(), &message))
		switch {
		case message.ID != e.lastID:
			e.shown[message.Params.URI] = message.Params.Diagnostics
		case message.Error != nil:
			return errors.New(message.Error.Message)
		default:
			return nil
		}
	}
}

func (e *editor) receive() []byte {
	header, err := e.out.ReadMIMEHeader()
	check(e.t, err)
	length, err := strconv.Atoi(header.Get("Content-Length"))
	check(e.t, err)
	body := make([]byte, length)
	_, err = io.ReadFull(e.out.R, body)
	check(e.t, err)
	return body
}
