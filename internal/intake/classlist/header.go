package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

const headerDepth = 30

const pupilWords = `учени(к|ка|ки|ков|ца|цы)|(уча|обучаю)щ(ийся|иеся|егося|ихся)|студента?|участника?|` +
	`реб[её]н(ок|ка)|pupils?|students?|participant`

var (
	initialsHeader = sheet.AnyOf(`(?i:и\.? ?(о\.?)?|о\.?|инициалы|initials)`)
	pupilWord      = regexp.MustCompile(pupilWords)
	headerWord     = sheet.AnyOf(pupilWords, `фамили[яюи]|фамилияимя|имя|отчество|фио|фи|инициалы`,
		`полное|полностью|ваш[аеи]?|\pL+ите|как|класса?|пп|names?|surname|fullname|fio|forename|patronymic`,
		`(first|last|middle|given|family|full)(name)?|your|no|and`)
)

// isOwnHeader reports whether a header asks for a pupil's name in the usual words alone. With any other word,
// as in «ФИО законного представителя», the name may be somebody else's.
func isOwnHeader(header string) bool {
	words := plaintext.Words(sheet.Unbracketed(header))
	usual := func(word string) bool {
		return utf8.RuneCountInString(word) == 1 || !sheet.HasLetters(word) || headerWord.MatchString(word)
	}
	asks := sheet.NameHeader(header) != sheet.NoName || slices.ContainsFunc(words, pupilWord.MatchString)
	return asks && every(words, usual)
}

// isNameHeader reports whether a cell heads a column of names. «Ли Фи» has a header's word, but also a word of
// its own that is written with a capital.
func isNameHeader(cell string) bool {
	if sheet.NameHeader(cell) == sheet.NoName {
		return false
	}
	_, cell = cutNumber(plaintext.Tidy(cell), listStyle{})
	words := strings.FieldsFunc(sheet.Unbracketed(cell), func(r rune) bool { return !unicode.IsLetter(r) })
	headerWords, initials := 0, ""
	for _, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		switch {
		case size == len(word):
			initials += string(unicode.ToLower(first))
		case headerWord.MatchString(plaintext.Fold(word)):
			headerWords++
		case unicode.IsUpper(first):
			return false
		}
	}
	// «Фамилия И. О.» is a header, and «Фи А. Б.» a pupil.
	usual := slices.Contains([]string{"ио", "фи", "фио"}, strings.TrimPrefix(initials, "пп"))
	return headerWords != 1 || usual || !sheet.LooksLikeName(cell)
}

// isHeader reports whether a line heads the names. After a surname, «Ф.И.» are initials.
func (l *line) isHeader() bool {
	for i, p := range l.pieces {
		if number, _ := cutNumber(p.text, listStyle{}); i == 0 && number.numbered {
			return false
		}
		ofSurname := i > 0 && initials.MatchString(p.text) && oneWord.MatchString(l.pieces[i-1].text) &&
			!neverSurname.MatchString(l.pieces[i-1].text)
		if !ofSurname && isNameHeader(p.text) && slices.ContainsFunc(l.row.Texts(), isNameHeader) {
			return true
		}
	}
	return false
}

// findHeader gives the lines of the header, which are none if first is end. A header stands above the pupils:
// lower down it is the caption of a signature, or of a second group.
func findHeader(lines []line) (first, end int) {
	const mostNamesAbove = 1 // the teacher's
	names := 0
	for i, l := range lines[:min(headerDepth, len(lines)-1)] {
		if l.isHeader() && !l.repeatedIn(lines[i+1]) {
			if i+2 < len(lines) && lines[i+1].isHeader() { // «Ученик» above «Фамилия» and «Имя»
				return i, i + 2
			}
			return i, i + 1
		}
		if l.read(listStyle{}); hasFullName(l) {
			if names++; names > mostNamesAbove || l.numbered() {
				break
			}
		}
	}
	return 0, 0
}

// repeatedIn reports whether the next line has the same header's word in the same column, which then tells a role.
func (l *line) repeatedIn(next line) bool {
	return len(l.pieces) > 1 && slices.ContainsFunc(l.pieces, func(p piece) bool {
		return isNameHeader(p.text) && slices.Contains(next.pieces, p)
	})
}

// headersOf is what the lines of a header say above each column.
func headersOf(header []line, width int) []string {
	headers := make([]string, width)
	for _, l := range header {
		for i, cell := range l.row.Cells {
			if !cell.FromAbove {
				headers[i] = plaintext.Tidy(headers[i] + " " + cell.Text)
			}
		}
	}
	return headers
}
