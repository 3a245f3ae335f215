package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func differencesOf(t *testing.T, before, after string) string {
	t.Helper()
	first, firstIsOne := Document(before)
	second, secondIsOne := Document(after)
	if !firstIsOne || !secondIsOne {
		t.Fatalf("%s or %s is no document", before, after)
	}
	var lines []string
	for _, d := range Compare(first, second) {
		line := ""
		for _, step := range d.Path {
			line += step.name(step.After)
		}
		for word, holds := range map[string]bool{"adds": d.Adds(), "removes": d.Removes(), "trivial": d.Trivial(), "key": d.OfKey, "order": d.Reordered} {
			if holds {
				line += " " + word
			}
		}
		lines = append(lines, strings.ReplaceAll(line, `""`, "."))
	}
	return strings.ReplaceAll(strings.Join(lines, ", "), `"`, "")
}

func TestCompare(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{`{"a": 1.0, "b": [1]}`, `{"a": 1, "b": [1]}`, ""},
		{`{"a": "", "b": [], "c": 0}`, `{"a": null, "c": 5}`, "c adds, a trivial, b trivial"},
		{`{"tags": {"env": "x", "a": "y"}}`, `{"tags": {"Env": "x"}}`, "tags.Env key, tags.a removes"},
		{`{"tags": {"env": "x"}}`, `{"tags": {"Env": "z"}}`, "tags.Env adds, tags.env removes"},
		{`{"a": ["x", "y"]}`, `{"a": ["y", "x"]}`, "a order"},
		{`{"a": ["b", "86400", "z"]}`, `{"a": ["B", "24h", "z"]}`, "a[0], a[1]"},
		{`{"a": ["x", "y", "z"]}`, `{"a": ["x", "z"]}`, "a[-1] removes"},
		{`{"a": []}`, `{"a": [{"b": null}]}`, "a[0] adds"},
		{`{"a": [{"n": "x", "k": "p", "v": 0}, {"n": "y", "k": "q"}]}`, `{"a": [{"n": "x", "k": "p", "v": 5}, {"n": "new"}, {"n": "y", "k": "q"}]}`, "a[0]v adds, a[1] adds"},
	} {
		if got := differencesOf(t, test.before, test.after); got != test.want {
			t.Errorf("%s to %s gives %q, want %q", test.before, test.after, got, test.want)
		}
	}
}

// The blocks of a set come in any order. Each has to find its partner although both sides add to it.
func TestPairFindsEachBlockOfAShuffledSet(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		order := random.Perm(1 + random.IntN(60))
		left, right := make([]Traits, len(order)), make([]Traits, len(order))
		for i, partner := range order {
			left[partner], right[i] = Traits{}, Traits{}
			for _, traits := range []Traits{left[partner], right[i]} {
				traits.Add(".protocol", "tcp")
				traits.Add(".port", fmt.Sprint(1+partner%5))
				traits.Add(".name", fmt.Sprint("rule-", partner))
			}
			left[partner].Add(".id", fmt.Sprint("id-", random.Int()))
			right[i].Add(".capacity", fmt.Sprint(random.IntN(2)))
		}
		if got := Pair(left, right); !slices.Equal(got, order) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, order)
		}
	}
}
