package mock

import (
	"fmt"
	"net/http"
	"slices"
	"time"
)

// PagerDuty is the schedules API, with room for one schedule.
type PagerDuty struct {
	schedule object
}

func (p *PagerDuty) answer(r request) (int, any) {
	switch r.Method {
	case http.MethodPost, http.MethodPut:
		schedule := at(r.object(), "schedule")
		if err := storeLayers(schedule); err != nil {
			return http.StatusBadRequest, failure(2001, "%v", err)
		}
		schedule["id"] = "PSCHED1"
		p.schedule = schedule
	case http.MethodDelete:
		p.schedule = nil
		return http.StatusNoContent, []byte{}
	}
	if p.schedule == nil {
		return http.StatusNotFound, failure(2100, "Not Found")
	}
	return http.StatusOK, object{"schedule": p.schedule}
}

// storeLayers rewrites the layers as PagerDuty does, and lists them last first, as the provider expects.
//
//   - A past start becomes now.
//   - Times come back in the schedule's zone, in whole seconds.
func storeLayers(schedule object) error {
	zone, err := time.LoadLocation(text(schedule, "time_zone"))
	if err != nil {
		return err
	}
	layers := each(schedule, "schedule_layers")
	for i, layer := range layers {
		layer["id"] = fmt.Sprintf("PLAYER%d", i)
		for _, key := range []string{"start", "end", "rotation_virtual_start"} {
			if text(layer, key) == "" {
				continue
			}
			instant, err := parseTime(text(layer, key))
			if err != nil {
				return err
			}
			if now := time.Now(); key == "start" && instant.Before(now) {
				instant = now
			}
			layer[key] = instant.In(zone).Format(time.RFC3339)
		}
	}
	slices.Reverse(layers)
	schedule["schedule_layers"] = layers
	return nil
}

// parseTime also reads Go's default layout, in which the provider sends rotation_virtual_start.
func parseTime(s string) (time.Time, error) {
	if instant, err := time.Parse("2006-01-02 15:04:05 -0700 MST", s); err == nil {
		return instant, nil
	}
	return time.Parse(time.RFC3339, s)
}
