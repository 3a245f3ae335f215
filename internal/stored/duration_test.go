package stored

import "testing"

func TestDurationsInSeconds(t *testing.T) {
	for written, want := range map[string]string{
		"7d": "604800s", "0.1d": "8640s", "1d12h": "129600s", "400000d": "34560000000s", "1000": "1000s", "0": "0s",
		"100ms": "0.100s", "1500us": "0.001500s", "1ns": "0.000000001s", "0.5": "0.500s",
		"0.5s": "0.5s", "": "", ".": ".", "d": "d", "-5m": "-5m", "1y": "1y", "1d5": "1d5",
	} {
		if got := InSeconds(written); got != want {
			t.Errorf("%q is %q in seconds, want %q", written, got, want)
		}
	}
}

func TestOnlyALeadingMMayBeMonths(t *testing.T) {
	for written, want := range map[string]bool{
		"6m": true, "1.5m": true, "1m12h": true, "0m": false, "1h30m": false, "1d6m": false, "10m30s": false, "500ms": false,
	} {
		if _, got := MayLastMonths.OtherReading(written); got != want {
			t.Errorf("on a retention, %q being in doubt is %t", written, got)
		}
		if _, got := NeverMonths.OtherReading(written); got {
			t.Errorf("on a timeout, %q is in doubt", written)
		}
	}
}
