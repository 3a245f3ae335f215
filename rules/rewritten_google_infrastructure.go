package rules

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var rewrittenGoogleInfrastructure = []rewrite{
	{
		pitfall: pitfall{
			Types: []string{"google_compute_disk"}, Path: "type", Fault: "a path for the type's name",
			Effect: lint.Replaced, Fixed: "5.30.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/7e7ceec867",
		},
		Stored: lastSegment,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_firewall"},
			Path:  "destination_ranges", Fault: "an IPv6 range that is not in its shortest form",
			Effect: lint.Diff, Evidence: googleRepo + "issues/23169",
		},
		Part:   when.Part{when.Each},
		Stored: shortIPv6,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_firewall"}, Path: "source_ranges", Fault: "an IPv6 range that is not in its shortest form",
			Effect: lint.Diff, Fixed: "7.17.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/1e940c8ca5",
		},
		Part:   when.Part{when.Each, when.Where(hasPrefixLength)},
		Stored: shortIPv6,
	},
	{
		// The hash that tells the members of this set apart from 7.17.0 on takes anything but a range as text.
		pitfall: pitfall{
			Types: []string{"google_compute_firewall"}, Path: "source_ranges", Fault: "a single IPv6 address that is not in its shortest form",
			Effect: lint.Diff, Evidence: googleRepo + "commit/1e940c8ca5",
		},
		Part:   when.Part{when.Each, when.Where(when.Not(hasPrefixLength))},
		Stored: shortIPv6,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_instance"}, Path: "machine_type", Fault: "a path for the type's name",
			Effect: lint.Diff, Fixed: "5.30.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/7e7ceec867",
		},
		Stored: lastSegment,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_interconnect"}, Path: "interconnect_type", Fault: "DEDICATED",
			Effect: lint.Replaced, Introduced: "5.30.0", Fixed: "5.39.0", Evidence: googleRepo + "commit/5f63f0c866",
		},
		Stored: spelt(map[string]string{"DEDICATED": "IT_PRIVATE"}),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_compute_network"}, Path: "network_profile", Fault: "a partial URL",
			Effect: lint.Replaced, Introduced: "6.19.0", Fixed: "6.39.0", Evidence: googleRepo + "commit/89361f3b9f",
		},
		Value:  when.Matches(`^projects/`),
		Reason: "is read back as a full URL",
		Advice: "write the URL that the plan shows",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_aws_node_pool"}, Path: "config.root_volume.volume_type", Fault: "lower case",
			Effect: lint.Diff, Introduced: "4.16.0", Fixed: "4.79.0", FixSuitsAllReleases: true, Evidence: googleRepo + "commit/89f495f446",
		},
		Stored: casedAs("GP2", "GP3"),
	},
	{
		pitfall: pitfall{
			Types: []string{"google_container_cluster"},
			Path:  "private_cluster_config.enable_private_endpoint", Fault: "false while the IP endpoints are off",
			Effect: lint.Diff, Introduced: "6.27.0", Fixed: "7.46.0", Evidence: googleRepo + "commit/eea306e0a1",
		},
		When:   when.Equals("control_plane_endpoints_config.ip_endpoints_config.enabled", "false"),
		Value:  when.OneOf("false"),
		Reason: "is read back as true while the IP endpoints are off",
		Advice: "write true",
	},
	{
		pitfall: pitfall{
			Types: []string{"google_dns_record_set"}, Path: "rrdatas", Fault: "TXT data with spaces and no quotes",
			Effect: lint.Diff, Evidence: googleRepo + "issues/5497",
		},
		Part:   when.Part{when.Each},
		When:   when.Equals("type", "TXT"),
		Value:  when.Matches(`^[^"]*[^"\s] +[^"\s][^"]*$`),
		Reason: "is split at its spaces and read back as several quoted strings",
		Advice: `put \" at both ends of the text`,
	},
	{
		pitfall: pitfall{
			Types: []string{"google_network_connectivity_regional_endpoint"}, Path: "address", Fault: "an address resource's URI",
			Effect: lint.Replaced, Introduced: "5.29.0", Fixed: "7.38.0", Evidence: googleRepo + "commit/fe48d6cf92",
		},
		Value:  when.Any(when.Matches(`/addresses/`), when.RefersTo("google_compute_address", "id", "self_link")),
		Reason: "is read back as the IP address",
		Advice: "write the IP address",
	},
}

var hasPrefixLength = when.Matches(`/`)
