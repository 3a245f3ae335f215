package relation

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// Term is a single value, with what is known of it even where it is unknown: the text around its unknown
// parts, the resource that it names, and the values that inputs choose among.
type Term struct {
	identity config.Identity
	// pieces are none for null and "".
	pieces []Piece
	// named are the resources whose name, id or ARN the value is. The last one is where it comes from.
	named   []*config.Reference
	options []*Term
	// sources is filled on first use, since it takes a walk of the value's history.
	sources map[*config.Resource]bool
}

// Piece is a known text, or else an unknown value.
type Piece struct {
	text  string
	value *config.Value
}

// TextTerm returns the term of a known text.
func TextTerm(text string) *Term { return termOfPieces([]Piece{{text: text}}) }

// TermOf returns the term of a field, with the values that inputs choose among. Spell may be nil.
func TermOf(field config.Field, spell Spelling) *Term {
	t := TermOfValue(field.Value, spell)
	if candidates := field.Candidates(); len(candidates) > 1 {
		for _, candidate := range candidates {
			t.options = append(t.options, TermOfValue(candidate.Value, spell))
		}
	}
	return t
}

// TermOfValue is TermOf for a value that is no field.
func TermOfValue(value *config.Value, spell Spelling) *Term {
	pieces := piecesOf(value)
	if spell != nil {
		pieces = spell(pieces)
	}
	t := termOfPieces(pieces)
	if t.named == nil {
		t.named = namedBy(value)
	}
	return t
}

func termOfPieces(pieces []Piece) *Term {
	t := &Term{identity: config.TextIdentity("")}
	for _, p := range pieces {
		switch {
		case p.value != nil:
			t.identity = t.identity.With(unknownIdentity(p.value))
		case p.text != "":
			t.identity = t.identity.With(config.TextIdentity(p.text))
		default:
			continue
		}
		t.pieces = append(t.pieces, p)
	}
	if t.bare() {
		t.named = namedBy(t.pieces[0].value)
	}
	return t
}

// unknownIdentity takes a resource's id, ARN and link for the same.
func unknownIdentity(value *config.Value) config.Identity {
	if named := namedBy(value); named != nil && !named[len(named)-1].Written {
		return named[len(named)-1].InstanceIdentity()
	}
	return value.Identity()
}

func piecesOf(value *config.Value) []Piece {
	// Templates that hold each other twice over have exponentially many pieces.
	templatesLeft := 16
	var pieces []Piece
	var add func(*config.Value)
	add = func(value *config.Value) {
		text, known := value.Text()
		switch function, parts := value.Function(); {
		case value.IsNull():
		case known && len(pieces) > 0 && pieces[len(pieces)-1].value == nil:
			pieces[len(pieces)-1].text += text
		case known:
			pieces = append(pieces, Piece{text: text})
		case function == config.TemplateFunction && templatesLeft > 0:
			templatesLeft--
			for _, part := range parts {
				add(part)
			}
		default:
			pieces = append(pieces, Piece{value: value})
		}
	}
	add(value)
	return pieces
}

func namedBy(value *config.Value) []*config.Reference {
	var named []*config.Reference
	for reference := value.Reference(); reference != nil; reference = reference.Earlier {
		if isUniqueAttribute(reference) {
			named = append(named, reference)
		}
	}
	return named
}

// isUniqueAttribute tells what no other resource has from what many share, such as a tenant or an owner.
func isUniqueAttribute(reference *config.Reference) bool {
	if len(reference.Path) == 0 {
		return false
	}
	switch attribute := reference.Path[len(reference.Path)-1]; attribute {
	case "principal_id":
		return true
	case "id", "arn", "name", "self_link", "url", "number", "email", "member", "versionless_id", "object_id", "writer_identity",
		"allocation_id", "security_group_rule_id":
		// The member of a grant is someone else.
		return len(reference.Path) == 1 && (attribute != "member" || !reference.Written)
	default:
		stem, isID := strings.CutSuffix(attribute, "_id")
		return isID && len(reference.Path) == 1 && strings.HasSuffix(reference.Instance.Type(), "_"+stem)
	}
}

// Text returns the value if it is known.
func (t *Term) Text() (string, bool) {
	if len(t.pieces) == 1 {
		return t.pieces[0].text, t.pieces[0].value == nil
	}
	return "", len(t.pieces) == 0
}

func (t *Term) known() bool {
	_, known := t.Text()
	return known
}

func (t *Term) empty() bool { return len(t.pieces) == 0 }

// bare reports whether the value is unknown, with no text around it.
func (t *Term) bare() bool { return len(t.pieces) == 1 && t.pieces[0].value != nil }

