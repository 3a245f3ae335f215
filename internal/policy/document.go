package policy

import (
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Document is a JSON object by parameter name: a policy's declarations, or the values that it is given.
type Document struct {
	// Argument is the string, and Root what it holds.
	Argument, Root config.Field
	Entries        []Entry
	// Complete is set when there are these entries and no others.
	Complete bool

	positions map[string]int
}

// Entry is one parameter's part of a Document.
type Entry struct {
	config.Field
	Name string
}

// Quoted returns the name for a message.
func (e Entry) Quoted() string { return e.Key.Quote(e.Name) }

// readDocument reads an argument that holds JSON. One that is null or empty has no entries.
func readDocument(argument config.Field) Document {
	d := Document{Argument: argument, Root: argument.JSON(), positions: map[string]int{}}
	// Root is null also for text that is not JSON, of which nothing can be said.
	text, known := argument.Text()
	d.Complete = d.Root.IsMap() || argument.IsNull() || (known && (text == "" || text == "null"))
	for _, member := range d.Root.Members() {
		if member.Key == nil {
			continue
		}
		if name, known := member.Key.Text(); known {
			d.positions[strings.ToLower(name)] = len(d.Entries)
			d.Entries = append(d.Entries, Entry{member, name})
		}
	}
	return d
}

// find returns an entry by its name, without regard to case.
func (d Document) find(name string) (Entry, bool) {
	position, found := d.positions[strings.ToLower(name)]
	if !found {
		return Entry{}, false
	}
	return d.Entries[position], true
}

// Lacks reports whether it is certain that there is no entry of a name.
func (d Document) Lacks(name string) bool {
	_, found := d.find(name)
	return d.Complete && !found
}

// Get follows keys into an object as Azure and the provider's JSON decoder do, without regard to case.
func Get(object config.Field, keys ...string) config.Field {
	for _, key := range keys {
		object = get(object, key)
	}
	return object
}

func get(object config.Field, key string) config.Field {
	exact := object.Member(key)
	if !exact.IsNull() {
		return exact
	}
	for _, member := range object.Members() {
		if member.Key != nil && strings.EqualFold(KeyOf(member), key) {
			return member
		}
	}
	return exact
}

// KeyOf returns the key of an object's member, or "" if it is not known.
func KeyOf(member config.Field) string {
	key, _ := member.Key.Text()
	return key
}
