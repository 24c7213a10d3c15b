package ranges

import (
	"slices"
	"testing"
)

func TestList(t *testing.T) {
	for text, want := range map[string][]Named{
		"":                   nil,
		"1..58":              {{"S", "1..58"}},
		"от 1 до 58":         {{"S", "от 1 до 58"}},
		"K=1..9, 1 ≤ S ≤ 49": {{"K", "1..9"}, {"S", "1 ≤ S ≤ 49"}},
		"K=[1, 9]; S=20..":   {{"K", "[1, 9]"}, {"S", "20.."}},
		"S >= 1 и S < 50":    {{"S", "S >= 1, S < 50"}},
		"1 ≤ K, S ≤ 49":      {{"K", "1 ≤ K ≤ 49"}, {"S", "1 ≤ S ≤ 49"}},
		"S=1..9, S=20..30":   {{"S", "1..9"}, {"S", "20..30"}},
	} {
		if got := List(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
