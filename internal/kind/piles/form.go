package piles

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	circle "kucha/internal/kind/circle/wording"
	"kucha/solver/rules"
)

func (g Game) Form(question int) kind.Form {
	if question >= len(g.Rules.Questions) { // an edited set may have more answers than there are questions
		return kind.Form{}
	}
	switch q := g.Rules.Questions[question]; q.Find {
	case rules.Winner:
		return g.winnerForm()
	case rules.FirstMove:
		return kind.Form{Size: g.Rules.Piles, Positions: true, Advice: "note.advice_move"}
	default:
		return kind.Form{Descending: q.Descending, Size: q.Pick}
	}
}

var (
	petya      = regexp.MustCompile(`(?i)пет[яир]|пётр|petya`)
	usualNames = regexp.MustCompile(petya.String() + `|ван[яи]|иван|vanya`)
)

// winnerForm takes Petya for the first player and Vanya for the second, unless an author's text may not.
func (g Game) winnerForm() kind.Form {
	form, text := circle.WinnerForm("note.advice_winner"), g.Rules.Task.Text
	if strings.TrimSpace(text) == "" || petya.MatchString(usualNames.FindString(text)) {
		return form
	}
	spellings := form.Spellings
	form.Notation = nameless{form.Notation}
	form.Spellings = func(value int64, lang msg.Lang) []string {
		return slices.DeleteFunc(spellings(value, lang), usualNames.MatchString)
	}
	return form
}

// nameless leaves an answer that names a player to the teacher.
type nameless struct{ kind.Notation }

func (n nameless) Read(text, label string, key []int64) ([]int64, kind.Reason) {
	if usualNames.MatchString(text) {
		return nil, kind.Unclear
	}
	return n.Notation.Read(text, label, key)
}
