package google

import "testing"

func TestGoogleSpellings(t *testing.T) {
	for _, c := range []struct {
		stored        func(string) string
		written, want string
	}{
		{paddedSecondsFraction, "0.1s", "0.100s"},
		{paddedSecondsFraction, "1.2345s", "1.234500s"},
		{paddedSecondsFraction, "10.0s", "10s"},
		{paddedSecondsFraction, "100s", "100s"},
		{paddedSecondsFraction, "1.5ms", "1.5ms"},
		{paddedSecondsFraction, "1.5h", "1.5h"},
		{withRootPath, "https://example.com:8443", "https://example.com:8443/"},
		{withRootPath, "https://example.com/run", "https://example.com/run"},
		{withRootPath, "https://example.com?job=1", "https://example.com?job=1"},
		{withLeadingSlash, "", ""},
		{withFinalNewline, "", ""},
		{bigQueryEmail, "Loader@example.iam.gserviceaccount.com", "Loader@example.iam.gserviceaccount.com"},
		{lowerPolicyTagLocation, "projects/p/locations/EU/taxonomies/1/policyTags/2", "projects/p/locations/eu/taxonomies/1/policyTags/2"},
		{lowerPolicyTagLocation, "EU", "EU"},
	} {
		if got := c.stored(c.written); got != c.want {
			t.Errorf("%q is stored as %q, want %q", c.written, got, c.want)
		}
	}
}
