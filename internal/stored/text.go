// Package stored has the ways in which APIs respell values. Each function takes a text as it is written, and returns it as it is read back.
package stored

import (
	"net/netip"
	"slices"
	"strings"

	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// As stores some texts as others.
func As(stored map[string]string) func(string) string {
	return func(written string) string {
		if text, differs := stored[written]; differs {
			return text
		}
		return written
	}
}

// CasedAs stores each of some words in the given case, however it is written.
func CasedAs(words ...string) func(string) string {
	return func(written string) string {
		if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, written) }); i >= 0 {
			return words[i]
		}
		return written
	}
}

// LastSegment stores the name at the end of a path or URL.
func LastSegment(written string) string {
	trimmed := strings.TrimRight(written, "/")
	return trimmed[strings.LastIndexByte(trimmed, '/')+1:]
}

// ShortIPv6 stores an IPv6 address or range in its shortest form, in lower case.
func ShortIPv6(written string) string {
	if prefix, err := netip.ParsePrefix(written); err == nil && !prefix.Addr().Is4In6() {
		return prefix.String()
	}
	if address, err := netip.ParseAddr(written); err == nil && !address.Is4In6() {
		return address.String()
	}
	return written
}

// AsJSONEncodeWrites stores a JSON document without white space and with its keys sorted.
func AsJSONEncodeWrites(written string) string {
	var document ctyjson.SimpleJSONValue
	if err := document.UnmarshalJSON([]byte(written)); err != nil {
		return written
	}
	stored, err := document.MarshalJSON()
	if err != nil {
		return written
	}
	return string(stored)
}
