package rhythm

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
)

// The first releases of Terraform that have what the expressions use.
const (
	ExpressionsSince = fix.ExpressionsSince
	rangeSince       = "0.12.2"
	TimecmpSince     = "1.3.0"
)

// startLead is twice the five minutes by which azurerm wants a start to lie ahead.
const startLead = 10 * time.Minute

// NextStart returns an expression that gives, whenever it is evaluated, a coming start with the same runs as an old one,
// and the first release of Terraform that takes it. Terraform cannot count the days between two dates,
// so there is none unless the runs are the same in every hour, day, week, month or year.
func NextStart(r Rhythm, start time.Time) (expression, since string) {
	// Every month has this day.
	const lastCommonDay = 28
	switch {
	case r.RepeatsEvery(time.Hour):
		ahead := time.Hour + startLead - time.Duration(start.UTC().Minute())*time.Minute
		return fmt.Sprintf(`"${formatdate("YYYY-MM-DD'T'hh", timeadd(timestamp(), "%.0fm"))}%s"`, ahead.Minutes(), start.UTC().Format(":04:05Z")), ExpressionsSince
	case r.RepeatsEvery(Day):
		return onDate(fmt.Sprintf(`timeadd(timestamp(), "%dh")`, hoursAhead(start)), timeOfDay(start)), ExpressionsSince
	case r.RepeatsEvery(Week):
		return onFirstDay(start, 7, start.Weekday().String(), fmt.Sprintf(`formatdate("EEEE", day) == "%s"`, start.Weekday())), rangeSince
	case r.Months == 1:
		return onFirstDay(start, 62, fmt.Sprintf("day %d of a month", start.Day()), fmt.Sprintf(`formatdate("D", day) == "%d"`, start.Day())), rangeSince
	case r.Months > 0 && 12%r.Months == 0 && start.Day() <= lastCommonDay:
		var dates []string
		for month := (int(start.Month())-1)%r.Months + 1; month <= 12; month += r.Months {
			dates = append(dates, fix.Quote(fmt.Sprintf("%.3s %d", time.Month(month), start.Day())))
		}
		return onFirstDay(start, 366, "of these dates", fmt.Sprintf(`contains([%s], formatdate("MMM D", day))`, strings.Join(dates, ", "))), rangeSince
	}
	return "", ""
}

func timeOfDay(start time.Time) string { return start.Format("15:04:05Z07:00") }

// onDate joins the date of a timestamp in UTC, given as HCL, to the text of a time of day.
func onDate(timestamp, clock string) string {
	return fmt.Sprintf(`"${formatdate("YYYY-MM-DD", %s)}T%s"`, timestamp, clock)
}

// hoursAhead returns how far to look ahead for the first date on which the start's time of day is still to come.
func hoursAhead(start time.Time) int {
	midnight := time.Date(start.Year(), start.Month(), start.Day(), 0, 0, 0, 0, time.UTC)
	return int(math.Ceil((Day + startLead - start.Sub(midnight)).Hours()))
}

// onFirstDay gives the start's time of day on the first of the coming days that passes a test.
func onFirstDay(start time.Time, days int, described, test string) string {
	return fmt.Sprintf(`[
# The next %s.
for day in [for n in range(%d) : timeadd(timestamp(), "${%d + 24 * n}h")] :
%s if %s
][0]`, described, days, hoursAhead(start), onDate("day", timeOfDay(start)), test)
}

// LaterStart is NextStart for a start that is given as HCL, of a schedule whose runs are the same every day.
// Two days ahead, every time of day is still to come at every offset. A start that lies further ahead stays as it is.
func LaterStart(given string) string {
	return fmt.Sprintf(`sort([
# The later of the given start and its time of day in two days.
%s,
%s,
])[1]`, given, onDate(`timeadd(timestamp(), "48h")`, fmt.Sprintf(`${split("T", %s)[1]}`, given)))
}

// StartUnlessPast gives a start that is given as HCL, or null once it has passed.
// Without timecmp, that takes a start in UTC, whose text sorts as its time does.
func StartUnlessPast(given string, hasTimecmp bool) string {
	if hasTimecmp {
		return fmt.Sprintf("timecmp(%s, timestamp()) > 0 ? %[1]s : null", given)
	}
	return fmt.Sprintf("sort([%s, timestamp()])[1] == %[1]s ? %[1]s : null", given)
}
