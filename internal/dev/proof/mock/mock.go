// Package mock stands in for the clouds' APIs on loopback, so that real providers can run without an account.
//
// A mock stores what it is sent and echoes it. Whatever else it does is an assumption about the cloud,
// taken from the evidence of the row that needs it and listed in docs/proof.md.
package mock

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
)

// An API answers one request with a status and a body: raw bytes, or a value to send as JSON.
type API interface {
	answer(r request) (status int, body any)
}

type request struct {
	*http.Request
	body []byte
	// reply is the header of the response.
	reply http.Header
}

// object is a JSON object of any shape.
type object = map[string]any

// object decodes the request's body. A body of another kind reads as an empty object.
func (r request) object() object {
	document := object{}
	_ = json.Unmarshal(r.body, &document)
	return document
}

// at returns the object under a chain of keys, or nil.
func at(document object, keys ...string) object {
	for _, key := range keys {
		document, _ = document[key].(object)
	}
	return document
}

// each returns the objects of the list under a key.
func each(document object, key string) []object {
	items, _ := document[key].([]any)
	var objects []object
	for _, item := range items {
		if o, ok := item.(object); ok {
			objects = append(objects, o)
		}
	}
	return objects
}

func text(document object, key string) string {
	s, _ := document[key].(string)
	return s
}

// failure is an error in the shape that Azure, Google and PagerDuty share.
func failure[Code int | string](code Code, format string, args ...any) object {
	return object{"error": object{"code": code, "message": fmt.Sprintf(format, args...)}}
}

// Handler serves an API one request at a time, and writes a line about each to log.
func Handler(api API, log io.Writer) http.Handler {
	var turn sync.Mutex
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		turn.Lock()
		defer turn.Unlock()
		w.Header().Set("Content-Type", "application/json")
		status, body := api.answer(request{Request: r, body: sent, reply: w.Header()})
		_, _ = fmt.Fprintf(log, "%d %s %s %s\n", status, r.Method, r.URL.Path, sent)
		w.WriteHeader(status)
		if raw, ok := body.([]byte); ok {
			_, _ = w.Write(raw)
			return
		}
		_ = json.NewEncoder(w).Encode(body)
	})
}
