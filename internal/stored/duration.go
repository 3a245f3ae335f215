package stored

import (
	"cmp"
	"math/big"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Span is how long the durations of an argument are meant to be, which decides how a text can be read.
type Span int

const (
	// MayLastMonths is a retention, a lifetime or an interval, and anything in doubt. There "6m" has two readings.
	MayLastMonths Span = iota
	// NeverMonths is a timeout, a back-off or the like, where "5m" can only be minutes.
	NeverMonths
)

// OtherReading is a text that may mean another unit than the one that InSeconds takes it for.
type OtherReading struct {
	Unit, OtherUnit string
	// Other is the text in seconds if it means the other unit.
	Other string
}

// monthsOrMinutes leaves out an "m" that follows hours or days, or that seconds follow.
var monthsOrMinutes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\d.]+)m([\d.]+h.*)?$`) })

// OtherReading returns the second meaning of a text, if it has one.
func (s Span) OtherReading(written string) (OtherReading, bool) {
	var d OtherReading
	switch months := monthsOrMinutes().FindStringSubmatch(written); {
	case IsDecimal(written) && s == NeverMonths:
		d = OtherReading{"seconds", "minutes", secondsOf(written, time.Minute, "")}
	case IsDecimal(written):
		d = OtherReading{"seconds", "days", secondsOf(written, day, "")}
	case months != nil && s != NeverMonths:
		d = OtherReading{"minutes", "months of 30 days", secondsOf(months[1], 30*day, months[2])}
	}
	// Zero is the same in any unit.
	return d, d.Other != "" && d.Other != InSeconds(written)
}

const day = 24 * time.Hour

// IsDecimal reports whether a text is a bare number.
func IsDecimal(text string) bool {
	return strings.Trim(text, ".") != "" && strings.Trim(text, "0123456789.") == "" && strings.Count(text, ".") <= 1
}

// InSeconds spells a duration such as "1h30m", "7d" or "10" in seconds. Other text stays as it is.
func InSeconds(written string) string {
	var seconds string
	switch days, rest, hasDays := strings.Cut(written, "d"); {
	case strings.HasSuffix(written, "s") && IsDecimal(written[:len(written)-1]):
		return written
	case IsDecimal(written):
		seconds = secondsOf(written, time.Second, "")
	case hasDays:
		seconds = secondsOf(days, day, rest)
	case written != "":
		seconds = secondsOf("0", day, written)
	}
	return cmp.Or(seconds, written)
}

// secondsOf adds a count of some unit and a rest in Go's syntax, or returns "" if either is malformed. The result
// has a fraction of 0, 3, 6 or 9 digits, as Google reads it back: with any other, the failed apply would become a diff.
func secondsOf(count string, unit time.Duration, rest string) string {
	more, err := time.ParseDuration("0s" + rest)
	if err != nil || !IsDecimal(count) {
		return ""
	}
	seconds, ok := new(big.Rat).SetString(count)
	if !ok {
		return ""
	}
	seconds.Mul(seconds, big.NewRat(int64(unit), int64(time.Second)))
	text := seconds.Add(seconds, big.NewRat(int64(more), int64(time.Second))).FloatString(9)
	for strings.HasSuffix(text, "000") {
		text = strings.TrimSuffix(text, "000")
	}
	return strings.TrimSuffix(text, ".") + "s"
}
