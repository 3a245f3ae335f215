package google

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var redis = row.Set{
	Rewritten: []row.Rewritten{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"google_redis_instance"}, Path: "reserved_ip_range", Fault: "the name of an allocated range",
				Effect: lint.Replaced, Fixed: "4.58.0", Evidence: Repo.Commit("b85e44bbe8"),
			},
			Value:  when.Any(when.Matches(`^[a-z][-a-z0-9]*$`), when.RefersTo("google_compute_global_address", "name")),
			Reason: "is read back as the CIDR block taken from that range",
			Advice: "add reserved_ip_range to ignore_changes",
		},
	},
}
