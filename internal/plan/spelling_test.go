package plan

import "testing"

func TestRelate(t *testing.T) {
	for want, pairs := range map[Relation][][2]string{
		SameButForCase: {{"Auditors", "auditors"}, {"standard_lrs", "Standard_LRS"}, {"Größe", "größe"}},
		SameNumber:     {{"01", "1"}, {"1.50", "1.5"}, {"1e3", "1000"}, {"+2", "2"}},
		SameQuantity:   {{"0.5", "500m"}, {"2048Mi", "2Gi"}, {"1.5Gi", "1536Mi"}, {"1000", "1k"}},
		SameDuration:   {{"24h", "86400"}, {"1h30m", "5400s"}, {"90m", "1h30m0s"}, {"7d", "168h"}, {"PT60M", "PT1H"}, {"P1D", "24h"}, {"1500ms", "1.5s"}},
		SameTime:       {{"6:00", "06:00"}, {"06:00", "06:00:00"}, {"2031-03-01T01:00:00+01:00", "2031-03-01T00:00:00.000Z"}, {"2031-3-1", "2031-03-01"}},
		SameAddress:    {{"2001:DB8:0:0::1", "2001:db8::1"}, {"10.0.0.7", "10.0.0.7/32"}, {"00-00-5E-00-53-01", "00:00:5e:00:53:01"}},
		Similar: {
			{"kv", "kv/"}, {"shop.example", "shop.example."}, {"West Europe", "westeurope"}, {"text\n", "text"}, {"10.0.0.7/24", "10.0.0.0/24"},
			{"us-east4", "projects/shop/regions/us-east4"}, {"alerts", "arn:aws:sns:us-east-1:111111111111:alerts"}, {"1Gb", "1GB"},
		},
		Unrelated: {
			{"2", "7"}, {"1M", "1m"}, {"30m", "30"}, {"1GB", "1024MB"}, {"1G", "1Gi"}, {"P1M", "30d"}, {"P1M", "PT1M"}, {"6:00", "18:00"},
			{"2031-03-01T00:00:00", "2031-03-01T00:00:00Z"}, {"10.0.0.0/24", "10.0.0.0/16"}, {"10.0.0.0/24", "24"}, {"5.7", "5.7.44"},
			{"9007199254740993", "9007199254740992"}, {"1e999999999", "10e999999998"}, {"P", "PT"}, {"/", ""}, {"web", "cobweb"},
		},
	} {
		for _, pair := range pairs {
			if got, back := Relate(pair[0], pair[1]), Relate(pair[1], pair[0]); got != want || back != want {
				t.Errorf("%q has the relations %d and %d, want %d", pair, got, back, want)
			}
		}
	}
}
