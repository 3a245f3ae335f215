package relation

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// mostCompared bounds the values that one is compared with singly, so that the cost stays linear. Past it, the answer is Maybe.
const mostCompared = 32

// Settings are the values in a part of a resource, in no order, without those that switch nothing on.
type Settings struct {
	// Named keeps each value's path with it. Two resource types seldom have the same names for one setting.
	Named bool
	Spell Spelling
	// Skipped are the names of arguments and blocks that do not count, at any depth.
	Skipped []string

	Values []setting
	// positions finds a value by its identity and by its alias.
	positions map[config.Identity]int
	// loose are the values that may equal one with another identity.
	loose []setting
	// sources are the data sources whose documents have been read.
	sources []*config.Instance
}

type setting struct {
	*Term
	path string
	// certain is false for a value that is there only under inputs that are not known.
	certain bool
}

func (s setting) keys() [2]config.Identity {
	path := config.TextIdentity(s.path)
	return [2]config.Identity{path.With(s.identity), path.With(s.alias())}
}

// position is where in a part the next value stands.
type position struct {
	path              string
	named, inDocument bool
	uncertain         bool
}

func (p position) into(name string) position {
	if p.inDocument {
		// A data source calls not_actions what its document calls NotAction, and lays out principals and conditions in its own way.
		if strings.HasSuffix(p.path, "principal/") || strings.HasSuffix(p.path, "condition/") {
			return p
		}
		name = strings.TrimSuffix(strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(name, "policy_"), "_", "")), "s")
	}
	if p.named {
		p.path += name + "/"
	}
	return p
}

func (p position) onlyIf(certain bool) position {
	p.uncertain = p.uncertain || !certain
	return p
}

// AddPath adds the values in the argument or the blocks at a path, and returns the receiver.
func (s *Settings) AddPath(block *config.Block, path string) *Settings {
	blocks, name := config.SplitPath(path)
	for _, outer := range block.Blocks(blocks) {
		at := position{named: s.Named}.onlyIf(outer == block || outer.Certain())
		if field := outer.Field(name); !field.IsNull() {
			s.addField(at, field)
			continue
		}
		for _, inner := range outer.Blocks(name) {
			s.addBlock(at.onlyIf(inner.Certain()), inner)
		}
	}
	return s
}

// AddBlock adds all values in a block, apart from some of its own arguments. In nested blocks, arguments of those names count.
func (s *Settings) AddBlock(block *config.Block, except []string) {
	s.addBlock(position{}, block, except...)
}

func (s *Settings) addBlock(at position, block *config.Block, except ...string) {
	for _, field := range block.Arguments() {
		if !slices.Contains(s.Skipped, field.Name) && !slices.Contains(except, field.Name) {
			s.addArgument(at, field)
		}
	}
	for _, inner := range block.Children() {
		switchedOff := inner.Presence == config.SwitchedOff && block.Presence != config.SwitchedOff
		if !switchedOff && inner.Name != "timeouts" && !slices.Contains(s.Skipped, inner.Name) {
			s.addBlock(at.into(inner.Name).onlyIf(inner.Certain()), inner)
		}
	}
}

func (s *Settings) addArgument(at position, field config.Field) {
	switch {
	case at.inDocument && slices.Contains([]string{"type", "test", "variable"}, field.Name):
		// These are keys in the document.
	case at.inDocument && strings.HasPrefix(field.Name, "source_"):
		s.addField(at, field)
	case at.inDocument && strings.HasPrefix(field.Name, "override_"):
		s.addField(at.onlyIf(false), field)
	default:
		s.addField(at.into(field.Name), field)
	}
}

func (s *Settings) addField(at position, field config.Field) {
	candidates := field.Candidates()
	if !slices.ContainsFunc(candidates, isStructured) {
		s.add(at, TermOf(field, s.Spell))
		return
	}
	for _, candidate := range candidates {
		s.addStructure(at.onlyIf(len(candidates) == 1), candidate)
	}
}

func isStructured(field config.Field) bool {
	return field.IsList() || field.IsMap() || field.Members() != nil || DocumentBuilder(field) != nil || field.JSON().IsMap()
}

// DocumentBuilder returns the data source that builds the policy in a field.
func DocumentBuilder(field config.Field) *config.Instance {
	for reference := field.Reference(); reference != nil; reference = reference.Earlier {
		if source := reference.Instance; !reference.Written && (source.Type() == "aws_iam_policy_document" || source.Type() == "google_iam_policy") {
			return source
		}
	}
	return nil
}

