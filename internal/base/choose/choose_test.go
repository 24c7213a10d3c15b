package choose

import "testing"

func TestIf(t *testing.T) {
	if got := If(true, "a", "b") + If(false, "a", "b"); got != "ab" {
		t.Errorf("got %q", got)
	}
}
