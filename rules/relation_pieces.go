package rules

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// piecesEqual compares two texts with unknown parts by what is left once their common start and end are taken away.
func piecesEqual(a, b []piece) config.Truth {
	a, b, startsAlike := withoutCommonEnd(slices.Clone(a), slices.Clone(b), false)
	a, b, endsAlike := withoutCommonEnd(a, b, true)
	hasText := func(pieces []piece) bool {
		return slices.ContainsFunc(pieces, func(p piece) bool { return p.text != "" })
	}
	switch {
	case !startsAlike || !endsAlike:
		return config.No
	case len(a) == 0 && len(b) == 0:
		return config.Yes
	case len(a) == 0 || len(b) == 0:
		return maybeIf(!hasText(a) && !hasText(b))
	}
	first, second := termOfPieces(a), termOfPieces(b)
	return maybeIf(!first.settled() || !second.settled())
}

// withoutCommonEnd takes away what two texts start with, or end in. It reports false if they surely differ there.
func withoutCommonEnd(a, b []piece, last bool) (restOfA, restOfB []piece, alike bool) {
	cut := strings.CutPrefix
	if last {
		cut = strings.CutSuffix
		slices.Reverse(a)
		slices.Reverse(b)
	}
	alike = true
	for len(a) > 0 && len(b) > 0 && alike {
		if x, y := a[0].value, b[0].value; x != nil || y != nil {
			if x == nil || y == nil || unknownIdentity(x) != unknownIdentity(y) {
				break
			}
			a, b = a[1:], b[1:]
			continue
		}
		if len(a[0].text) < len(b[0].text) {
			a, b = b, a
		}
		a[0].text, alike = cut(a[0].text, b[0].text)
		if b = b[1:]; a[0].text == "" {
			a = a[1:]
		}
	}
	if last {
		slices.Reverse(a)
		slices.Reverse(b)
	}
	return a, b, alike
}

// spelling brings the forms that a provider takes for one value into one. It leaves its argument as it is.
type spelling func([]piece) []piece

func lowerCase(pieces []piece) []piece {
	lowered := slices.Clone(pieces)
	for i := range lowered {
		lowered[i].text = strings.ToLower(lowered[i].text)
	}
	return lowered
}

// linkedName takes a link for the name that it ends in.
func linkedName(pieces []piece) []piece {
	for i, p := range slices.Backward(pieces) {
		if slash := strings.LastIndexByte(p.text, '/'); slash >= 0 {
			return startingWith(p.text[slash+1:], pieces[i+1:])
		}
	}
	return pieces
}

func beforeDomain(pieces []piece) []piece {
	for i, p := range pieces {
		if local, _, found := strings.Cut(p.text, "@"); found {
			if local == "" {
				return pieces[:i]
			}
			return append(slices.Clone(pieces[:i]), piece{text: local})
		}
	}
	return pieces
}

// principalAddress takes a member of Google's IAM for its address, in which case does not count.
func principalAddress(pieces []piece) []piece {
	if len(pieces) > 0 {
		kind, address, found := strings.Cut(pieces[0].text, ":")
		if found && slices.Contains([]string{"user", "serviceAccount", "group", "domain", "iamMember"}, kind) {
			pieces = startingWith(address, pieces[1:])
		}
	}
	return lowerCase(pieces)
}

// synonyms ignores case, and takes each key for its value. Both are in lower case.
func synonyms(meanings map[string]string) spelling {
	return func(pieces []piece) []piece {
		if pieces = lowerCase(pieces); len(pieces) == 1 {
			if meaning, found := meanings[pieces[0].text]; found {
				return startingWith(meaning, nil)
			}
		}
		return pieces
	}
}

func startingWith(text string, rest []piece) []piece {
	if text == "" {
		return rest
	}
	return append([]piece{{text: text}}, rest...)
}

// vaultKeyName takes the URL of a key in a vault, with or without a version, for the key's name.
func vaultKeyName(pieces []piece) []piece {
	for i, p := range pieces {
		if _, rest, found := strings.Cut(p.text, "keys/"); found {
			if name, _, versioned := strings.Cut(rest, "/"); versioned {
				return startingWith(name, nil)
			}
			return startingWith(rest, pieces[i+1:])
		}
	}
	return pieces
}