func (t *Term) origin() *config.Reference {
	if t.named == nil {
		return nil
	}
	return t.named[len(t.named)-1]
}

// unforeseeable reports whether the cloud gives the value to a resource of this configuration, so that no input can hold it.
func (t *Term) unforeseeable() bool {
	origin := t.origin()
	return t.bare() && origin != nil && !origin.Written && origin.Earlier == nil && origin.Instance.Managed()
}

// settled reports whether the value differs from every settled one with another identity.
func (t *Term) settled() bool {
	return t.known() || (t.unforeseeable() && t.origin().Exact() && !t.origin().Instance.Symbolic())
}

// alias is equal for a resource's written name and its id.
func (t *Term) alias() config.Identity {
	if origin := t.origin(); origin != nil {
		return config.TextIdentity("").With(origin.InstanceIdentity())
	}
	return t.identity
}

// Equals answers Maybe where that depends on what is not known.
func (t *Term) Equals(other *Term) config.Truth {
	switch {
	case t.identity == other.identity:
		return config.Yes
	case t.known() && other.known():
		return config.No
	case t.options != nil:
		return MaybeIf(slices.ContainsFunc(t.options, func(option *Term) bool { return option.Equals(other) != config.No }))
	case other.options != nil:
		return other.Equals(t)
	case t.namesSameResource(other):
		return config.Yes
	case t.unforeseeable():
		return MaybeIf(other.maySpell(t.origin()))
	case other.unforeseeable():
		return MaybeIf(t.maySpell(other.origin()))
	case t.namesAnother(other):
		return config.No
	}
	return piecesEqual(t.pieces, other.pieces)
}

// MaybeIf answers Maybe or else No.
func MaybeIf(possible bool) config.Truth { return min(config.TruthOf(possible), config.Maybe) }

func (t *Term) namesSameResource(other *Term) bool {
	return slices.ContainsFunc(t.named, func(mine *config.Reference) bool {
		return slices.ContainsFunc(other.named, func(theirs *config.Reference) bool { return mine.InstanceIdentity() == theirs.InstanceIdentity() })
	})
}

// namesAnother reports whether the values name two resources of one type, or two data sources that are asked for different names.
func (t *Term) namesAnother(other *Term) bool {
	mine, theirs := t.origin(), other.origin()
	if mine == nil || theirs == nil || mine.Instance.Type() != theirs.Instance.Type() {
		return false
	}
	if mine.Instance.Managed() && theirs.Instance.Managed() && mine.Instance.Resource != theirs.Instance.Resource {
		return true
	}
	first, second := nameOf(mine.Instance), nameOf(theirs.Instance)
	return !first.empty() && !second.empty() && piecesEqual(first.pieces, second.pieces) == config.No
}

// nameOf returns only the text of a name, so that comparing two names never leads on to further ones.
func nameOf(instance *config.Instance) *Term {
	for _, argument := range []string{"name", "account_id", "bucket"} {
		if name := instance.Field(argument); !name.IsNull() {
			return &Term{pieces: LowerCase(piecesOf(name.Value))}
		}
	}
	return &Term{}
}

// maySpell reports whether the value may be a resource's id in another form: computed from the resource, or ending in its name.
func (t *Term) maySpell(resource *config.Reference) bool {
	if t.unforeseeable() {
		own := t.origin()
		return own.Instance.Resource == resource.Instance.Resource && (!own.Exact() || !resource.Exact() || own.Instance.Symbolic() || resource.Instance.Symbolic())
	}
	if t.comesFrom(resource.Instance.Resource) {
		return true
	}
	name := nameOf(resource.Instance)
	if t.bare() || t.empty() || name.empty() {
		return false
	}
	// An id such as "sg-0a1b" is not made of the name.
	if text, known := t.Text(); known && !name.known() && !strings.ContainsAny(text, "/@") {
		return false
	}
	return piecesEqual(name.pieces, LowerCase(LinkedName(beforeDomain(t.pieces)))) != config.No
}

func (t *Term) comesFrom(resource *config.Resource) bool {
	if t.sources == nil && !t.known() {
		t.sources = map[*config.Resource]bool{}
		for _, p := range t.pieces {
			if p.value != nil {
				addSources(t.sources, p.value)
			}
		}
	}
	return t.sources[resource]
}

func addSources(sources map[*config.Resource]bool, value *config.Value) {
	for _, ingredient := range value.IngredientsThroughResources() {
		if ingredient.Reference != nil {
			sources[ingredient.Reference.Instance.Resource] = true
		}
	}
}
