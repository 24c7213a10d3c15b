package wording_test

import (
	"slices"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/wording"
)

// A quiz accepts the spellings letter for letter, so the checker must accept them too.
func TestWhatIsWrittenOrSpeltIsReadBack(t *testing.T) {
	check := func(form kind.Form, value int64) {
		for _, lang := range msg.Languages {
			for _, text := range append(form.Spellings(value, lang), form.In(lang).Write([]int64{value})) {
				if got, unreadable := form.Notation.Read(plaintext.Fold(text), "1", nil); !slices.Equal(got, []int64{value}) {
					t.Errorf("%q is read as %v %s, want %d", text, got, unreadable, value)
				}
			}
		}
	}
	check(wording.WinnerForm(""), problem.First)
	check(wording.WinnerForm(""), problem.Second)
	board := games.Grid{Width: 11, Height: 10}
	for _, r := range []games.Rules{games.Pieces{Grid: board}, games.Dominoes{Grid: board}, games.Chords{Points: 12}} {
		for _, m := range r.Moves(nil) {
			check(wording.MoveForm(r, ""), problem.Code(r, m))
		}
	}
}
