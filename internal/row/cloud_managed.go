package row

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

// CloudManaged is an argument, or a block, that something other than its resource changes.
//
//	resource "aws_ecs_service" "web" {
//	  desired_count = 2 # an aws_appautoscaling_target moves it
//	}
type CloudManaged struct {
	lint.Pitfall
	// Value picks out the values that do not last. Without it, that is any but null.
	Value when.Test
	When  when.Condition
	// Paused is a setting that stops the movers for a while. The fix is safe only where no input can give that setting.
	Paused when.Condition
	// Movers are the resources that move the value. Without any, the cloud moves it by itself.
	Movers []Mover
	// Reason follows the value in the message, and the mover's address follows Reason.
	Reason string
	// Outcome takes the place of the effect's words in the message. It has a %s for the resource.
	Outcome string
	// Advice ends the message. By default it names the entries for ignore_changes.
	Advice string
	Ignore Ignoring
	// AlsoIgnore are further paths that need an entry in ignore_changes.
	AlsoIgnore []string `reads:"own"`
	// Rename is an argument that does the same job and does not move. The fix then renames the argument.
	Rename string `reads:"own"`
}

// Mover is a type of resource that moves a value of another.
type Mover struct {
	Type string `reads:"own type"`
	// Via is the mover's argument that points to the moved resource, or to the one in Through. Without it, the mover is the one in Through.
	Via string `reads:"own"`
	// Finds takes the place of Field.Targets where Via holds more than the resource's name or id.
	Finds func(via config.Field, parent string) []config.Target
	// Through is set where the two do not point to each other, but both to a third resource.
	Through *Through
	When    when.Condition
	// Acts is what the mover needs in order to do anything, and DrivenBy are the resources that set it going.
	// Where an input decides either, the mover does not own the value in every deployment.
	Acts     when.Condition
	DrivenBy []Driver
}

// Through is the argument by which a moved resource points to a third one, and the type of that one.
type Through struct {
	Via    string `reads:"parent"`
	Parent string `reads:"other type"`
}

// Driver is a type of resource that sets a mover going, such as a scaling policy.
type Driver struct {
	Type string `reads:"own type"`
	// Via is the driver's argument that points to the mover.
	Via string `reads:"own"`
	// MayNameIt is set where Via can be written without a reference, so that a driver without one may belong to any mover.
	MayNameIt bool
}