func (s *Settings) addStructure(at position, field config.Field) {
	if source := DocumentBuilder(field); source != nil {
		// Documents may be built from each other, and from themselves by mistake.
		if at.inDocument = true; !slices.Contains(s.sources, source) {
			s.sources = append(s.sources, source)
			s.addBlock(at, &source.Block)
		}
		return
	}
	if document := field.JSON(); document.IsMap() {
		field, at.inDocument = document, true
	}
	members := field.Members()
	if members == nil && !field.IsList() && !field.IsMap() {
		s.add(at, TermOf(field, s.Spell))
	}
	for _, member := range members {
		inner := at.onlyIf(member.Certain() || !field.Certain() && field.Known())
		if member.Key != nil {
			key, known := member.Key.Text()
			if !known {
				s.add(inner, TermOfValue(member.Key, nil))
				continue
			}
			inner = inner.into(key)
		}
		s.addField(inner, member)
	}
}

func (s *Settings) add(at position, value *Term) {
	switch text, known := value.Text(); {
	case known && switchesNothingOn(text):
		return
	case at.inDocument && (text == "Allow" || text == "2012-10-17"):
		// A data source puts these in by itself.
		return
	case text == "Enabled":
		value = TextTerm("true")
	}
	added := setting{value, at.path, !at.uncertain}
	if i, found := s.positions[added.keys()[0]]; found {
		s.Values[i].certain = s.Values[i].certain || added.certain
		return
	}
	if s.positions == nil {
		s.positions = map[config.Identity]int{}
	}
	for _, key := range added.keys() {
		s.positions[key] = len(s.Values)
	}
	if s.Values = append(s.Values, added); !value.settled() {
		s.loose = append(s.loose, added)
	}
}

func (s *Settings) has(value setting) bool {
	keys := value.keys()
	_, byIdentity := s.positions[keys[0]]
	_, byAlias := s.positions[keys[1]]
	return byIdentity || byAlias
}

// Digest is equal for settings with the same values.
func (s *Settings) Digest() config.Identity {
	var identities []config.Identity
	for _, value := range s.Values {
		identities = append(identities, value.keys()[0])
	}
	slices.Sort(identities)
	return config.Identity(0).With(identities...)
}

// Equal reports whether both have the same values.
func (s *Settings) Equal(other *Settings) config.Truth {
	return min(s.Within(other), other.Within(s))
}

// Within reports whether the other has all of these values.
func (s *Settings) Within(other *Settings) config.Truth {
	missing := 0
	for _, value := range s.Values {
		if other.has(value) {
			continue
		}
		// Where values have no names, one that both sides write has found its match.
		inUse := func(theirs setting) bool { return theirs.path == "" && !s.Named && s.has(theirs) }
		if value.certain && !value.mayBeOff() && !other.mayHave(value, inUse) {
			return config.No
		}
		if missing++; missing == mostCompared {
			break
		}
	}
	return SurelyIf(missing == 0)
}

// mayBeOff reports whether the value may turn out to be null, false or empty.
func (s setting) mayBeOff() bool {
	if s.options == nil {
		return s.bare() && s.named == nil
	}
	return slices.ContainsFunc(s.options, func(option *Term) bool {
		text, known := option.Text()
		return known && (switchesNothingOn(text) || text == "Enabled") || setting{Term: option}.mayBeOff()
	})
}

// switchesNothingOn tells the values that mean the same as none.
func switchesNothingOn(text string) bool {
	return text == "" || text == "false" || text == "Disabled" || text == "Suspended"
}

func (s *Settings) mayHave(value setting, skip func(setting) bool) bool {
	candidates := s.Values
	if len(candidates) > mostCompared && value.settled() {
		candidates = s.loose
	}
	return len(candidates) > mostCompared || slices.ContainsFunc(candidates, func(candidate setting) bool {
		if skip(candidate) {
			return false
		}
		if candidate.path == value.path {
			return candidate.Equals(value.Term) != config.No
		}
		// An unknown value may be a whole list or document.
		return strings.HasPrefix(value.path, candidate.path) && !candidate.settled()
	})
}

// Mention reports whether a value is among settings that have no names.
func (s *Settings) Mention(value *Term) config.Truth {
	if s.has(setting{Term: value}) {
		return config.Yes
	}
	return MaybeIf(s.mayHave(setting{Term: value}, func(setting) bool { return false }))
}
