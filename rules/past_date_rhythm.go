package rules

import (
	"fmt"
	"strings"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

const (
	oneDay  = 24 * time.Hour
	oneWeek = 7 * oneDay
)

// rhythm says how the runs of a schedule depend on its start. The zero rhythm is one that is not known.
type rhythm struct {
	kind rhythmKind
	// stride, or else months, is the least by which the start can move while the later runs stay where they are.
	stride time.Duration
	months int
	// zone is the one whose clock the runs follow.
	zone *time.Location
}

type rhythmKind uint8

const (
	// runsOnce has no run but its start.
	runsOnce rhythmKind = iota + 1
	// runsByCron has the same runs whatever its start.
	runsByCron
	// runsFromStart counts its runs from its start.
	runsFromStart
)

func automationRhythm(schedule *config.Block) rhythm {
	// The provider refuses a longer one.
	const longestInterval = 100
	frequency, _ := schedule.Field("frequency").Text()
	if strings.EqualFold(frequency, "OneTime") {
		return rhythm{kind: runsOnce}
	}
	interval := 1.0
	if field := schedule.Field("interval"); !field.IsNull() {
		interval, _ = field.Number()
	}
	r := rhythm{kind: runsFromStart, zone: zoneOf(schedule.Field("timezone"))}
	if !(interval >= 1 && interval <= longestInterval) || r.zone == nil {
		return rhythm{}
	}
	lists := func(argument string) bool {
		length, _ := schedule.Field(argument).Len()
		return length > 0
	}
	occurs, _ := schedule.Has("monthly_occurrence")
	switch n, unit := time.Duration(interval), strings.ToLower(frequency); {
	case unit == "hour":
		r.stride = n * time.Hour
	case unit == "day":
		r.stride = n * oneDay
	case n == 1 && unit == "week" && lists("week_days"), n == 1 && unit == "month" && (lists("month_days") || occurs == config.Yes):
		// The days are named, so the start gives only the time of day.
		r.stride = oneDay
	case unit == "week":
		r.stride = n * oneWeek
	case unit == "month":
		r.months = int(interval)
	default:
		return rhythm{}
	}
	return r
}

// zoneOf returns nil for a zone that is not known.
func zoneOf(field config.Field) *time.Location {
	if field.IsNull() {
		return time.UTC
	}
	name, _ := field.Text()
	if name == "" || name == "Local" {
		return nil
	}
	zone, _ := time.LoadLocation(name)
	return zone
}

func autoscalingRhythm(schedule *config.Block) rhythm {
	recurrence := schedule.Field("recurrence")
	switch text, known := recurrence.Text(); {
	case text != "":
		return rhythm{kind: runsByCron}
	case known || recurrence.IsNull():
		return rhythm{kind: runsOnce}
	}
	return rhythm{}
}

// schedulerRhythm gives a rate the zone UTC, since its day has 24 hours also when the clocks change.
func schedulerRhythm(schedule *config.Block) rhythm {
	expression, _ := schedule.Field("schedule_expression").Text()
	if strings.HasPrefix(expression, "cron(") {
		return rhythm{kind: runsByCron}
	}
	var (
		count uint16
		unit  string
	)
	if _, err := fmt.Sscanf(strings.TrimSuffix(expression, ")"), "rate(%d %s", &count, &unit); err != nil {
		return rhythm{}
	}
	stride := time.Duration(count) * map[string]time.Duration{"minute": time.Minute, "hour": time.Hour, "day": oneDay}[strings.TrimSuffix(unit, "s")]
	if stride == 0 {
		return rhythm{}
	}
	return rhythm{kind: runsFromStart, stride: stride, zone: time.UTC}
}

// repeatsEvery reports whether the runs are the same in each period of some length.
func (r rhythm) repeatsEvery(period time.Duration) bool { return r.stride > 0 && period%r.stride == 0 }

// keepsOffset reports whether a start with the old one's offset from UTC falls on the rhythm in every season.
func (r rhythm) keepsOffset(start, now time.Time) bool {
	const weeksAhead = 2 * 53
	_, old := start.In(r.zone).Zone()
	for weeks := range time.Duration(weeksAhead) {
		_, offset := now.Add(weeks * oneWeek).In(r.zone).Zone()
		if shift := time.Duration(offset-old) * time.Second; shift != 0 && !r.repeatsEvery(shift) {
			return false
		}
	}
	return true
}

// startAfter returns the first start after a limit that gives the same runs as an earlier one.
func (r rhythm) startAfter(start, limit time.Time) (time.Time, bool) {
	start = start.In(r.zone)
	var (
		steps int64
		moved func(steps int64) time.Time
	)
	// Seconds reach further than a Duration, and each count of steps starts just short of the limit.
	switch stride := int64(r.stride / time.Second); {
	case r.months > 0:
		steps = int64(max(0, limit.Year()-start.Year()-1) * 12 / r.months)
		moved = func(steps int64) time.Time { return start.AddDate(0, int(steps)*r.months, 0) }
	case r.stride%oneDay == 0:
		steps = max(0, (limit.Unix()-start.Unix())/stride-1)
		moved = func(steps int64) time.Time { return start.AddDate(0, 0, int(steps)*int(r.stride/oneDay)) }
	default:
		steps = (limit.Unix() - start.Unix()) / stride
		moved = func(steps int64) time.Time { return time.Unix(start.Unix()+steps*stride, 0).In(r.zone) }
	}
	// A month may lack the day, and a day on which the clocks change may lack the hour. February 29 can take years to come back.
	const mostTries = 100
	for range mostTries {
		next := moved(steps)
		if next.After(limit) && (r.months == 0 || next.Day() == start.Day()) && (r.stride%oneDay != 0 || next.Hour() == start.Hour()) {
			return next, true
		}
		steps++
	}
	return time.Time{}, false
}
