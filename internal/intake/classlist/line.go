package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	// detail is a mark, a date, a phone, an address, a class or a sex beside the name.
	detail = regexp.MustCompile(`^[^\pL]*$|\S@\S+\.|^\d+ ?-?["«]?\pL["»]?$|^(?i:[а-я]|муж|жен|мужской|женский)$`)
	// drawn is a name without letters that somebody may yet have chosen.
	drawn    = regexp.MustCompile(`^=\S*\d|[\x{1F000}-\x{1FAFF}]`)
	longDate = regexp.MustCompile(`^\d\d? (` + plaintext.Months + `)\pL* \d{4}( |$)`)
	initials = regexp.MustCompile(`^\p{Lu}(\.|\.? ?\p{Lu}\.?)$`)
	// sureSurname leaves out «-ин» and «-ина», with which many given names end.
	sureSurname   = regexp.MustCompile(`\pL{3}(ов|ев|ова|ева|ский|цкий|ская|цкая|енко)$`)
	likelySurname = regexp.MustCompile(`\pL(ов|ев|ин|ын)а?$|(ий|ая|ко|ук|юк|ян|ых)$`)
	oneWord       = regexp.MustCompile(`^\p{Lu}\p{Ll}[\pL'’-]*$`)
	allCapitals   = regexp.MustCompile(`^[\p{Lu}'’-]{3,}$`)
	neverSurname  = sheet.AnyOf(`Итого|Всего|Класс|Группа|Подгруппа|Вариант|Четверть|Полугодие|Total`)
	fullStop      = regexp.MustCompile(`(\pL\p{Ll}{2}|\))\.$`)
)

// read finds a line's pupils, or why it has none.
func (l *line) read(style listStyle) {
	// A total or a signature may begin to the left of the names, and a title may stand there alone.
	if reason, closing := notAName(l.margin, l.margin, false); closing || len(l.pieces) == 0 {
		l.skip(cmp.Or(reason, "students.no_name"))
		l.closing = closing
		return
	}
	if l.isHeader() {
		l.skip("students.header")
		return
	}
	pieces := l.pieces
	first, opening := cutNumber(pieces[0].text, style)
	// A caption before the names, as in «1 группа: Ким Ян, Ли Ада», does not take them with it.
	reason, closing := notAName(pieces[0].text, opening, first.numbered)
	if pieces[0].before == ':' && !first.numbered && len(pieces) > 1 && reason == "" && !sheet.LooksLikeName(opening) {
		reason = "students.title"
	}
	namesTeacher := func(p piece) bool { return p.before == ':' && sheet.IsSignature(p.text) }
	if closing || reason == "students.title" && !detail.MatchString(pieces[0].text) &&
		(len(pieces) < 3 || slices.ContainsFunc(pieces, namesTeacher)) {
		l.skip(reason)
		l.closing = closing
		return
	}
	if len(pieces) == 1 && drawn.MatchString(opening) {
		first.name = opening
		l.pupils = []pupil{first}
		return
	}
	l.gather(reason, style)
	if len(l.pupils) == 0 {
		l.skip(cmp.Or(reason, "students.no_name"))
	}
}

// notAName gives the key of the reason why a text is not a pupil, if it is not, and says whether it closes a
// list. The name is the text without its number.
func notAName(text, name string, numbered bool) (reason string, closing bool) {
	switch {
	case drawn.MatchString(name), numbered && oneWord.MatchString(name) && !neverSurname.MatchString(name):
		return "", false
	case sheet.IsSummary(name):
		return "students.total", true
	case sheet.IsSignature(name) && (!numbered || !sheet.LooksLikeName(name)):
		return "students.signature", true
	case !sheet.HasLetters(name):
		return "students.no_name", false
	case sheet.IsCaption(name), detail.MatchString(text), longDate.MatchString(plaintext.Phrase(text)):
		return "students.title", false
	}
	return "", false
}

// gather makes pupils of a line's pieces. A number before a name is its own, and single words make a name together.
// The reason is what notAName says of the first piece.
func (l *line) gather(reason string, style listStyle) {
	pieces := l.pieces
	var next pupil
	var words []string
	commas := false
	flush := func() {
		if len(words) == 0 {
			return
		}
		names, rest := joinWords(words, commas || style.oneLine)
		fullName := len(words) > 1 && likelySurname.MatchString(words[0])
		if len(l.pupils) > 0 && !next.numbered && !style.oneLine && !fullName {
			names, rest = nil, words // a town or a mark in the next column
		}
		for _, next.name = range names {
			l.pupils, next = append(l.pupils, next), pupil{}
		}
		l.beside, words = append(l.beside, rest...), nil
	}
	for i, p := range pieces {
		number, name := cutNumber(p.text, style)
		if name = strings.TrimRight(name, "_ "); fullStop.MatchString(name) {
			name = strings.TrimSuffix(name, ".")
		}
		if i > 0 {
			reason, _ = notAName(p.text, name, number.numbered || next.numbered)
		}
		named := len(l.pupils)+len(words) > 0
		switch {
		case name == "" && number.numbered:
			flush()
			next = number
		case detail.MatchString(p.text):
			flush()
		case reason != "", named && !number.numbered && isRemark(name, pieces[0].text):
			flush()
			l.beside = append(l.beside, p.text)
		case number.numbered:
			flush()
			next = number
			fallthrough
		default:
			commas = p.before == ',' || i > 0 && pieces[i-1].before == ','
			switch {
			case len(words) > 0 && continues(words[len(words)-1], name):
				words[len(words)-1] += " " + name
			case len(words) == 0 && named && !next.numbered && continues(l.pupils[len(l.pupils)-1].name, name):
				l.pupils[len(l.pupils)-1].name += " " + name
			case strings.Contains(name, " "):
				flush()
				next.name = name
				l.pupils, next = append(l.pupils, next), pupil{}
			default:
				words = append(words, name)
			}
		}
	}
	flush()
	if len(l.pupils) > 1 && !l.pupils[0].numbered && l.pupils[1].numbered {
		l.pupils[0].number, l.pupils[0].numbered = 1, true // lost in copying
	}
}

// isRemark reports whether text has no capital, in a line whose first name has.
func isRemark(text, opening string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first) && !sheet.IsPatronymic(text) && strings.ContainsFunc(opening, unicode.IsUpper)
}

// continues reports whether a piece can only be the rest of the name before it.
func continues(name, piece string) bool {
	words := strings.Fields(piece)
	switch {
	case len(name) > longestName:
		return false
	case initials.MatchString(piece): // after a full name, «РФ» is none
		return strings.Contains(piece, ".") || !strings.Contains(name, " ")
	case sheet.Unbracketed(piece) == "":
		return true
	case len(words) == 1:
		return sheet.IsPatronymic(piece) && !sheet.IsPatronymic(name)
	}
	return len(words) == 2 && sheet.IsPatronymic(words[1]) && !strings.Contains(name, " ")
}

// joinWords makes names of words that stood apart: two are a surname and a given name, and more are a name each
// in a run of commas, or pairs in a table.
func joinWords(words []string, run bool) (names, rest []string) {
	if len(words) == 1 || len(words) > 2 && run || twoSurnames(words[0], words[1]) || strings.Contains(words[0], " ") {
		return words, nil
	}
	for len(words) >= 2 && (names == nil || likelySurname.MatchString(words[0])) {
		names, words = append(names, words[0]+" "+words[1]), words[2:]
	}
	return names, words
}

func twoSurnames(a, b string) bool {
	return sureSurname.MatchString(plaintext.Fold(a)) && sureSurname.MatchString(plaintext.Fold(b))
}
