package plan

import (
	"math/big"
	"net"
	"net/netip"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Relation says how two different texts may be one value.
type Relation uint8

// The relations. Those from SameButForCase on prove that the texts mean the same.
const (
	Unrelated Relation = iota
	// Similar texts differ in what an API often adds or drops, but may mean something, such as a final slash.
	Similar
	SameButForCase
	SameNumber
	SameQuantity
	SameDuration
	SameTime
	SameAddress
)

// Same reports whether the texts provably mean the same.
func (r Relation) Same() bool { return r >= SameButForCase }

// longestAmount keeps the arithmetic on amounts quick.
const longestAmount = 64

// Relate compares two spellings.
func Relate(a, b string) Relation {
	equal := func(read func(string) (string, bool)) bool {
		if max(len(a), len(b)) > longestAmount {
			return false
		}
		first, firstIsOne := read(a)
		second, secondIsOne := read(b)
		return firstIsOne && secondIsOne && first == second
	}
	switch {
	case equal(numberIn):
		return SameNumber
	case equal(quantityIn):
		return SameQuantity
	case equal(secondsIn):
		return SameDuration
	case equal(timeIn):
		return SameTime
	case equal(addressIn):
		return SameAddress
	case strings.EqualFold(a, b):
		return relateCases(a)
	}
	switch first, second := bare(a), bare(b); {
	case first == "" || second == "":
		return Unrelated
	case first == second, endsPath(first, second), endsPath(second, first), equal(networkIn):
		return Similar
	}
	return Unrelated
}

var amountWithUnit = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\d.]+ ?([a-zA-Z]{1,4})$`) })

// relateCases heeds that the case of a unit is part of its meaning: "1M" is a million or a month, and "1Gb" may be bits.
func relateCases(text string) Relation {
	switch amount := amountWithUnit().FindStringSubmatch(text); {
	case amount == nil:
		return SameButForCase
	case strings.EqualFold(amount[1], "m"):
		return Unrelated
	}
	return Similar
}

// bare returns a text without case, white space, and slashes or dots at its ends.
func bare(text string) string {
	return strings.ToLower(strings.Trim(strings.Join(strings.Fields(text), ""), "/."))
}

// endsPath reports whether a path, a URL or an ARN ends in a name or in a shorter path.
func endsPath(path, end string) bool {
	start, found := strings.CutSuffix(path, end)
	_, isNumber := numberIn(end)
	return found && !isNumber && (strings.HasSuffix(start, "/") || (strings.HasPrefix(start, "arn:") && strings.HasSuffix(start, ":")))
}

// anySpelling returns a text that is equal for most spellings of one value.
func anySpelling(text string) string {
	if document, ok := Document(text); ok {
		return document.Traits().signature()
	}
	if measure, ok := measureIn(text); ok {
		return measure
	}
	return bare(text)
}

// IsMeasure reports whether a text is a number, a quantity, a duration, a time or an address.
func IsMeasure(text string) bool {
	_, ok := measureIn(text)
	return ok
}

func measureIn(text string) (string, bool) {
	if len(text) <= longestAmount && strings.ContainsAny(text, "0123456789") {
		for _, read := range []func(string) (string, bool){secondsIn, quantityIn, timeIn, addressIn} {
			if meaning, ok := read(text); ok {
				return meaning, true
			}
		}
	}
	return "", false
}

var decimal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$`) })

func amountOf(text string) (*big.Rat, bool) {
	if !decimal().MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func numberIn(text string) (string, bool) {
	if amount, ok := amountOf(text); ok {
		return amount.RatString(), true
	}
	return "", false
}

// quantityUnits are those of Kubernetes. A unit such as "GB" is left out, since APIs disagree on its size.
var quantityUnits = map[string]string{
	"n": "1e-9", "u": "1e-6", "m": "1e-3", "": "1", "k": "1e3", "M": "1e6", "G": "1e9", "T": "1e12", "P": "1e15",
	"Ki": "0x1p10", "Mi": "0x1p20", "Gi": "0x1p30", "Ti": "0x1p40", "Pi": "0x1p50",
}

func quantityIn(text string) (string, bool) {
	number := strings.TrimRight(text, "numkKMGTPi")
	amount, isAmount := amountOf(number)
	unit, isUnit := new(big.Rat).SetString(quantityUnits[text[len(number):]])
	if !isAmount || !isUnit {
		return "", false
	}
	return amount.Mul(amount, unit).RatString(), true
}

// durationUnits are in seconds. Months and years have no fixed length.
var durationUnits = map[string]string{"ns": "1e-9", "us": "1e-6", "µs": "1e-6", "ms": "1e-3", "s": "1", "m": "60", "h": "3600", "d": "86400", "w": "604800"}

var (
	durationPart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([nuµm]s|[smhdw])`) })
	isoDuration  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^P((?:[\d.]+W)?(?:[\d.]+D)?)(?:T((?:[\d.]+H)?(?:[\d.]+M)?(?:[\d.]+S)?))?$`)
	})
)

// secondsIn reads "1h30m", "PT1H30M" or a bare number of seconds.
func secondsIn(text string) (string, bool) {
	if seconds, ok := numberIn(text); ok {
		return seconds, true
	}
	if parts := isoDuration().FindStringSubmatch(text); parts != nil {
		text = strings.ToLower(parts[1] + parts[2])
	}
	total := new(big.Rat)
	for rest := text; rest != ""; {
		part := durationPart().FindStringSubmatch(rest)
		if part == nil {
			return "", false
		}
		amount, _ := amountOf(part[1])
		unit, _ := new(big.Rat).SetString(durationUnits[part[2]])
		total.Add(total, amount.Mul(amount, unit))
		rest = rest[len(part[0]):]
	}
	return total.RatString(), text != ""
}

// timeIn reads an instant or a time of day. One without a zone is not the same as any with a zone.
func timeIn(text string) (string, bool) {
	for kind, layouts := range [][]string{
		{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05Z0700", "2006-01-02 15:04:05Z07:00"},
		{"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, "2006-1-2"},
		{"15:4:5", "15:4"},
	} {
		for _, layout := range layouts {
			if instant, err := time.Parse(layout, text); err == nil {
				return strings.Repeat("@", kind+1) + instant.UTC().Format(time.RFC3339Nano), true
			}
		}
	}
	return "", false
}

// addressIn reads an IP address, a range or a MAC address. An address is the same as the range that has only that address.
func addressIn(text string) (string, bool) {
	if address, err := netip.ParseAddr(text); err == nil && address.Zone() == "" {
		return netip.PrefixFrom(address, address.BitLen()).String(), true
	}
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return prefix.String(), true
	}
	hardware, err := net.ParseMAC(text)
	return hardware.String(), err == nil
}

// networkIn reads a range without the bits that only tell its hosts apart.
func networkIn(text string) (string, bool) {
	prefix, err := netip.ParsePrefix(text)
	return prefix.Masked().String(), err == nil
}
