package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var missingGooglePlatform = []gap{
	{
		pitfall: pitfall{
			Types: []string{"google_gemini_logging_setting_binding", "google_gemini_release_channel_setting_binding"},
			Path:  "product", Fault: "left out",
			Effect: lint.Diff, Introduced: "6.22.0", Fixed: "6.37.0", Evidence: googleRepo + "commit/bd2408b611",
		},
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "authorized_domains", Fault: "left out",
			Effect: lint.Diff, Introduced: "4.77.0", Fixed: "4.81.0", Evidence: googleRepo + "commit/1b78ac2772",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "blocking_functions.forward_inbound_credentials", Fault: "left out",
			Effect: lint.Diff, Introduced: "6.31.0", Evidence: googleRepo + "commit/45e43318a2",
		},
		Write:  "forward_inbound_credentials {\n  id_token = false\n}",
		Reason: "is left out and the provider always reads it back",
		Add:    safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "multi_tenant", Fault: "left out",
			Effect: lint.Diff, Introduced: "5.17.0", Fixed: "7.30.0", Evidence: googleRepo + "commit/1f594d7d88",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "sign_in.email", Fault: "left out",
			Effect: lint.Diff, Introduced: "6.12.0", Evidence: googleRepo + "commit/9a5cc3a280",
		},
		Write:  "email {\n  enabled = false\n}",
		Reason: "is left out and the provider always reads it back",
		Add:    safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "sign_in.phone_number", Fault: "left out",
			Effect: lint.Diff, Introduced: "6.12.0", Evidence: googleRepo + "commit/9a5cc3a280",
		},
		Write:  "phone_number {\n  enabled = false\n}",
		Reason: "is left out and the provider always reads it back",
		Add:    safeFix,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_identity_platform_config"}, Path: "sms_region_config", Fault: "left out",
			Effect: lint.Diff, Introduced: "5.1.0", Fixed: "5.36.0", Evidence: googleRepo + "commit/e0c3360734",
		},
		Ignore: IgnoreUnsafe,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_monitoring_uptime_check_config"}, Path: "monitored_resource.labels", Fault: "no project_id",
			Effect: lint.Replaced, Fixed: "5.31.0", Evidence: googleRepo + "commit/13b292f883",
		},
		Part:   when.Part{when.Entry("project_id")},
		Advice: "add project_id with the check's project",
	},
}
