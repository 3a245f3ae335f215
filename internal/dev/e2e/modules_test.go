package e2e

import (
	"fmt"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

const unpaddedMessage = `start_time "6:00" is read back as "06:00", so google_compute_resource_policy.backups changes on every plan; write "06:00"`

// weekly returns a module with the expression at line 9, column 24. An unpadded time there is a warning.
func weekly(startTime string) string {
	return fmt.Sprintf(`resource "google_compute_resource_policy" "backups" {
  name = "backups"

  snapshot_schedule_policy {
    schedule {
      weekly_schedule {
        day_of_weeks {
          day        = "MONDAY"
          start_time = %s
        }
      }
    }
  }
}
`, startTime)
}

// daily has a fault at line 8 that google 6.2.0 has fixed.
const daily = `resource "google_compute_resource_policy" "backups" {
  name = "backups"

  snapshot_schedule_policy {
    schedule {
      daily_schedule {
        days_in_cycle = 1
        start_time    = "6:00"
      }
    }
  }
}
`

// pastStart gets a notice at line 6.
const pastStart = `resource "azurerm_automation_schedule" "nightly" {
  name                    = "nightly"
  resource_group_name     = "rg-ops"
  automation_account_name = "ops-account"
  frequency               = "Day"
  start_time              = "2020-01-02T03:00:00Z"
}
`

// regionURL gets an error at line 3. Its fix is safe because the constraint allows only releases that have the fault.
const regionURL = `resource "google_compute_resource_policy" "placement" {
  name   = "placement"
  region = "https://www.googleapis.com/compute/v1/projects/demo/regions/us-east4"
}

terraform {
  required_providers {
    google = { source = "hashicorp/google", version = ">= 5.0.0" }
  }
}
`

// unnamedMember gets a warning at line 6 from a rule that only the preset "all" has.
const unnamedMember = `resource "azurerm_policy_set_definition" "guard" {
  name         = "guard"
  display_name = "Guard"
  policy_type  = "Custom"

  policy_definition_reference {
    policy_definition_id = "/providers/Microsoft.Authorization/policyDefinitions/11111111-1111-1111-1111-111111111111"
  }

  policy_definition_reference {
    policy_definition_id = "/providers/Microsoft.Authorization/policyDefinitions/22222222-2222-2222-2222-222222222222"
    reference_id         = "regions"
  }
}
`

var (
	everySeverity = harness.Files{"error.tf": regionURL, "notice.tf": pastStart, "warning.tf": weekly(`"6:00"`)}
	snapshots     = weekly("var.start") + "\nvariable \"start\" {\n  type = string\n}\n"
)

// The findings of everySeverity.
const (
	anError  = "error.tf:3 converge_rewritten_value"
	aNotice  = "notice.tf:6 converge_past_date"
	aWarning = "warning.tf:9 converge_unpadded_time"
)

// call returns a call of the snapshots module, with the time at line 3.
func call(source, start string) string {
	return fmt.Sprintf("module \"snapshots\" {\n  source = %q\n  start  = %q\n}\n", source, start)
}

func googleLock(version string) string {
	return fmt.Sprintf("provider \"registry.example/hashicorp/google\" {\n  version = %q\n}\n", version)
}

// manyRoots returns a repository whose roots share a module. One root misuses it, and it has a fault of its own.
func manyRoots() harness.Files {
	return harness.Files{
		"envs/dev/main.tf":            call("../../modules/snapshots", "06:00"),
		"envs/prod/main.tf":           call("../../modules/snapshots", "6:00"),
		"envs/test/main.tf":           call("../../modules/snapshots", "07:00"),
		"modules/snapshots/main.tf":   snapshots,
		"modules/snapshots/region.tf": regionURL,
	}
}

var manyRootsFindings = []string{"envs/prod/main.tf:3 converge_unpadded_time", "modules/snapshots/region.tf:3 converge_rewritten_value"}
