// Package row has a type for each kind of row. A row is data: the catalog fills it in, and a rule checks it.
//
// A row names another resource by its type, and by Via, the argument that points from one to the other.
// The provider's [config.Link] for a type says how an argument can point to it without a reference.
//
// The tag "reads" says where in the provider's schema a field's text has to be found. Package inspect explains its values.
package row

import (
	"reflect"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
)

// Set is all that is known of one service. It has a field for each rule that is made of rows.
type Set struct {
	// converge_rewritten_value, converge_duration_format, converge_timestamp_format and converge_unpadded_time
	Rewritten, Duration, Timestamp, UnpaddedTime []Rewritten
	// converge_dropped_value
	Dropped []Dropped
	// converge_missing_value
	Missing []Missing
	// converge_cloud_managed_attribute
	CloudManaged []CloudManaged
	// converge_inline_conflict and converge_attachment_drift
	InlineConflict, AttachmentDrift []SharedPart
	// converge_multiple_owners
	Owner []Owner
	// converge_lost_child
	LostChild []LostChild
	// converge_blocked_replacement
	InUse     []InUse
	FixedName []FixedName
	// converge_deferred_data_source
	Replacing []lint.Pitfall
	// converge_past_date
	PastStart []PastStart
	// converge_maintenance_window
	Window []Window
	// converge_impure_function
	ImpureArgument []ImpureArgument
	ImpureCall     []ImpureCall
}

// Provider is a provider with all its rows.
type Provider struct {
	config.Provider
	Services []Set
}

// Merge returns the rows of several sets, in their order. It goes over the fields by reflection, so that it cannot miss a new one.
func Merge(sets ...Set) Set {
	var merged Set
	for i, into := 0, reflect.ValueOf(&merged).Elem(); i < into.NumField(); i++ {
		rows := into.Field(i)
		for j := range sets {
			if more := reflect.ValueOf(&sets[j]).Elem().Field(i); more.Len() > 0 {
				rows.Set(reflect.AppendSlice(rows, more))
			}
		}
	}
	return merged
}
