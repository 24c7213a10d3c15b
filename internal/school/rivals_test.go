package school

import (
	"fmt"
	"testing"

	"kucha/internal/intake/photo"
	"kucha/internal/testing/testsets"
)

func TestOnlyAWrongAnswerThatMayBeTheKeyWaits(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 1, 1)
	n := set.Variants[0].Key()[0].Values[0]
	key, wrong, other := fmt.Sprint(n), fmt.Sprint(n+1), fmt.Sprint(n+2)
	for _, c := range []struct {
		answer photo.Answer
		want   photo.Doubt
	}{
		{photo.Answer{Text: wrong, Rivals: []string{other, key}}, photo.Unclear},
		{photo.Answer{Text: "", Rivals: []string{key}}, photo.Unclear},
		{photo.Answer{Text: wrong, Rivals: []string{other}}, ""},
		{photo.Answer{Text: key, Rivals: []string{wrong}}, ""},
		{photo.Answer{Text: key, Doubt: photo.Gap}, photo.Gap},
	} {
		c.answer.Label = "19"
		page := photo.Page{Code: set.PaperCode(&set.Variants[0]), Answers: []photo.Answer{c.answer}}
		HoldNearMisses(set, []photo.Page{page})
		if got := page.Answers[0]; got.Doubt != c.want || got.Text != c.answer.Text {
			t.Errorf("%+v becomes %+v", c.answer, got)
		}
	}
}
