package output_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
)

func TestMoodleTakesTheSeparatorsThatPupilsTypeAndNoWrongAnswer(t *testing.T) {
	t.Parallel()
	set := classSet(t, 1)
	key := set.Variants[0].Games[0].Answers[1]
	cloze := regexp.MustCompile(`\{1:SHORTANSWER:=([^}]*)\}`).FindStringSubmatch(quiz(t, output.Moodle, set))
	accepted := strings.Split(cloze[1], "~=")
	gift := regexp.MustCompile(`[^\\]\{=([^#]*)####`).FindStringSubmatch(quiz(t, output.GIFT, set))
	if !slices.Equal(strings.Split(gift[1], " ="), accepted) {
		t.Errorf("GIFT takes %q, and XML %q", gift[1], accepted)
	}
	for _, form := range []string{
		"%d %d", "%d  %d", "%d   %d", "%d\u00a0%d", "%d\t%d", "%d,%d", "%d,  %d", "%d , %d", "%d ;%d", "%d; %d",
		"%d и %d", "%d  и  %d", "%d&%d", "%d %d.", "%d%d",
	} {
		if typed := fmt.Sprintf(form, key.Values[0], key.Values[1]); !slices.Contains(accepted, typed) {
			t.Errorf("%q is refused", typed)
		}
	}
	// Without a wildcard Moodle accepts only what is listed, and all of that must earn the point here too.
	for _, typed := range accepted {
		work := checker.Paper{Variant: 1, Answers: map[string]game.Cell{key.Label: {Text: typed}}}
		if strings.Contains(typed, "*") || kit.Must(checker.New(set, checker.Options{}).Mark(work))(t).Total != 1 {
			t.Errorf("%q is accepted", typed)
		}
	}
}
