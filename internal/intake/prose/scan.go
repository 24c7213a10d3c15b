package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const punctuation = ".,;:!?()[]«»\"“”„'…•|~\n\f"

// mostDigits keeps a number, and the product of two, far from overflow.
const mostDigits = 9

// longestBrackets, in tokens, lets a list be seen after a bracket that was never closed.
const longestBrackets = 25

type scanner struct {
	chars  []char
	at     int
	tokens []Token
	gap    string
	// closeBy is the token by which an open bracket should be closed. Until then, "2)" numbers no item.
	closeBy int
}

func (s *scanner) rune(ahead int) rune { return runeAt(s.chars, s.at+ahead) }

func (s *scanner) previous() *Token {
	if len(s.tokens) == 0 {
		return &Token{}
	}
	return &s.tokens[len(s.tokens)-1]
}

func (s *scanner) scan() {
	for s.at < len(s.chars) {
		switch r := s.rune(0); {
		case r == ' ':
			s.at++
		case s.itemMark() > 0:
			s.mark('•', s.itemMark())
		case s.gameMark() > 0:
			s.at += s.gameMark()
		case isDigit(r):
			s.number()
		case unicode.IsLetter(r):
			s.word()
		case isDash(r) || r == '·':
			s.dash()
		case s.ellipsis() > 0:
			s.add(Token{Kind: Sign, Text: ".."}, s.ellipsis())
		case strings.ContainsRune(punctuation, r):
			s.mark(r, 1)
		default:
			s.add(Token{Kind: Sign, Text: string(r)}, 1)
		}
	}
	s.tokens = append(s.tokens, Token{Kind: Sign, Gap: s.gap, Opens: true, first: s.at, end: s.at})
}

func (s *scanner) mark(r rune, length int) {
	switch r {
	case '(':
		s.closeBy = len(s.tokens) + longestBrackets
	case ')':
		s.closeBy = 0
	}
	if !strings.ContainsRune(s.gap, r) {
		s.gap += string(r)
	}
	s.at += length
}

func (s *scanner) add(t Token, length int) {
	t.first, t.end, t.Gap = s.at, s.at+length, s.gap
	t.From, t.To = int(s.chars[t.first].from), int(s.chars[t.end-1].to)
	t.Opens = s.opens(&t)
	s.tokens, s.gap, s.at = append(s.tokens, t), "", t.end
}

var abbreviations = []string{"т", "е", "к", "г", "шт", "стр", "см"}

// opens reports whether a full stop before the token ends a sentence.
func (s *scanner) opens(t *Token) bool {
	previous := s.previous()
	switch {
	case len(s.tokens) == 0:
		return true
	case !t.After(".?!"):
		return false
	case t.Kind == Digits && previous.Kind == Digits:
		return t.first > previous.end+1
	case previous.Capital && len(previous.Text) == len("я") && previous.Letter() == "": // an initial
		return false
	case slices.Contains(abbreviations, previous.Text) && !previous.Capital:
		return t.Capital && previous.Text == "шт"
	}
	return true
}

// itemMark is the length of the "б)", "2)" or "2." that numbers an item here, or 0.
func (s *scanner) itemMark() int {
	r, next := s.rune(0), s.rune(1)
	if next != ')' && next != '.' || isOperand(s.rune(-1)) {
		return 0
	}
	afterClause := len(s.tokens) == 0 || strings.ContainsAny(s.gap, ":;.?") ||
		slices.Contains([]string{"или", "либо", "может"}, s.previous().Text)
	newLine := len(s.tokens) == 0 || strings.Contains(s.gap, "\n")
	numbers := r >= '1' && r <= '9' && s.rune(-1) != '.'
	switch {
	case next == ')' && len(s.tokens) >= s.closeBy && (numbers || strings.ContainsRune("абвгдеАБВГДabcdABCD", r)):
		return 2
	case next == '.' && numbers && !isDigit(s.rune(2)) && s.rune(2) != '.' &&
		(afterClause && s.previous().Text != "или" || newLine && s.inList()):
		return 2
	}
	return 0
}

// gameMark is the length of the "II." of "II.19", which numbers a question on a paper of several games, or 0.
func (s *scanner) gameMark() int {
	length := 0
	for length < len("XVIII") && strings.ContainsRune("IVX", s.rune(length)) {
		length++
	}
	if length > 0 && s.rune(length) == '.' && isDigit(s.rune(length+1)) {
		return length + 1
	}
	return 0
}

