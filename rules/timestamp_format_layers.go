package rules

import (
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database.

	"github.com/tflint-converge/tflint-ruleset-converge/internal/catalog/pagerduty"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/remedy"
)

func checkLayerTimestamps(pass *lint.Pass) {
	zones := map[string]*time.Location{}
	for i := range pagerduty.LayerTimestamps {
		r := &pagerduty.LayerTimestamps[i]
		for field := range fieldsAt(pass, r, nil, nil) {
			text, _ := field.Text()
			parsed, err := time.Parse(time.RFC3339, text)
			if err != nil || parsed.Nanosecond() != 0 {
				continue
			}
			timeZone := field.Block.Instance.Field("time_zone")
			name, _ := timeZone.Text()
			if _, loaded := zones[name]; !loaded && name != "" && name != "Local" {
				zones[name], _ = time.LoadLocation(name)
			}
			if zones[name] != nil {
				parsed = parsed.In(zones[name])
			}
			switch stored := parsed.Format(time.RFC3339); {
			case stored == text || (zones[name] == nil && !strings.Contains(text, ".")):
			case field.Name != "rotation_virtual_start" && parsed.Before(pass.Now):
				// A past start or end does not come back in any spelling, which converge_past_date reports.
				pass.Tolerate(fix.Respell(field, stored))
			default:
				reason, advice := remedy.Respelling(field, stored)
				pass.Report(lint.Finding{
					Pitfall: r, Place: lint.Literal(field), Causes: []*config.Value{timeZone.Value}, Fix: fix.Respell(field, stored),
					Message: explain(written(field), reason, r.Effect, field.Block.Instance, advice),
				})
			}
		}
	}
}
