package row

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/rhythm"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// PastStart is the start of a schedule, which has to lie ahead when the schedule is created.
//
//	resource "aws_autoscaling_schedule" "mornings" {
//	  start_time = "2021-03-01T07:00:00Z" # refused in a new environment
//	}
type PastStart struct {
	lint.Pitfall
	When when.Condition
	// End is the argument that ends the schedule.
	End string `reads:"own"`
	// Rhythm tells when the schedule runs, from the arguments in Reads.
	Rhythm func(schedule *config.Block) rhythm.Rhythm
	Reads  []string `reads:"own"`
	// Computed is set where a start that is left out keeps the value that the state has.
	Computed bool
}

// Window is a limit on a maintenance or backup window. A row has either Least or Backup.
//
//	resource "aws_db_instance" "shop" {
//	  backup_window = "03:00-03:10" # shorter than 30 minutes
//	}
type Window struct {
	lint.Pitfall
	// Least is the shortest window that the API takes, in minutes.
	Least int
	// Backup is the argument with the daily window that this one must not overlap.
	Backup string `reads:"own"`
	When   when.Condition
}

// ImpureCall is a function that gives a new value in every run, so that any argument that it reaches changes.
//
//	resource "aws_s3_bucket" "logs" {
//	  tags = { Created = timestamp() }
//	}
type ImpureCall struct {
	lint.Pitfall
	Function string
	// Instead says, for the advice, what gives a value that lasts.
	Instead string
}

// ImpureArgument is an argument of which more is known than that an ImpureCall makes it change.
//
//	resource "aws_db_instance" "shop" {
//	  final_snapshot_identifier = "shop-${uuid()}" # only the first value matters
//	}
type ImpureArgument struct {
	lint.Pitfall
	Ignore Ignoring
}
