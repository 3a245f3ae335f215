package syntax

import "testing"

func TestProvidersAreNamedBySourceAddress(t *testing.T) {
	for source, want := range map[string]string{
		"aws":                                       "aws",
		"HashiCorp/AWS":                             "aws",
		"registry.terraform.io/hashicorp/aws":       "aws",
		"registry.opentofu.org/hashicorp/aws":       "aws",
		"registry.opentofu.org/opentofu/aws":        "aws",
		"registry.terraform.io/-/aws":               "aws",
		"terraform.io/builtin/terraform":            "terraform",
		"PagerDuty/pagerduty":                       "pagerduty",
		"registry.opentofu.org/pagerduty/pagerduty": "pagerduty",
		"acme/aws":                                  "acme/aws",
		"registry.opentofu.org/acme/aws":            "acme/aws",
		"tf.example.com/hashicorp/aws":              "tf.example.com/hashicorp/aws",
	} {
		if got := ProviderAt(source); got != want {
			t.Errorf("%s is taken for %s, not %s", source, got, want)
		}
	}
}
