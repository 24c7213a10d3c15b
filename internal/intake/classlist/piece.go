package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// piece is a stretch of a cell, with the sign that it stands before.
type piece struct {
	text   string
	before rune
	column int
}

var (
	// gap is how columns look once pasted from a document.
	gap = regexp.MustCompile(`[ \x{A0}]{2,}`)
	// nextNumber begins a second column that only a space sets off.
	nextNumber = regexp.MustCompile(`([\pL.)]) ((?:№ ?)?\d{1,3}(?:[.)] ?| )\p{Lu}\p{Ll})`)
	// trailingDetail is a date of birth, a phone or an address after the name.
	trailingDetail = regexp.MustCompile(`([\pL.]) (?:` + plaintext.Dash + ` )?` +
		`(\d\d?\.\d\d\.\d{2,4}|\+7[\d (-]{6}|\S+@\S+\.)`)
	bracketNumber = regexp.MustCompile(`^(\d+|\pL|[IVXL]+)\)\s*\pL`)
	brokenName    = regexp.MustCompile(`^([^\s,;]+) *\r?\n`)
)

// cutLines cuts a table's cells into pieces, and counts its columns.
func cutLines(table sheet.Table) (lines []line, width int) {
	separator := cmp.Or(table.Separator, '\t')
	for _, row := range table.Rows {
		l, cells := line{row: row}, row.Texts()
		for column, cell := range row.Cells {
			if cell.FromAbove {
				cells[column] = ""
			}
		}
		// A comma in brackets is no separator, though it cuts a line of text into cells.
		for i := len(cells) - 1; i > 0 && separator == ','; i-- {
			if strings.Count(cells[i], ")") > strings.Count(cells[i], "(") && !bracketNumber.MatchString(cells[i]) {
				cells[i-1], cells[i] = cells[i-1]+", "+cells[i], ""
			}
		}
		for column, cell := range cells {
			l.pieces = append(l.pieces, split(cell, separator, column)...)
		}
		l.text = strings.Join(cells, choose.If(separator == ',', ", ", string(separator)))
		lines, width = append(lines, l), max(width, len(cells))
	}
	return lines, width + 1 // for restoreNumberCell
}

// split cuts a cell at its separators, except those within brackets.
func split(text string, end rune, column int) (pieces []piece) {
	text = brokenName.ReplaceAllString(text, "$1 ")
	text = gap.ReplaceAllString(text, "\t")
	if strings.ContainsAny(text, "0123456789@") {
		text = nextNumber.ReplaceAllString(text, "$1\t$2")
		text = trailingDetail.ReplaceAllString(text, "$1\t$2")
	}
	start, inBrackets, lastBracket := 0, false, strings.LastIndexByte(text, ')')
	for i, r := range text + string(end) {
		switch {
		case r == '(' || r == ')':
			inBrackets = r == '(' && i < lastBracket
		case !inBrackets && strings.ContainsRune("\t\n,;|:", r):
			// What is far too long for a name is judged by its beginning.
			if tidy := plaintext.Tidy(text[start:min(i, start+8*longestName)]); tidy != "" {
				pieces = append(pieces, piece{tidy, r, column})
			}
			start = i + 1
		}
	}
	return pieces
}

// restoreNumberCell moves the first pupil's cells to the right if copying has lost the cell with the number.
func restoreNumberCell(lines []line) {
	numbered := func(l line) bool { return len(l.pieces) > 1 && isNumber(l.pieces[0].text) && l.pieces[1].column == 1 }
	second := slices.IndexFunc(lines, numbered)
	if second < 1 || len(lines[second-1].row.Cells) >= len(lines[second].row.Cells) {
		return
	}
	if first := lines[second-1].pieces; len(first) > 0 && first[0].column == 0 && !isNumber(first[0].text) {
		for i := range first {
			first[i].column++
		}
	}
}

// surnameAt is the place of a lone surname that the rest of the name follows, or -1.
func (l *line) surnameAt() int {
	at := slices.IndexFunc(l.pieces, func(p piece) bool { return sheet.HasLetters(p.text) })
	if at < 0 || at+1 == len(l.pieces) {
		return -1
	}
	surname, rest := l.pieces[at], l.pieces[at+1].text
	run := surname.before == ',' && len(l.pieces) > at+2 &&
		(!likelySurname.MatchString(surname.text) || sureSurname.MatchString(rest))
	if run || surname.before == ':' || !oneWord.MatchString(surname.text) || twoSurnames(surname.text, rest) {
		return -1
	}
	if first, _, _ := strings.Cut(rest, " "); !oneWord.MatchString(first) {
		return -1
	}
	return at
}

// keepsSurnamesApart reports whether the surnames have a column to themselves.
func keepsSurnamesApart(lines []line) bool {
	apart := 0
	for _, l := range lines {
		if l.surnameAt() >= 0 {
			apart++
		}
	}
	return apart > 1 && 2*apart > len(lines)
}

// joinSurname puts a name together, so that a surname such as Учитель is not judged alone.
func (l *line) joinSurname() {
	at := l.surnameAt()
	if at < 0 {
		return
	}
	whole := l.pieces[at].text + " " + l.pieces[at+1].text
	if reason, _ := notAName(whole, whole, false); reason == "" && !isNameHeader(whole) {
		l.pieces[at+1].text = whole
		l.pieces = slices.Delete(l.pieces, at, at+1)
	}
}
