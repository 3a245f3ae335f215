package plan

import "testing"

func TestASecretIsFoundInsideOtherTexts(t *testing.T) {
	secret := func(text string) *Value { return &Value{Kind: String, Text: text, Sensitive: true} }
	p := Plan{Variables: map[string]*Value{"long": secret("Quince-42"), "short": secret("fig"), "flag": secret("on")}}
	for text, want := range map[string]bool{
		"Quince-42": true, "QUINCE-42": true, "acctquince-42x": true, "fig": true, "team_fig-1": true,
		"config": false, "on": false, "Quince": false, "": false,
	} {
		if got := p.IsSecret(text); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}
