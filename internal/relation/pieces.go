package relation

import (
	"slices"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// piecesEqual compares two texts with unknown parts by what is left once their common start and end are taken away.
func piecesEqual(a, b []Piece) config.Truth {
	a, b, startsAlike := withoutCommonEnd(slices.Clone(a), slices.Clone(b), false)
	a, b, endsAlike := withoutCommonEnd(a, b, true)
	hasText := func(pieces []Piece) bool {
		return slices.ContainsFunc(pieces, func(p Piece) bool { return p.text != "" })
	}
	switch {
	case !startsAlike || !endsAlike:
		return config.No
	case len(a) == 0 && len(b) == 0:
		return config.Yes
	case len(a) == 0 || len(b) == 0:
		return MaybeIf(!hasText(a) && !hasText(b))
	}
	first, second := termOfPieces(a), termOfPieces(b)
	return MaybeIf(!first.settled() || !second.settled())
}

// withoutCommonEnd takes away what two texts start with, or end in. It reports false if they surely differ there.
func withoutCommonEnd(a, b []Piece, last bool) (restOfA, restOfB []Piece, alike bool) {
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
