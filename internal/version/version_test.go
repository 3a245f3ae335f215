package version

import (
	"strings"
	"testing"

	"github.com/apparentlymart/go-versions/versions"
)

func TestJudgeConstraints(t *testing.T) {
	old, middle := Range{Fixed: "3.109.0"}, Range{Introduced: "3.74.0", Fixed: "4.8.0"}
	for _, c := range []struct {
		constraints string
		affected    Range
		want        Verdict
	}{
		{"", Range{}, Inside},
		{"", old, NewestOutside},
		{"", Range{Introduced: "5.0.0"}, NewestInside},
		{"3.108.0", old, Inside},
		{"= 3.109.0", old, Outside},
		{"< 3.109.0", old, Inside},
		{"<= 3.109.0", old, NewestOutside},
		{"<= 3.109.0, != 3.109.0", old, Inside},
		{"> 3.108.0", old, NewestOutside},
		{">= 3.109.0", old, Outside},
		{"~> 3.108.0", old, Inside},
		{"~> 3.108", old, NewestOutside},
		{"~> 2", old, Inside},
		{"~>2.99", old, Inside},
		{"3.109.0-beta1", old, Outside},
		{"~> 3.0", middle, NewestInside},
		{"~> 3.74", middle, Inside},
		{"~> 3.73.0", middle, Outside},
		{">= 3.0", middle, NewestOutside},
		{">= 3.80;< 4.0", middle, Inside},
		{">= 4.0;< 3.0", old, Outside},
		{"latest;< 3.0", old, Inside},
		{">= 99999999999999999999999;< 3.0", old, Inside},
	} {
		texts := strings.FieldsFunc(c.constraints, func(r rune) bool { return r == ';' })
		if got := Meeting(texts, "the test").Judge(c.affected); got != c.want {
			t.Errorf("%q against %s: verdict %d, want %d", c.constraints, c.affected, got, c.want)
		}
	}
}

func TestExactReleaseIsInAHalfOpenRange(t *testing.T) {
	affected := Range{Introduced: "3.74.0", Fixed: "4.8.0"}
	for release, want := range map[string]Verdict{
		"3.73.9": Outside, "3.74.0": Inside, "3.100.0": Inside, "4.7.1": Inside, "4.8.0": Outside, "3.74.0-rc.1": Inside, "4.8.0+fork": Outside,
	} {
		allowed, err := Exactly(release, "the test")
		if err != nil {
			t.Fatal(err)
		}
		if got := allowed.Judge(affected); got != want {
			t.Errorf("%s: verdict %d, want %d", release, got, want)
		}
	}
}

func TestExactlyRefusesAllButARelease(t *testing.T) {
	for _, text := range []string{"", "3", "3.9", "3.x.0", "v3.90.0", "~> 3.90.0", "1.2.3.4", "99999999999999999999999.0.0"} {
		if _, err := Exactly(text, "the test"); err == nil {
			t.Errorf("%q passes for a release", text)
		}
	}
}

func TestBeforeIsTheLastAffectedRelease(t *testing.T) {
	for release, want := range map[string]string{"1.9.8": "1.9.7", "3.109.0": "3.108.999999", "2.0.0": "1.999999.999999"} {
		if got := before(versions.MustParseVersion(release)).String(); got != want {
			t.Errorf("before(%s) = %s, want %s", release, got, want)
		}
	}
}

func TestRangeReadsAsAConstraint(t *testing.T) {
	for r, want := range map[Range]string{{}: "all", {"", "2.0.0"}: "< 2.0.0", {"1.0.0", ""}: ">= 1.0.0", {"1.0.0", "2.0.0"}: ">= 1.0.0, < 2.0.0"} {
		if got := r.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
