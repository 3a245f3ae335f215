package stored

import (
	"regexp"
	"strings"
	"time"
)

// Instant stores a timestamp as a function formats it. It leaves any other text to the provider's validator.
func Instant(stored func(time.Time) string) func(string) string {
	return func(written string) string {
		parsed, err := time.Parse(time.RFC3339, written)
		if err != nil {
			return written
		}
		return stored(parsed)
	}
}

// UTCTimestamp is in UTC, without a fraction.
var UTCTimestamp = Instant(func(t time.Time) string { return t.UTC().Format(time.RFC3339) })

// ProtobufTimestamp is in UTC, with as many groups of three digits as its fraction needs.
var ProtobufTimestamp = Instant(func(t time.Time) string {
	fraction := ".000000000"
	for nanoseconds := t.Nanosecond(); len(fraction) > 1 && nanoseconds%1000 == 0; nanoseconds /= 1000 {
		fraction = fraction[:len(fraction)-3]
	}
	return t.UTC().Format("2006-01-02T15:04:05" + strings.TrimSuffix(fraction, ".") + "Z")
})

// Padded puts a zero in front of a time of day that matches a pattern.
func Padded(pattern string) func(string) string {
	unpadded := regexp.MustCompile(pattern)
	return func(written string) string {
		if unpadded.MatchString(written) {
			return "0" + written
		}
		return written
	}
}
