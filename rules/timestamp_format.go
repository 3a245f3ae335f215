package rules

import (
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database.

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/fix"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

var timestampFormat = &lint.Rule{
	Name:    "converge_timestamp_format",
	Summary: "A timestamp whose fraction or offset is read back differently",
	Rows:    append(lint.Rows(timestamps), lint.Rows(layerTimestamps)...),
	Check: func(pass *lint.Pass) {
		checkRewrites(timestamps)(pass)
		checkLayerTimestamps(pass)
	},
}

var (
	keyVaultSecret = []string{"azurerm_key_vault_secret"}
	keyVaultKey    = []string{"azurerm_key_vault_key"}
	managedHSMKey  = []string{"azurerm_key_vault_managed_hardware_security_module_key"}
)

const (
	keyVaultReport = azurermRepo + "issues/27922"
	keyVaultSource = azurermRepo + "blob/v5.2.0/internal/services/keyvault/key_vault_key_resource.go#L634"
)

var timestamps = []rewrite{
	inUTC(slices.Concat(keyVaultSecret, managedHSMKey), "expiration_date", keyVaultReport),
	inUTC(slices.Concat(keyVaultSecret, keyVaultKey, managedHSMKey), "not_before_date", keyVaultSource),
	keyExpiry(pitfall{Effect: lint.Diff, Fixed: "3.74.0", Continued: true, Evidence: keyVaultSource}),
	keyExpiry(pitfall{Effect: lint.Replaced, Introduced: "3.74.0", Fixed: "4.8.0", Continued: true, Evidence: azurermRepo + "pull/25000"}),
	keyExpiry(pitfall{Effect: lint.Diff, Introduced: "4.8.0", Evidence: keyVaultSource}),
	clusterDate("maintenance_window_auto_upgrade.start_date", writtenDate),
	clusterDate("maintenance_window_auto_upgrade.not_allowed.start", writtenDate),
	clusterDate("maintenance_window_auto_upgrade.not_allowed.end", writtenDate),
	clusterDate("maintenance_window_node_os.start_date", writtenDateAsInstant),
	clusterDate("maintenance_window_node_os.not_allowed.start", writtenDate),
	clusterDate("maintenance_window_node_os.not_allowed.end", writtenDate),
	maintenanceTime("recurring_window.start_time"),
	maintenanceTime("recurring_window.end_time"),
	maintenanceTime("maintenance_exclusion.start_time"),
	maintenanceTime("maintenance_exclusion.end_time"),
	{
		pitfall: pitfall{
			Types: []string{"google_secret_manager_secret"}, Path: "expire_time", Fault: "an offset or a zero fraction", Effect: lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/google/services/secretmanager/resource_secret_manager_secret.go",
		},
		Stored: googleTimestamp,
	},
	inUTC([]string{"aws_scheduler_schedule"}, "start_date", schedulerSource),
	inUTC([]string{"aws_scheduler_schedule"}, "end_date", schedulerSource),
}

const schedulerSource = awsRepo + "blob/00a35305dc1b297a6fcdecdfbba33f1e63c3da39/internal/service/scheduler/schedule.go"

func inUTC(types []string, path, evidence string) rewrite {
	return rewrite{
		pitfall: pitfall{Types: types, Path: path, Fault: "an offset or a fraction", Effect: lint.Diff, Evidence: evidence},
		Stored:  utcTimestamp,
	}
}

func keyExpiry(p pitfall) rewrite {
	row := inUTC(keyVaultKey, "expiration_date", "")
	p.Types, p.Path, p.Fault = row.Types, row.Path, row.Fault
	row.pitfall = p
	return row
}

func clusterDate(path string, stored func(string) string) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"azurerm_kubernetes_cluster"}, Path: path, Fault: "not midnight UTC", Effect: lint.Diff,
			Evidence: azurermRepo + "blob/v5.2.0/internal/services/containers/kubernetes_cluster_resource.go#L4461",
		},
		Stored: stored,
	}
}

func maintenanceTime(path string) rewrite {
	return rewrite{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"}, Path: "maintenance_policy." + path, Fault: "an offset or a zero fraction", Effect: lint.Diff,
			Evidence: googleRepo + "blob/v7.45.0/website/docs/r/container_cluster.html.markdown?plain=1#L862",
		},
		Stored: googleTimestamp,
	}
}

// instant leaves text that is no timestamp to the provider's validator.
func instant(stored func(time.Time) string) func(string) string {
	return func(written string) string {
		parsed, err := time.Parse(time.RFC3339, written)
		if err != nil {
			return written
		}
		return stored(parsed)
	}
}

// utcTimestamp is in UTC, without a fraction.
var utcTimestamp = instant(func(t time.Time) string { return t.UTC().Format(time.RFC3339) })

// googleTimestamp is in UTC, with as many groups of three digits as its fraction needs.
var googleTimestamp = instant(func(t time.Time) string {
	fraction := ".000000000"
	for nanoseconds := t.Nanosecond(); len(fraction) > 1 && nanoseconds%1000 == 0; nanoseconds /= 1000 {
		fraction = fraction[:len(fraction)-3]
	}
	return t.UTC().Format("2006-01-02T15:04:05" + strings.TrimSuffix(fraction, ".") + "Z")
})

// writtenDate keeps the date as it is written, not as it is in UTC: that is all that the provider sends.
var writtenDate = instant(func(t time.Time) string { return t.Format(time.DateOnly) + "T00:00:00Z" })

// writtenDateAsInstant is writtenDate where the provider takes equal instants for the same. It tries to in not_allowed too,
// but that is a set, whose members are told apart by their text.
func writtenDateAsInstant(written string) string {
	stored := writtenDate(written)
	a, _ := time.Parse(time.RFC3339, written)
	if b, _ := time.Parse(time.RFC3339, stored); a.Equal(b) {
		return written
	}
	return stored
}

var layerTimestamps = []pitfall{layerTimestamp("start"), layerTimestamp("rotation_virtual_start"), layerTimestamp("end")}

func layerTimestamp(argument string) pitfall {
	return pitfall{
		Types: []string{"pagerduty_schedule"}, Path: "layer." + argument, Fault: "a zero fraction, or an offset other than that of `time_zone`",
		Effect: lint.Diff, Fixed: "1.9.6", NoticeIfUndecided: true, FixSuitsAllReleases: true, Evidence: pagerdutyRepo + "issues/168",
	}
}

func checkLayerTimestamps(pass *lint.Pass) {
	zones := map[string]*time.Location{}
	for i := range layerTimestamps {
		row := &layerTimestamps[i]
		for field := range fieldsAt(pass, row, nil, nil) {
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
				reason, advice := respelling(field, stored)
				pass.Report(lint.Finding{
					Pitfall: row, Place: lint.Literal(field), Causes: []*config.Value{timeZone.Value}, Fix: fix.Respell(field, stored),
					Message: explain(written(field), reason, row.Effect, field.Block.Instance, advice),
				})
			}
		}
	}
}
