package rules

import (
	"cmp"
	"math/big"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var durationFormat = &lint.Rule{
	Name:    "converge_duration_format",
	Summary: "A duration that is not in seconds, where Google takes no other unit",
	Rows:    lint.Rows(durationsInSeconds),
	Check:   checkRewrites(durationsInSeconds),
}

var durationsInSeconds = []rewrite{
	duration(mayLastMonths, "google_alloydb_cluster", "automated_backup_policy.time_based_retention.retention_period",
		googleSource("alloydb", "alloydb_cluster")),
	duration(neverMonths, "google_alloydb_cluster", "automated_backup_policy.backup_window",
		googleSource("alloydb", "alloydb_cluster")),
	anyUnitFrom("6.17.0", duration(mayLastMonths, "google_artifact_registry_repository", "cleanup_policies.condition.older_than",
		googleRepo+"pull/20902")),
	anyUnitFrom("6.17.0", duration(mayLastMonths, "google_artifact_registry_repository", "cleanup_policies.condition.newer_than",
		googleRepo+"pull/20902")),
	duration(neverMonths, "google_cloud_run_v2_job", "template.template.timeout",
		googleRepo+"pull/18260"),
	duration(neverMonths, "google_cloud_run_v2_service", "template.timeout",
		googleRepo+"pull/18260"),
	duration(neverMonths, "google_cloud_scheduler_job", "attempt_deadline",
		googleSource("cloudscheduler", "cloud_scheduler_job")),
	duration(neverMonths, "google_cloud_scheduler_job", "retry_config.max_backoff_duration",
		googleSource("cloudscheduler", "cloud_scheduler_job")),
	duration(neverMonths, "google_cloud_scheduler_job", "retry_config.max_retry_duration",
		googleSource("cloudscheduler", "cloud_scheduler_job")),
	duration(neverMonths, "google_cloud_scheduler_job", "retry_config.min_backoff_duration",
		googleSource("cloudscheduler", "cloud_scheduler_job")),
	duration(neverMonths, "google_cloud_tasks_queue", "retry_config.max_backoff",
		googleSource("cloudtasks", "cloud_tasks_queue")),
	duration(neverMonths, "google_cloud_tasks_queue", "retry_config.max_retry_duration",
		googleSource("cloudtasks", "cloud_tasks_queue")),
	duration(neverMonths, "google_cloud_tasks_queue", "retry_config.min_backoff",
		googleSource("cloudtasks", "cloud_tasks_queue")),
	duration(neverMonths, "google_cloudbuild_trigger", "build.queue_ttl",
		googleSource("cloudbuild", "cloudbuild_trigger")),
	duration(neverMonths, "google_cloudbuild_trigger", "build.step.timeout",
		googleSource("cloudbuild", "cloudbuild_trigger")),
	duration(neverMonths, "google_cloudbuild_trigger", "build.timeout",
		googleSource("cloudbuild", "cloudbuild_trigger")),
	duration(mayLastMonths, "google_firestore_backup_schedule", "retention",
		googleSource("firestore", "firestore_backup_schedule")),
	duration(mayLastMonths, "google_kms_crypto_key", "destroy_scheduled_duration",
		googleSource("kms", "kms_crypto_key")),
	duration(neverMonths, "google_monitoring_alert_policy", "alert_strategy.auto_close",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_alert_policy", "alert_strategy.notification_rate_limit.period",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_alert_policy", "conditions.condition_absent.aggregations.alignment_period",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_alert_policy", "conditions.condition_absent.duration",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_alert_policy", "conditions.condition_threshold.aggregations.alignment_period",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_alert_policy", "conditions.condition_threshold.duration",
		googleSource("monitoring", "monitoring_alert_policy")),
	duration(neverMonths, "google_monitoring_uptime_check_config", "period",
		googleSource("monitoring", "monitoring_uptime_check_config")),
	duration(neverMonths, "google_monitoring_uptime_check_config", "timeout",
		googleSource("monitoring", "monitoring_uptime_check_config")),
	duration(mayLastMonths, "google_privateca_certificate_authority", "lifetime",
		googleSource("privateca", "privateca_certificate_authority")),
	duration(mayLastMonths, "google_pubsub_subscription", "expiration_policy.ttl",
		pubsubDurationReport),
	duration(mayLastMonths, "google_pubsub_subscription", "message_retention_duration",
		pubsubDurationReport),
	duration(neverMonths, "google_pubsub_subscription", "retry_policy.maximum_backoff",
		pubsubDurationReport),
	duration(neverMonths, "google_pubsub_subscription", "retry_policy.minimum_backoff",
		pubsubDurationReport),
	duration(mayLastMonths, "google_pubsub_topic", "message_retention_duration",
		"https://github.com/GoogleCloudPlatform/magic-modules/pull/9400"),
	duration(mayLastMonths, "google_secret_manager_secret", "rotation.rotation_period",
		googleSource("secretmanager", "secret_manager_secret")),
	duration(mayLastMonths, "google_secret_manager_secret", "ttl",
		googleSource("secretmanager", "secret_manager_secret")),
	duration(mayLastMonths, "google_spanner_backup_schedule", "retention_duration",
		googleSource("spanner", "spanner_backup_schedule")),
	duration(mayLastMonths, "google_storage_transfer_job", "schedule.repeat_interval",
		googleSource("storagetransfer", "storage_transfer_job")),
	duration(mayLastMonths, "google_storage_transfer_job", "transfer_spec.object_conditions.max_time_elapsed_since_last_modification",
		googleSource("storagetransfer", "storage_transfer_job")),
	duration(mayLastMonths, "google_storage_transfer_job", "transfer_spec.object_conditions.min_time_elapsed_since_last_modification",
		googleSource("storagetransfer", "storage_transfer_job")),
	duration(neverMonths, "google_workstations_workstation_config", "idle_timeout",
		googleSource("workstations", "workstations_workstation_config")),
	duration(neverMonths, "google_workstations_workstation_config", "running_timeout",
		googleSource("workstations", "workstations_workstation_config")),
}

const pubsubDurationReport = "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1770"

func googleSource(service, resource string) string {
	return googleRepo + "blob/v7.45.0/google/services/" + service + "/resource_" + resource + ".go"
}

// span is how long the durations of an argument are meant to be, which decides how a text can be read.
type span int

const (
	// mayLastMonths is a retention, a lifetime or an interval, and anything in doubt. There "6m" has two readings.
	mayLastMonths span = iota
	// neverMonths is a timeout, a back-off or the like, where "5m" can only be minutes.
	neverMonths
)

// duration is an argument that the provider sends as it is written, to a field of the type google.protobuf.Duration.
func duration(s span, resourceType, path, evidence string) rewrite {
	fault := map[span]string{mayLastMonths: "not in seconds; `m` may be months", neverMonths: "not in seconds"}[s]
	return rewrite{
		pitfall: pitfall{Types: []string{resourceType}, Path: path, Fault: fault, Effect: lint.ApplyFails, Evidence: evidence},
		Stored:  inSeconds, Reason: `is not a number of seconds followed by "s", the only form that Google takes`, Advise: s.advise, Fix: s.fix,
	}
}

// anyUnitFrom ends a row at a release that converts other units, and still takes seconds.
func anyUnitFrom(release string, inSeconds rewrite) rewrite {
	inSeconds.Fixed, inSeconds.FixSuitsAllReleases = release, true
	return inSeconds
}

// doubt is a text that may mean another unit than the one that inSeconds takes it for.
type doubt struct {
	unit, otherUnit string
	// other is the text in seconds if it means the other unit.
	other string
}

// monthsOrMinutes leaves out an "m" that follows hours or days, or that seconds follow.
var monthsOrMinutes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\d.]+)m([\d.]+h.*)?$`) })

func (s span) doubtAbout(written string) (doubt, bool) {
	var d doubt
	switch months := monthsOrMinutes().FindStringSubmatch(written); {
	case isDecimal(written) && s == neverMonths:
		d = doubt{"seconds", "minutes", secondsOf(written, time.Minute, "")}
	case isDecimal(written):
		d = doubt{"seconds", "days", secondsOf(written, day, "")}
	case months != nil && s != neverMonths:
		d = doubt{"minutes", "months of 30 days", secondsOf(months[1], 30*day, months[2])}
	}
	// Zero is the same in any unit.
	return d, d.other != "" && d.other != inSeconds(written)
}

func (s span) advise(field config.Field, stored string) string {
	written, _ := field.Text()
	switch d, inDoubt := s.doubtAbout(written); {
	case mayBeTyped(field):
		return "if it counts seconds, " + converting(`"${VALUE}s"`)(field, stored)
	case !field.MayQuote(stored):
		return "write it in that form"
	case inDoubt:
		return write(field, stored) + " if it means " + d.unit + ", or " + field.Quote(d.other) + " if it means " + d.otherUnit
	}
	return write(field, stored)
}

// fix takes a bare number for seconds, which is likely. Between minutes and months it does not
// choose: the wrong choice lets the apply succeed, and data expire within the hour.
func (s span) fix(field config.Field, stored string) fix.Fix {
	written, _ := field.Text()
	_, inDoubt := s.doubtAbout(written)
	if inDoubt && !isDecimal(written) {
		return fix.Fix{}
	}
	return respell(field, stored).UnsafeIf(inDoubt)
}

const day = 24 * time.Hour

func isDecimal(text string) bool {
	return strings.Trim(text, ".") != "" && strings.Trim(text, "0123456789.") == "" && strings.Count(text, ".") <= 1
}

// inSeconds spells a duration such as "1h30m", "7d" or "10" in seconds. Other text stays as it is.
func inSeconds(written string) string {
	var seconds string
	switch days, rest, hasDays := strings.Cut(written, "d"); {
	case strings.HasSuffix(written, "s") && isDecimal(written[:len(written)-1]):
		return written
	case isDecimal(written):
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
	if err != nil || !isDecimal(count) {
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
