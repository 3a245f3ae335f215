package config

import (
	"slices"
	"strings"
)

// Watch is a set of values whose every change replaces a resource, through a trigger or an argument such as the resource's name.
type Watch struct {
	tree    *Tree
	symbols symbols
	// watched are the watched values, and those that cannot change without changing one of them.
	watched map[Identity]bool
	// instances are watched with all their attributes.
	instances map[*Instance]bool
	visited   map[*Value]bool
	verdicts  map[*Value]coverage
}

func newWatch(t *Tree) *Watch {
	return &Watch{
		tree: t, symbols: symbols{}, watched: map[Identity]bool{}, instances: map[*Instance]bool{},
		visited: map[*Value]bool{}, verdicts: map[*Value]coverage{},
	}
}

// Watch returns the values whose every change also changes the field.
func (f Field) Watch() *Watch {
	w := newWatch(f.Block.scope.Tree)
	w.add(f.Value)
	return w
}

// TriggerWatch returns what the instance's replace_triggered_by fires on.
func (i *Instance) TriggerWatch() *Watch {
	w := newWatch(i.scope.Tree)
	for _, trigger := range i.Triggers() {
		// A trigger does not fire for an instance that comes or goes, so one for each entry of a map misses a new key.
		repetition := trigger.Resource.Repetition()
		if trigger.Index == nil && repetition != nil && repetition.Name == "for_each" && i.Repetition() == nil {
			continue
		}
		for _, watched := range trigger.Resource.Instances() {
			if trigger.Covers(i, watched) && (trigger.Index != nil || !watched.Key.IsString() || watched.Key.Identity() == i.Key.Identity()) {
				w.addAttribute(watched, trigger.Attribute)
			}
		}
	}
	return w
}

// replacingArguments are the arguments that force the replacement of a resource such as terraform_data or random_id.
var replacingArguments = []string{"triggers_replace", "triggers", "keepers"}

// addAttribute takes in the arguments that an attribute changes with. "" stands for the whole instance.
func (w *Watch) addAttribute(instance *Instance, attribute string) {
	if attribute == "output" && instance.Type() == "terraform_data" {
		attribute = "input"
	}
	w.instances[instance] = w.instances[instance] || attribute == ""
	for _, argument := range instance.Arguments() {
		// Any attribute that the provider computes is new when the resource is.
		renews := slices.Contains(replacingArguments, argument.Name) && instance.Field(attribute).IsNull()
		if (attribute == "" || argument.Name == attribute || renews) && !instance.Ignores(argument.Path()) {
			w.add(argument.Value)
		}
	}
}

// changePreserving are the functions whose result changes with each of their arguments. substr() is among them for the sake of a shortened digest.
var changePreserving = []opName{
	opTemplate, opSwitchedOn, "format", "join", "lower", "upper", "jsonencode", "yamlencode", "jsondecode", "yamldecode", "base64encode",
	"md5", "sha1", "sha256", "sha512", "base64sha256", "base64sha512", "uuidv5", "substr", "replace", "formatlist",
}

// add watches a value, and every value that cannot change without changing it.
func (w *Watch) add(v *Value) {
	if w.visited[v] {
		return
	}
	w.visited[v], w.watched[w.symbolOf(v)] = true, true
	if r := v.reference; r != nil && !r.Written && len(r.Path) <= 1 {
		w.addAttribute(r.Instance, r.Attribute())
	}
	for _, candidate := range v.candidates() {
		w.add(candidate.value)
	}
	if v.parts != nil {
		for _, m := range v.parts.members {
			if m.key != nil {
				w.add(m.key)
			}
			w.add(m.value)
		}
	}
	switch function, args := v.op(); {
	case slices.Contains(changePreserving, function):
		for _, arg := range args {
			w.add(arg)
		}
	case strings.HasPrefix(string(function), "file") && function != "fileexists" && function != "fileset":
		if name, known := w.tree.resolve(args[0]); known {
			w.watched[TextIdentity(name)] = true
		}
	}
}

// symbolOf tells apart two literals that happen to be equal.
func (w *Watch) symbolOf(v *Value) Identity {
	if v.source != nil {
		return v.source.identity
	}
	return w.symbols.of(v)
}

// coverage says whether a watch sees every change of a value. Of several, the highest counts.
type coverage uint8

const (
	// constantValue changes only by an edit of the text where it is written.
	constantValue coverage = iota
	covered
	missed
)

func (w *Watch) covers(v *Value) coverage {
	verdict, known := w.verdicts[v]
	if !known {
		verdict = w.judge(v)
		w.verdicts[v] = verdict
	}
	return verdict
}

