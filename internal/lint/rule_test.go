package lint

import "testing"

func TestWhatAFixNeedsOnlyNarrowsItsReleases(t *testing.T) {
	needs := map[string]string{"made_up": "3.50.0"}
	for _, c := range []struct {
		pitfall Pitfall
		want    string
	}{
		{Pitfall{Introduced: "2.0.0", Fixed: "5.0.0"}, ">= 2.0.0, < 5.0.0"},
		{Pitfall{Introduced: "2.0.0", Fixed: "5.0.0", FixSuitsAllReleases: true}, "all"},
		{Pitfall{FixNeeds: needs}, ">= 3.50.0"},
		{Pitfall{Introduced: "3.9.0", Fixed: "5.0.0", FixNeeds: needs}, ">= 3.50.0, < 5.0.0"},
		{Pitfall{Introduced: "4.0.0", FixNeeds: needs}, ">= 4.0.0"},
		{Pitfall{Introduced: "4.0.0", FixSuitsAllReleases: true, FixNeeds: needs}, ">= 3.50.0"},
		{Pitfall{FixNeeds: map[string]string{"another": "3.50.0"}}, "all"},
	} {
		if got := c.pitfall.FixVersions("made_up").String(); got != c.want {
			t.Errorf("%#v: got %s, want %s", c.pitfall, got, c.want)
		}
	}
}
