package leftover

import "testing"

func TestWhatProvidersPlanIsNoEdit(t *testing.T) {
	for _, test := range []struct {
		written, planned string
		want             bool
	}{
		{"echo ready", "b52c6dd5ec5e6c4cbd6cbb4bd2e1ae4bb8d4d9e0", false},
		{"abc", "a9993e364706816aba3e25717850c26c9cd0d89d", true},
		{"West Europe", "westeurope", true},
		{"Shop.example.", "shop.example", true},
		{`{"b": 1, "a": [2]}`, `{"a":[2],"b":1}`, true},
		{"text\n", "text", true},
		{`{"a": 1}`, `{"a":2}`, false},
		{"auditors", "Auditors", false},
		{"1440m", "24h", false},
	} {
		if got := isPlannedAs(test.written, test.planned); got != test.want {
			t.Errorf("%q planned as %q: got %t", test.written, test.planned, got)
		}
	}
}
