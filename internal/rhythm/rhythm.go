// Package rhythm tells when a schedule runs, and finds a later start that keeps those runs.
package rhythm

import "time"

// Lengths of time in UTC.
const (
	Day  = 24 * time.Hour
	Week = 7 * Day
)

// Rhythm says how the runs of a schedule depend on its start. The zero rhythm is one that is not known.
type Rhythm struct {
	Kind Kind
	// Stride, or else Months, is the least by which the start can move while the later runs stay where they are.
	Stride time.Duration
	Months int
	// Zone is the one whose clock the runs follow.
	Zone *time.Location
}

// Kind says what part the start has in the runs.
type Kind uint8

const (
	// Once has no run but its start.
	Once Kind = iota + 1
	// ByCron has the same runs whatever its start.
	ByCron
	// FromStart counts its runs from its start.
	FromStart
)

// RepeatsEvery reports whether the runs are the same in each period of some length.
func (r Rhythm) RepeatsEvery(period time.Duration) bool { return r.Stride > 0 && period%r.Stride == 0 }

// KeepsOffset reports whether a start with the old one's offset from UTC falls on the rhythm in every season.
func (r Rhythm) KeepsOffset(start, now time.Time) bool {
	const weeksAhead = 2 * 53
	_, old := start.In(r.Zone).Zone()
	for weeks := range time.Duration(weeksAhead) {
		_, offset := now.Add(weeks * Week).In(r.Zone).Zone()
		if shift := time.Duration(offset-old) * time.Second; shift != 0 && !r.RepeatsEvery(shift) {
			return false
		}
	}
	return true
}

// StartAfter returns the first start after a limit that gives the same runs as an earlier one.
func (r Rhythm) StartAfter(start, limit time.Time) (time.Time, bool) {
	start = start.In(r.Zone)
	var (
		steps int64
		moved func(steps int64) time.Time
	)
	// Seconds reach further than a Duration, and each count of steps starts just short of the limit.
	switch stride := int64(r.Stride / time.Second); {
	case r.Months > 0:
		steps = int64(max(0, limit.Year()-start.Year()-1) * 12 / r.Months)
		moved = func(steps int64) time.Time { return start.AddDate(0, int(steps)*r.Months, 0) }
	case r.Stride%Day == 0:
		steps = max(0, (limit.Unix()-start.Unix())/stride-1)
		moved = func(steps int64) time.Time { return start.AddDate(0, 0, int(steps)*int(r.Stride/Day)) }
	default:
		steps = (limit.Unix() - start.Unix()) / stride
		moved = func(steps int64) time.Time { return time.Unix(start.Unix()+steps*stride, 0).In(r.Zone) }
	}
	// A month may lack the day, and a day on which the clocks change may lack the hour. February 29 can take years to come back.
	const mostTries = 100
	for range mostTries {
		next := moved(steps)
		if next.After(limit) && (r.Months == 0 || next.Day() == start.Day()) && (r.Stride%Day != 0 || next.Hour() == start.Hour()) {
			return next, true
		}
		steps++
	}
	return time.Time{}, false
}