func (w *Watch) judge(v *Value) coverage {
	if w.watched[w.symbolOf(v)] || (v.reference != nil && w.instances[v.reference.Instance]) {
		return covered
	}
	for step := v.route; step != nil; step = step.previous {
		if (step.within != nil && w.covers(step.within) == covered) || (step.decoded && w.covers(step.by) == covered) {
			return covered
		}
	}
	var madeOf []*Value
	for _, candidate := range v.candidates() {
		madeOf = append(madeOf, candidate.value)
	}
	switch {
	case v.WhollyKnown() && v.allMarks()&(inputMark|resourceMark|fileMark) == 0:
		return constantValue
	case v.source != nil && v.parts == nil:
		if _, written := v.Literal(); written && !w.tree.Root.variablePlaces().around(v.source.Range) {
			return constantValue
		}
		return missed
	case v.reference != nil && !v.reference.Written:
		if v.operation == nil {
			return missed
		}
		madeOf = v.operation.args
	case v.parts != nil:
		// Its members are judged one by one.
		return missed
	case v.operation != nil && madeOf == nil:
		madeOf = v.operation.args
	}
	if madeOf == nil {
		return missed
	}
	verdict := constantValue
	function, _ := v.op()
	for _, part := range madeOf {
		covers := w.covers(part)
		if covers == constantValue && (function == opTemplate || function == "format") {
			// The text around an input may be a whole document.
			return missed
		}
		verdict = max(verdict, covers)
	}
	return verdict
}

// FollowsEntries reports whether the watch sees every change to the keys of the JSON object
// in a string, and to one attribute of its entries, which is found without regard to case.
func (w *Watch) FollowsEntries(encoded Field, attribute string) bool {
	if w.covers(encoded.Value) == covered {
		return true
	}
	seen := false
	for _, document := range encoded.JSON().candidateFields() {
		if holdsNothing(document.Value) {
			continue
		}
		seen = true
		followed := w.tree.separately(document.Block.scope.module, document.Range(), func() *Value {
			return boolean(w.followsEntries(document.Value, attribute))
		})
		if holds, _ := followed.Bool(); !holds {
			return false
		}
	}
	return seen || w.sharesInput(encoded.Value)
}

func (w *Watch) followsEntries(document *Value, attribute string) bool {
	if w.covers(document) == covered {
		return true
	}
	entries, iterable := w.tree.members(document)
	return iterable && !slices.ContainsFunc(entries, func(entry member) bool {
		return w.covers(entry.key) != covered || !w.followsAttribute(entry, attribute)
	})
}

func (w *Watch) followsAttribute(entry member, attribute string) bool {
	if entry.value.kind.mapping() {
		for _, m := range entry.value.parts.members {
			if strings.EqualFold(m.key.string(), attribute) {
				attribute = m.key.string()
			}
		}
	}
	value := w.tree.indexOrNull(entry.value, text(attribute))
	verdict := w.covers(value)
	// One constant for all the keys of a loop cannot change for a caller.
	return verdict == covered || value.IsNull() || (verdict == constantValue && entry.key.marks&(inputMark|resourceMark|fileMark) != 0)
}

// sharesInput decides for an object that is empty under this deployment's inputs, and so has no entry to follow. An
// empty value in the watch has to be computed from the object, or from an empty input that would fill the object.
func (w *Watch) sharesInput(encoded *Value) bool {
	sources := map[Identity]bool{w.symbolOf(encoded): true}
	newWalker(possibleHistory, inputMark, func(v *Value, read readDepth) bool {
		if read > pathOnly && holdsNothing(v) {
			sources[w.symbolOf(v)] = true
		}
		return v.marks&contentMark == 0
	}).walk(encoded, whole)
	shared := false
	var search *walker
	search = newWalker(possibleHistory, 0, func(v *Value, read readDepth) bool {
		function, _ := v.op()
		shared = shared || (read > pathOnly && sources[w.symbolOf(v)])
		if v.choice != nil {
			// The branch that is not taken now is the one that will have the entries.
			search.walk(v.choice.ifTrue, read)
			search.walk(v.choice.ifFalse, read)
		}
		return !shared && function != "length" && function != "keys"
	})
	for v := range w.visited {
		if holdsNothing(v) {
			search.walk(v, whole)
		}
	}
	return shared
}

func holdsNothing(v *Value) bool {
	length, sized := v.Len()
	return v.IsNull() || (sized && length == 0)
}
