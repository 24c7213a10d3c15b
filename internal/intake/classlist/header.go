package classlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

const headerDepth = 30

var (
	headerWord = sheet.AnyOf(`фамили[яюи]|фамилияимя|имя|отчество|фио|фи|инициалы|полное|полностью|ваш[аеи]?|\pL+ите`,
		`учени(к|ка|ки|ков|ца|цы)|(уча|обучаю)щ(ийся|иеся|егося|ихся)|студента?|участника?|реб[её]нка|как|класс|пп`,
		`names?|surname|fullname|fio|(first|last|middle|given|family|full)(name)?|forename|patronymic|your`,
		`pupils?|students?|participant|no|and`)
	numberHeader = sheet.AnyOf(`(№|#|n|no|номер)\.?( ?п ?[/.\\]? ?п\.?)?`)
)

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

// findHeader is the index of the header's line, or -1. A header stands above the pupils: lower down it is the
// caption of a signature, or of a second group.
func findHeader(lines []line) int {
	const mostNamesAbove = 1 // the teacher's
	names := 0
	for i, l := range lines[:min(headerDepth, len(lines)-1)] {
		if l.isHeader() {
			return i
		}
		if len(l.pupils) > 0 && sheet.LooksLikeName(l.pupils[0].name) {
			if names++; names > mostNamesAbove || l.numbered() {
				break
			}
		}
	}
	return -1
}

func (l *line) isHeader() bool { return l.reason != nil && l.reason.Key == "students.header" }

// applyHeader skips what stands above the header, and takes the names from the columns that it names.
func applyHeader(lines []line, at int) error {
	for i := range lines[:at] {
		if lines[i].reason == nil {
			lines[i].skip("students.above_header")
		}
	}
	headers, body := lines[at].row.Texts(), lines[at+1:]
	columns, sure := sheet.NameColumns(headers)
	numbers := 0
	for _, header := range headers {
		if numberHeader.MatchString(plaintext.Fold(header)) {
			numbers++
		}
	}
	// «Фамилия, имя» above whole names is one header, though its comma has cut it in two.
	wholeNames := sure && len(columns) == len(headers) && mostlyFullNames(body)
	switch {
	case len(headers) == 1, wholeNames, !sure && numbers > 1: // in the last the list goes on beside itself
		applyNumbering(body)
		return nil
	case !sure:
		return msg.New("students.columns", sheet.ColumnName(columns[0]), sheet.ColumnName(columns[1]))
	}
	for i := range body {
		body[i].readColumns(columns)
	}
	return nil
}

// mostlyFullNames reports whether the pupils' lines begin with a number or with more than a surname.
func mostlyFullNames(lines []line) bool {
	balance := 0
	for _, l := range lines {
		switch {
		case len(l.pupils) == 0:
		case l.numbered() || strings.Contains(l.row.Join([]int{0}), " "):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// readColumns takes a line's pupil from the columns of the name.
func (l *line) readColumns(columns []int) {
	if l.isHeader() || l.closing && l.row.Join(columns) != "" && l.opensBefore(columns) {
		return
	}
	number, name := cutNumber(l.row.Join(columns), listStyle{})
	if reason, _ := notAName(l.row.Join(columns), name, number.numbered || l.numbered()); reason != "" {
		if l.reason == nil {
			l.skip(reason)
		}
		return
	}
	if !slices.ContainsFunc(columns, func(c int) bool { return !l.row.At(c).Blank() && !l.row.At(c).FromAbove }) {
		l.skip("students.no_name") // the lower half of a merged cell
		return
	}
	number.name = name
	l.pupils, l.beside, l.reason = []pupil{number}, nil, nil
}

// opensBefore reports whether a line has something to the left of the name.
func (l *line) opensBefore(columns []int) bool {
	return slices.IndexFunc(l.row.Cells, func(c sheet.Cell) bool { return !c.Blank() }) < slices.Min(columns)
}
