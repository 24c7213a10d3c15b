package statement

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/output/form"
)

// boxesFor is how many boxes a number has on every paper of a set, so that their count tells nothing.
func boxesFor(set *game.Set) int {
	digits := 3
	for _, v := range set.Variants {
		for _, g := range v.Games {
			for question, answer := range kinds.Written(g.Alone()) {
				if n := longest(answer.Values); n > digits && n <= form.MaxDigits && isNumeric(g, question) {
					digits = n
				}
			}
		}
	}
	return digits
}

// longest counts the digits of the longest value. Values that no boxes can hold count as too long.
func longest(values []int64) int {
	if len(values) == 0 || len(values) > 2 || slices.Min(values) < 0 {
		return form.MaxDigits + 1
	}
	return len(strconv.FormatInt(slices.Max(values), 10))
}

// isNumeric tells numbers from the codes of cells and moves.
func isNumeric(g game.Game, question int) bool {
	opened, err := kinds.Open(g.Task)
	return err == nil && opened.Form(question).Notation == nil
}

// giveBoxes gives boxes to the questions that one or two numbers answer, and reports whether there are any.
func giveBoxes(questions []kind.Asked, key game.Answers, digits int) (given bool) {
	for i := range min(len(questions), len(key)) {
		if questions[i].Cells > 0 && longest(key[i].Values) <= digits {
			questions[i].Digits, given = digits, true
		}
	}
	return given
}

func formOf(code string, hasBoxes bool, lang msg.Lang) *doc.Form {
	advice := lang.T("form.advice_written")
	if hasBoxes {
		advice = lang.T("form.advice")
	}
	return &doc.Form{
		Code: code, CodeLine: lang.T("form.code", code),
		Sample: lang.T("form.sample"), Advice: advice, Correction: lang.T("form.correction"),
	}
}