// inList reports whether an item of a list was opened in this sentence, not far back.
func (s *scanner) inList() bool {
	const longestItem = 30
	for i := len(s.tokens) - 1; i >= max(0, len(s.tokens)-longestItem); i-- {
		if s.tokens[i].After("•") || s.tokens[i].Opens {
			return s.tokens[i].After("•") && s.previous().Kind == Word
		}
	}
	return false
}

// ellipsis is the length of the dots in "1..58" here, or 0.
func (s *scanner) ellipsis() int {
	length := 0
	for length < 3 && (s.rune(length) == '.' || s.rune(length) == '…') {
		length++
	}
	if (length > 1 || s.rune(0) == '…') && s.previous().Kind == Digits && isDigit(s.nextSeen(length)) {
		return length
	}
	return 0
}

// nextSeen is the next character but a space.
func (s *scanner) nextSeen(ahead int) rune {
	for s.rune(ahead) == ' ' {
		ahead++
	}
	return s.rune(ahead)
}

// dash tells a minus from a list's bullet and from a dash in a sentence.
func (s *scanner) dash() {
	previous, sign := s.previous(), "-"
	if s.rune(0) == '·' {
		sign = "×"
	}
	afterOperand := s.gap == "" && (previous.Kind == Digits || previous.Letter() != "")
	negative := isDigit(s.rune(1)) && (previous.Kind == Sign || s.gap != "" || strings.ContainsRune("-−", s.rune(0)))
	switch {
	case afterOperand && isOperand(s.nextSeen(1)), negative:
		s.add(Token{Kind: Sign, Text: sign}, 1)
	case len(s.tokens) == 0 || strings.ContainsAny(s.gap, "\n:;") && !isOperand(s.nextSeen(1)):
		s.mark('•', 1)
	default:
		s.mark('-', 1)
	}
}

func (s *scanner) run(from int, within func(rune) bool) (text string, length int) {
	var out strings.Builder
	for within(s.rune(from + length)) {
		out.WriteRune(s.rune(from + length))
		length++
	}
	return out.String(), length
}

// The endings of «2-х» and its like, and those that are also typed with no hyphen, as in «1ого».
var (
	cardinalEndings = strings.Fields("х ух ех ёх ти ми и")
	gluedEndings    = strings.Fields("й ый ой го ого ым ом ую")
)

func (s *scanner) number() {
	digits, length := s.run(0, isDigit)
	if r := s.rune(length); r == ',' || r == '.' {
		part, more := s.run(length+1, isDigit)
		if next := s.nextSeen(length + 1 + more); more > 0 && (next == 'р' || part == "5" && next == 'к') { // «1,5 раза»
			s.add(Token{Kind: Sign, Text: digits + "," + part}, length+1+more)
			return
		}
	}
	t := Token{Kind: Digits, Text: digits}
	t.Value, _ = strconv.ParseInt(digits, 10, 64)
	if length > mostDigits {
		t.Kind = Sign
	}
	hyphen := 0
	if s.rune(length) == '-' {
		hyphen = 1
	}
	ending, more := s.run(length+hyphen, isRussian)
	if t.Kind == Digits && (hyphen > 0 && more > 0 && more <= 3 || slices.Contains(gluedEndings, ending)) {
		length += hyphen + more
		if !slices.Contains(cardinalEndings, ending) {
			t.Kind = Ordinal
		}
	}
	s.add(t, length)
}

// russianised maps the Latin letters that stray into Russian words.
var russianised = strings.NewReplacer(
	"a", "а", "c", "с", "e", "е", "o", "о", "p", "р", "x", "х", "y", "у", "k", "к", "b", "в", "h", "н", "m", "м",
	"t", "т", "ë", "е",
)

func (s *scanner) word() {
	var text strings.Builder
	length, russian := 0, false
	for ; ; length++ {
		r, next := s.rune(length), s.rune(length+1)
		if r == '-' && russian && isRussian(next) {
			continue
		}
		if !unicode.IsLetter(r) || length > 0 && (r == 'S' && russian || s.rune(length-1) == 'S' && isRussian(r)) {
			break
		}
		russian = russian || isRussian(r)
		if r = unicode.ToLower(r); r == 'ё' {
			r = 'е'
		}
		text.WriteRune(r)
	}
	t := Token{Text: text.String(), Capital: unicode.IsUpper(s.rune(0))}
	if russian && strings.ContainsFunc(t.Text, func(r rune) bool { return !isRussian(r) }) {
		t.Text = russianised.Replace(t.Text)
	}
	if t.Text == s.previous().Text && s.gap == "" && length > 4 && !t.Capital {
		if _, isNumber := numeralOf(t.Text); !isNumber {
			s.at += length // typed twice
			return
		}
	}
	s.add(t, length)
}
