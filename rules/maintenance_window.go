package rules

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var maintenanceWindow = &lint.Rule{
	Name:    "converge_maintenance_window",
	Summary: "An AWS maintenance or backup window that is too short, or that overlaps the other",
	Rows:    lint.Rows(windowRows),
	Check:   checkWindows,
}

// windowRow is a limit on a window. It has either Least or Backup.
type windowRow struct {
	pitfall
	// Least is the shortest window that AWS takes, in minutes.
	Least int
	// Backup is the daily window that this one must not overlap.
	Backup string
	When   when.Condition
}

const (
	rdsAPIModel = "https://github.com/boto/botocore/blob/1.43.11/botocore/data/rds/2014-10-31/service-2.json"
	daxAPIModel = "https://github.com/boto/botocore/blob/cd9207757d459bba9c524475b601e59f55760a3a/botocore/data/dax/2017-04-19/service-2.json"
)

var (
	databaseClusters = []string{"aws_rds_cluster", "aws_docdb_cluster", "aws_neptune_cluster", "aws_lightsail_database"}
	elastiCaches     = []string{"aws_elasticache_cluster", "aws_elasticache_replication_group"}
)

var windowRows = []windowRow{
	// Whether RDS minds the overlap when backups are off is not established.
	overlapping([]string{"aws_db_instance"}, "maintenance_window", "backup_window", awsRepo+"issues/49828",
		when.Unless(when.Equals("backup_retention_period", "0"))),
	overlapping(databaseClusters, "preferred_maintenance_window", "preferred_backup_window", rdsAPIModel, nil),
	overlapping(elastiCaches, "maintenance_window", "snapshot_window", "https://github.com/hashicorp/terraform/issues/17247", nil),
	shorterThan(30, []string{"aws_db_instance"}, "backup_window", rdsAPIModel),
	shorterThan(30, []string{"aws_db_instance"}, "maintenance_window", rdsAPIModel),
	shorterThan(30, databaseClusters, "preferred_backup_window", rdsAPIModel),
	shorterThan(30, slices.Concat(databaseClusters, []string{
		"aws_rds_cluster_instance", "aws_docdb_cluster_instance", "aws_neptune_cluster_instance", "aws_redshift_cluster", "aws_dms_replication_instance",
	}), "preferred_maintenance_window", rdsAPIModel),
	shorterThan(60, elastiCaches, "maintenance_window", elastiCacheGroupDocs),
	shorterThan(60, elastiCaches, "snapshot_window", elastiCacheGroupDocs),
	shorterThan(60, []string{"aws_dax_cluster", "aws_memorydb_cluster"}, "maintenance_window", daxAPIModel),
}

func overlapping(types []string, path, backup, evidence string, condition when.Condition) windowRow {
	return windowRow{
		pitfall: pitfall{Types: types, Path: path, Fault: "overlaps `" + backup + "`", Effect: lint.ApplyFails, Evidence: evidence},
		Backup:  backup, When: condition,
	}
}

func shorterThan(minutes int, types []string, path, evidence string) windowRow {
	return windowRow{
		pitfall: pitfall{Types: types, Path: path, Fault: fmt.Sprintf("under %d minutes", minutes), Effect: lint.ApplyFails, Evidence: evidence},
		Least:   minutes,
	}
}

func checkWindows(pass *lint.Pass) {
	for i := range windowRows {
		row := &windowRows[i]
		for field, causes := range fieldsAt(pass, &row.pitfall, nil, row.When) {
			w, ok := windowOf(field)
			if !ok {
				continue
			}
			if w.length < row.Least {
				pass.Report(lint.Finding{
					Pitfall: &row.pitfall, Place: lint.Literal(field), Causes: causes,
					Message: explain(written(field), "is shorter than AWS allows", row.Effect, field.Block.Instance, fmt.Sprintf("make it at least %d minutes", row.Least)),
				})
			}
			if row.Backup != "" {
				row.checkOverlap(pass, field, w, causes)
			}
		}
	}
}

func (r *windowRow) checkOverlap(pass *lint.Pass, maintenance config.Field, w window, causes []*config.Value) {
	for _, backup := range maintenance.Block.Field(r.Backup).Candidates() {
		daily, ok := windowOf(backup)
		if ok && w.overlapsDaily(daily) && config.Together(maintenance.Existence(), backup.Existence()) == config.Yes {
			pass.Report(lint.Finding{
				Pitfall: &r.pitfall, Place: lint.Argument(maintenance), With: []lint.Place{lint.Argument(backup)}, Causes: causes,
				Message: explain(written(maintenance), "overlaps the daily "+written(backup), r.Effect, maintenance.Block.Instance, "move one of them"),
			})
		}
	}
}

const (
	minutesPerDay  = 24 * 60
	minutesPerWeek = 7 * minutesPerDay
)

// window is a stretch of minutes that recurs each day or each week.
type window struct{ start, length int }

// windowOf reads "03:00-04:00" or "sun:03:00-sun:04:00". Either may wrap around.
func windowOf(field config.Field) (window, bool) {
	text, _ := field.Text()
	from, to, _ := strings.Cut(strings.ToLower(text), "-")
	start, period := minuteOf(from)
	end, samePeriod := minuteOf(to)
	if period == 0 || period != samePeriod {
		return window{}, false
	}
	return window{start, (end - start + period) % period}, true
}

// minuteOf returns the minute of the day or week, and how many minutes that has. For other text, that is 0.
func minuteOf(text string) (minute, period int) {
	period = minutesPerDay
	name, rest, _ := strings.Cut(text, ":")
	if day := slices.Index([]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}, name); day >= 0 {
		minute, period, text = day*minutesPerDay, minutesPerWeek, rest
	}
	clock, err := time.Parse("15:04", text)
	if err != nil {
		return 0, 0
	}
	return minute + clock.Hour()*60 + clock.Minute(), period
}

// overlapsDaily reports whether one window starts inside the other. Ends may touch.
func (w window) overlapsDaily(daily window) bool {
	ahead := ((daily.start-w.start)%minutesPerDay + minutesPerDay) % minutesPerDay
	return ahead < w.length || (minutesPerDay-ahead)%minutesPerDay < daily.length
}
