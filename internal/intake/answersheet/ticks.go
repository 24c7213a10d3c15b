package answersheet

import (
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// IsTick reports whether an answer is a plus, in each of its columns if it has several.
func IsTick(answer string) bool {
	text := strings.Trim(plaintext.Fold(answer), "'")
	return strings.Contains(text, "+") && strings.Trim(text, "+"+partSeparator) == ""
}

// readTicks takes a teacher's plus for the key's answer. A pupil's stays text, which is unreadable.
func (r *rowReader) readTicks(cells map[string]game.Cell) {
	for label, cell := range cells {
		if r.byTeacher && !cell.Source.Spoilt() && strings.ContainsAny(cell.Text, "+＋") && IsTick(cell.Text) {
			cell.Source = game.Tick
			cells[label] = cell
		}
	}
}

func (l *layout) hasTicks() bool {
	return slices.ContainsFunc(sample(l.body), func(row sheet.Row) bool {
		return slices.ContainsFunc(allColumns(l.answers), func(column int) bool { return IsTick(row.At(column).Text) })
	})
}

var (
	formsTrace = regexp.MustCompile(`\d:\d\d|\S@\S+\.`)
	formsWord  = sheet.AnyOf(`id|ваш\pL{0,3}|тво\pL{1,3}|\pL{3,}ите(сь)?|представьтесь|your|enter`)
)

// fromForm reports whether pupils may have filled the sheet in themselves. A form or a quiz leaves traces:
// the time of day, an e-mail address, or headers that are whole questions or speak to the pupil.
func (l *layout) fromForm() bool {
	for column, header := range l.headers {
		words := plaintext.Words(header)
		isQuestion := len(words) > shortHeader && slices.Contains(allColumns(l.answers), column) ||
			slices.ContainsFunc(words, formsWord.MatchString)
		isStamp := l.headings[column].role == roleTime && l.headings[column].strength > 1
		if isQuestion || isStamp || mostly(l.body, column, formsTrace.MatchString) {
			return true
		}
	}
	return l.fromMoodle() || len(l.questions) > 0
}
