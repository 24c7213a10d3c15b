package wording

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/solver/formula"
)

// What Kucha must add to an author's own text.

func mentions(text, word string) bool {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`).MatchString(text)
}

// authorGivesStart reports whether the rules name the unknown, or the first question has it with the fixed piles.
func (w *Words) authorGivesStart() bool {
	starts := w.g.Starts
	if mentions(w.g.Task.Text, starts.Names[0]) {
		return true
	}
	question, fixed := w.g.Questions[0].Text, false
	for _, pile := range starts.Formulas {
		if pile.Op == formula.Num && !mentions(question, pile.String()) {
			return false
		}
		fixed = fixed || pile.Op == formula.Num
	}
	return fixed && mentions(question, starts.Names[0])
}

// Cast says who Petya and Vanya are, if the author's text calls the players otherwise.
func (w *Words) Cast() string {
	text := w.g.Task.Text
	for _, q := range w.g.Questions {
		text += " " + q.Text
	}
	isPetya := func(word string) bool { return slices.Contains([]string{"петя", "пети", "petya"}, word) }
	if strings.TrimSpace(w.g.Task.Text) == "" || slices.ContainsFunc(plaintext.Words(text), isPetya) {
		return ""
	}
	return w.T("rule.cast")
}
