package relation

import (
	"slices"
	"strings"
)

// Spelling brings the forms that a provider takes for one value into one. It leaves its argument as it is.
type Spelling func([]Piece) []Piece

// LowerCase ignores case.
func LowerCase(pieces []Piece) []Piece {
	lowered := slices.Clone(pieces)
	for i := range lowered {
		lowered[i].text = strings.ToLower(lowered[i].text)
	}
	return lowered
}

// LinkedName takes a link for the name that it ends in.
func LinkedName(pieces []Piece) []Piece {
	for i, p := range slices.Backward(pieces) {
		if slash := strings.LastIndexByte(p.text, '/'); slash >= 0 {
			return startingWith(p.text[slash+1:], pieces[i+1:])
		}
	}
	return pieces
}

func beforeDomain(pieces []Piece) []Piece {
	for i, p := range pieces {
		if local, _, found := strings.Cut(p.text, "@"); found {
			if local == "" {
				return pieces[:i]
			}
			return append(slices.Clone(pieces[:i]), Piece{text: local})
		}
	}
	return pieces
}

// PrincipalAddress takes a member of Google's IAM for its address, in which case does not count.
func PrincipalAddress(pieces []Piece) []Piece {
	if len(pieces) > 0 {
		kind, address, found := strings.Cut(pieces[0].text, ":")
		if found && slices.Contains([]string{"user", "serviceAccount", "group", "domain", "iamMember"}, kind) {
			pieces = startingWith(address, pieces[1:])
		}
	}
	return LowerCase(pieces)
}

// Synonyms ignores case, and takes each key for its value. Both are in lower case.
func Synonyms(meanings map[string]string) Spelling {
	return func(pieces []Piece) []Piece {
		if pieces = LowerCase(pieces); len(pieces) == 1 {
			if meaning, found := meanings[pieces[0].text]; found {
				return startingWith(meaning, nil)
			}
		}
		return pieces
	}
}

func startingWith(text string, rest []Piece) []Piece {
	if text == "" {
		return rest
	}
	return append([]Piece{{text: text}}, rest...)
}

// VaultKeyName takes the URL of a key in a vault, with or without a version, for the key's name.
func VaultKeyName(pieces []Piece) []Piece {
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

// SecondSegment takes a path such as "service/CLUSTER/NAME" for what stands between its first two slashes, or for nothing if it has fewer.
func SecondSegment(pieces []Piece) []Piece {
	var segment []Piece
	slashes := 0
	for _, p := range pieces {
		for i, text := range strings.Split(p.text, "/") {
			if slashes += min(i, 1); slashes == 2 {
				return segment
			}
			if slashes == 1 && (text != "" || p.value != nil) {
				segment = append(segment, Piece{text, p.value})
			}
		}
	}
	return nil
}
