package mock

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"time"
)

// RefusePastStarts stands before the Auto Scaling and EventBridge Scheduler of another mock.
// It refuses a scheduled action whose start is past, and a schedule whose start is more than five minutes past.
func RefusePastStarts(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		switch {
		case actionStartsInThePast(sent):
			http.Error(w, "<ErrorResponse><Error><Code>ValidationError</Code><Message>Given start time is in the past</Message></Error></ErrorResponse>",
				http.StatusBadRequest)
		case scheduleStartsInThePast(sent):
			w.Header().Set("X-Amzn-Errortype", "ValidationException")
			http.Error(w, `{"Message": "The StartDate you specify cannot be earlier than 5 minutes ago."}`, http.StatusBadRequest)
		default:
			r.Body = io.NopCloser(bytes.NewReader(sent))
			next.ServeHTTP(w, r)
		}
	})
}

func actionStartsInThePast(body []byte) bool {
	form, _ := url.ParseQuery(string(body))
	start, err := time.Parse(time.RFC3339, form.Get("StartTime"))
	return form.Get("Action") == "PutScheduledUpdateGroupAction" && err == nil && start.Before(time.Now())
}

func scheduleStartsInThePast(body []byte) bool {
	var schedule struct{ StartDate *float64 }
	return json.Unmarshal(body, &schedule) == nil && schedule.StartDate != nil && time.Since(time.Unix(int64(*schedule.StartDate), 0)) > 5*time.Minute
}
