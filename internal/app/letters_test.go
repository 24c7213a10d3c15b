package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
)

func inEnglish(warnings []*msg.Text) (texts []string) {
	for _, warning := range warnings {
		texts = append(texts, warning.Error())
	}
	return texts
}

func TestMissingLettersAreNamedWithTheirTexts(t *testing.T) {
	wording := game.Task{Text: strings.Repeat("word ", 100) + "S ⩾ 5"}
	set := &game.Set{Title: "Test 😀", Variants: []game.Variant{
		{Number: 1, Student: "Әлия", Games: []game.Game{{Task: wording}}},
		{Number: 2, Student: "Li 李", Games: []game.Game{{Task: wording}}},
		{Number: 3, Games: []game.Game{{}, {Task: game.Task{Ask: []game.Question{{Label: "①"}}}}}},
	}}
	want := []string{
		"the title “Test 😀”: the font lacks 😀 (U+1F600), so the PDF will show “Test □”",
		"variant 1, the wording “…rd word word word word word S ⩾ 5”: the font lacks ⩾ (U+2A7E), " +
			"so the PDF will show “…rd word word word word word S ≥ 5”",
		"the name “Li 李”: the font lacks 李 (U+674E), so the PDF will show “Li □”",
		"the label “①”: the font lacks ① (U+2460), so the PDF will show “(1)”",
	}
	if got := inEnglish(MissingLetters(set)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWarningsOfMissingLettersAreBounded(t *testing.T) {
	set := &game.Set{}
	for i := range 100 {
		set.Variants = append(set.Variants, game.Variant{Student: fmt.Sprint("李", i)})
	}
	got := inEnglish(MissingLetters(set))
	if len(got) != mostLetterWarnings+1 || !strings.HasSuffix(got[mostLetterWarnings], ": 70") {
		t.Errorf("got %q", got)
	}
}
