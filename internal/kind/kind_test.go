package kind_test

import (
	"fmt"
	"slices"
	"testing"

	"kucha/internal/kind"
)

func TestNumbersAreReadOrLeftToTheTeacher(t *testing.T) {
	for text, want := range map[string]string{
		"10 19":            "[10 19] false ",
		"20: 10, 19":       "[10 19] false ",
		"s1 = 10, s2 = 19": "[10 19] false ",
		"1) 10 2) 19":      "[10 19] false ",
		"ответ 10 и 19":    "[10 19] false ",
		"-3 4":             "[-3 4] false ",
		"10-19":            "[10 19] true ",
		"10..11":           "[10 11] true ",
		"10..19":           "[] false unclear",
		"не 10":            "[] false unclear",
		"- 3":              "[] false unclear",
		"10?":              "[] false unclear",
		"не знаю":          "[] false no_number",

		"99999999999999999999": "[] false unclear",
	} {
		values, loose, unreadable := kind.ReadNumbers(text, "20")
		if got := fmt.Sprintf("%v %v %s", values, loose, unreadable); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAFormAcceptsTheKeyAndNothingElse(t *testing.T) {
	key := []int64{4, 8}
	for _, test := range []struct {
		values     []int64
		all, anyOf bool
	}{
		{[]int64{4, 8}, true, true},
		{[]int64{8, 4}, true, true},
		{[]int64{8}, false, true},
		{[]int64{4, 8, 12}, false, false},
		{nil, false, false},
	} {
		all, anyOf := kind.Form{}.Accepts(test.values, key), kind.Form{AnyOf: true}.Accepts(test.values, key)
		if all != test.all || anyOf != test.anyOf {
			t.Errorf("%v: got %v and %v", test.values, all, anyOf)
		}
	}
}

func TestOptionalValuesMayBeListedOrNot(t *testing.T) {
	form, key := kind.Form{Optional: []int64{0, 1}}, []int64{4, 8}
	fuller := form.Fuller(key)
	if got := fmt.Sprint(fuller); got != "[[0 1 4 8] [1 4 8] [0 4 8]]" {
		t.Errorf("got %s", got)
	}
	for _, answer := range fuller {
		if !slices.Equal(form.Required(answer), key) {
			t.Errorf("%v is not the key", answer)
		}
	}
}
