package classlist

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// piece is a stretch of a line, with the sign that it stands before.
type piece struct {
	text   string
	before rune
}

var (
	// gap is how columns look once pasted from a document.
	gap = regexp.MustCompile(`[ \x{A0}]{2,}`)
	// nextNumber begins a second column that only a space sets off.
	nextNumber = regexp.MustCompile(`([\pL.)]) ((?:№ ?)?\d{1,3}(?:[.)] ?| )\p{Lu}\p{Ll})`)
	// trailingDetail is a date of birth, a phone or an address after the name.
	trailingDetail = regexp.MustCompile(`([\pL.]) (?:` + plaintext.Dash + ` )?` +
		`(\d\d?\.\d\d\.\d{2,4}|\+7[\d (-]{6}|\S+@\S+\.)`)
	brokenName = regexp.MustCompile(`^([^\s,;]+) *\r?\n`)
)

// split cuts a line at its separators, except those within brackets.
func split(text string) (pieces []piece) {
	text = brokenName.ReplaceAllString(text, "$1 ")
	text = gap.ReplaceAllString(text, "\t")
	if strings.ContainsAny(text, "0123456789@") {
		text = nextNumber.ReplaceAllString(text, "$1\t$2")
		text = trailingDetail.ReplaceAllString(text, "$1\t$2")
	}
	start, inBrackets, lastBracket := 0, false, strings.LastIndexByte(text, ')')
	for i, r := range text + "\n" {
		switch {
		case r == '(' || r == ')':
			inBrackets = r == '(' && i < lastBracket
		case !inBrackets && strings.ContainsRune("\t\n,;|:", r):
			if tidy := plaintext.Tidy(text[start:i]); tidy != "" {
				pieces = append(pieces, piece{tidy, r})
			}
			start = i + 1
		}
	}
	return pieces
}

// surnameAt is the place of a lone surname that the rest of the name follows, or -1.
func (l *line) surnameAt() int {
	at := slices.IndexFunc(l.pieces, func(p piece) bool { return sheet.HasLetters(p.text) })
	if at < 0 || at+1 == len(l.pieces) {
		return -1
	}
	surname, rest := l.pieces[at], l.pieces[at+1].text
	run := surname.before == ',' && len(l.pieces) > at+2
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
