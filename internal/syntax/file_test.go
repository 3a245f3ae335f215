package syntax

import "testing"

func TestPanicOfAParserReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "b.tf" {
			t.Errorf("recovered %v", cause)
		}
	}()
	Load(map[string][]byte{"a.tf": nil, "b.tf": nil, "c.tf": nil}, func(name string, source []byte) *File {
		if name == "b.tf" {
			panic(name)
		}
		return Parse(name, source)
	})
}
