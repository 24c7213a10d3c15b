package answersheet

import (
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	// absenceMark is «н», with the Latin letters that are typed for it, and the words that journals use.
	absenceMark = sheet.AnyOf(`н+|h|n|н ?[буяп]|отс|отсут|отсутств\pL*|не ?(была?|явил\pL+|писала?)( а)?|нет на уроке`,
		`неявка|пропуск|б|бол|болеет|болела?|болен|больна|болезнь|уп|ув|осв|освобожд\pL+|absent|abs|sick|ill`)
	// Outside the answers a letter may be a class, as «Б» is.
	plainAbsence = sheet.AnyOf(`н|н ?[буя]|отс|отсутств\pL*|не ?(была?|явил\pL+)|неявка|болеет|болела?|absent`)
)

func says(text string, mark *regexp.Regexp) bool {
	const longest = 40
	return len(text) <= longest && sheet.HasLetters(text) && mark.MatchString(plaintext.Phrase(text))
}

// SaysAbsent reports whether an answer is «н» or another mark of absence.
func SaysAbsent(answer string) bool { return says(answer, absenceMark) }

// isAbsent reports whether a row has a mark of absence and no answer. Beside an answer, «н» is an unreadable cell.
func (r *rowReader) isAbsent(row sheet.Row, answers map[string]game.Cell) bool {
	isAnswer := func(text string) bool { return !SaysAbsent(text) && !plaintext.IsDash(text) }
	marked := false
	for _, cell := range answers {
		if cell.Source == game.StruckOut || slices.ContainsFunc(strings.Split(cell.Text, partSeparator), isAnswer) {
			return false
		}
		marked = marked || sheet.HasLetters(cell.Text)
	}
	for column, cell := range row.Cells {
		if !marked && !slices.Contains(r.roles[roleName], column) && !slices.Contains(r.roles[roleGroup], column) {
			marked = cell.Kind != sheet.StruckOut && says(cell.Text, plainAbsence)
		}
	}
	return marked || says(row.Join(r.roles[roleVariant]), absenceMark)
}
