package rhythm

import (
	"fmt"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// oldStarts lie at both ends of the day, at the furthest offsets, and on days that not every month has.
var oldStarts = []string{
	"2021-03-01T07:00:00Z", "2020-02-29T00:00:00Z", "2021-01-31T23:59:30Z", "1999-12-28T00:05:00+14:00",
	"2021-05-12T23:55:00-12:00", "2021-08-03T05:45:00+05:30",
}

func parseTime(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// onLaterDays evaluates an expression every few days, at a time that wanders through the day, over two years with a leap day.
func onLaterDays(t *testing.T, expression string, days time.Duration, check func(now, start time.Time) bool) {
	t.Helper()
	expr, diags := hclsyntax.ParseExpression([]byte(expression), "", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatal(diags)
	}
	now := parseTime(t, "2027-01-01T00:00:00Z")
	scope := &hcl.EvalContext{Functions: map[string]function.Function{
		"formatdate": stdlib.FormatDateFunc, "timeadd": stdlib.TimeAddFunc, "range": stdlib.RangeFunc,
		"contains": stdlib.ContainsFunc, "sort": stdlib.SortFunc, "split": stdlib.SplitFunc,
		"timestamp": function.New(&function.Spec{
			Type: function.StaticReturnType(cty.String),
			Impl: func([]cty.Value, cty.Type) (cty.Value, error) { return cty.StringVal(now.Format(time.RFC3339)), nil },
		}),
	}}
	for ; now.Year() < 2029; now = now.Add(days*Day + 37*time.Minute) {
		value, diags := expr.Value(scope)
		if diags.HasErrors() {
			t.Fatalf("%s at %s: %v", expression, now, diags)
		}
		if start := parseTime(t, value.AsString()); start.Sub(now) < startLead || !check(now, start) {
			t.Fatalf("%s gives %s at %s", expression, start, now)
		}
	}
}

func TestNextStartLiesAheadOnTheOldRhythm(t *testing.T) {
	for _, text := range oldStarts {
		old := parseTime(t, text)
		for stride, longestWait := range map[time.Duration]time.Duration{
			5 * time.Minute: time.Hour, time.Hour: time.Hour, 6 * time.Hour: Day, Day: Day, 7 * time.Hour: Week, Week: Week,
		} {
			expression, _ := NextStart(Rhythm{Stride: stride}, old)
			onLaterDays(t, expression, 8, func(now, start time.Time) bool {
				return start.Sub(old)%stride == 0 && start.Sub(now) < longestWait+time.Hour+startLead
			})
		}
		for _, months := range []int{1, 3, 12} {
			expression, _ := NextStart(Rhythm{Months: months}, old)
			if months > 1 && old.Day() > 28 {
				if expression != "" {
					t.Errorf("every %d months from %s may miss its day: %s", months, text, expression)
				}
				continue
			}
			onLaterDays(t, expression, 59, func(_, start time.Time) bool {
				return start.Format("02T15:04:05Z07:00") == text[8:] && int(start.Month()-old.Month())%months == 0
			})
		}
	}
}

func TestLaterStartMovesOnlyAPastStart(t *testing.T) {
	for _, text := range oldStarts {
		onLaterDays(t, LaterStart(fmt.Sprintf("%q", text)), 8, func(now, start time.Time) bool {
			return start.Sub(parseTime(t, text))%Day == 0 && start.Sub(now) < 4*Day
		})
	}
	const future = "2099-03-01T07:00:00+01:00"
	onLaterDays(t, LaterStart(fmt.Sprintf("%q", future)), 59, func(_, start time.Time) bool { return start.Equal(parseTime(t, future)) })
}

func TestStartAfter(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	limit := parseTime(t, "2026-03-28T12:00:00Z")
	for _, test := range []struct {
		rhythm      Rhythm
		start, want string
	}{
		{Rhythm{Stride: Day, Zone: berlin}, "2021-01-04T08:00:00Z", "2026-03-29T09:00:00+02:00"},
		{Rhythm{Stride: Day, Zone: berlin}, "2021-01-04T02:30:00+01:00", "2026-03-30T02:30:00+02:00"},
		{Rhythm{Stride: 2 * Day, Zone: time.UTC}, "2026-03-26T12:00:00Z", "2026-03-30T12:00:00Z"},
		{Rhythm{Stride: time.Minute, Zone: time.UTC}, "0001-01-01T00:00:30Z", "2026-03-28T12:00:30Z"},
		{Rhythm{Months: 2, Zone: time.UTC}, "2021-08-31T07:00:00Z", "2026-08-31T07:00:00Z"},
		{Rhythm{Months: 12, Zone: time.UTC}, "2020-02-29T07:00:00Z", "2028-02-29T07:00:00Z"},
	} {
		if got, _ := test.rhythm.StartAfter(parseTime(t, test.start), limit); got.Format(time.RFC3339) != test.want {
			t.Errorf("%+v from %s: got %s, want %s", test.rhythm, test.start, got, test.want)
		}
	}
}
