package syntax

import "testing"

func TestProvidersAreNamedBySourceAddress(t *testing.T) {
	for source, want := range map[string]string{
		"aws":           "aws",
		"HashiCorp/AWS": "aws",
		"registry.terraform.example/hashicorp/aws":      "aws",
		"registry.opentofu.example/hashicorp/aws":       "aws",
		"registry.opentofu.example/opentofu/aws":        "aws",
		"registry.terraform.example/-/aws":              "aws",
		"terraform.io/builtin/terraform":                "terraform",
		"PagerDuty/pagerduty":                           "pagerduty/pagerduty",
		"registry.opentofu.example/pagerduty/pagerduty": "pagerduty/pagerduty",
		"acme/aws":                           "acme/aws",
		"registry.opentofu.example/acme/aws": "acme/aws",
		"tf.example.com/hashicorp/aws":       "aws",
	} {
		if got := ProviderAt(source); got != want {
			t.Errorf("%s is taken for %s, not %s", source, got, want)
		}
	}
}
