package prose

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/plaintext"

	"golang.org/x/text/unicode/norm"
)

// char is a character of the cleaned text, with the bytes of the source that it stands for.
type char struct {
	r        rune
	from, to int32
}

var (
	// The names are listed, because "1<S<9, S>0" is no tag.
	htmlTag = regexp.MustCompile(`^(?i)<(!--[^>]*|/?(p|div|br|li|ul|ol|tr|h[1-6]|` +
		`span|b|i|u|em|strong|font|a|td|th|table|tbody|nobr|center|body|html|code|var)(\s[^<>]*|/)?)>`)
	htmlEntity = regexp.MustCompile(`^&#?\w{1,10};`)
	texCommand = regexp.MustCompile(`^\\([a-zA-Z]+|[^a-zA-Z])`)

	blockTags = []string{"p", "div", "br", "ul", "ol", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
)

// longestMarkup bounds the search for the end of a tag.
const longestMarkup = 600

var texMeanings = map[string]string{
	"le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥", "lt": "<", "gt": ">",
	"ne": "≠", "neq": "≠", "cdot": "×", "times": "×", "in": "∈", "ldots": "…", "dots": "…",
	",": " ", ";": " ", " ": " ", "quad": " ", "\\": "\n", "\n": "\n", "item": "\n• ", ".": ".", "-": "-",
	"(": "", ")": "", "[": "", "]": "", "!": "", "*": "", "_": "", "left": "", "right": "",
	"text": "", "textbf": "", "textit": "", "mathrm": "", "mathit": "", "mathbf": "", "emph": "",
}

var pairs = map[string]string{"<=": "≤", "=<": "≤", ">=": "≥", "!=": "≠", "\r\n": "\n", "**": ""}

// lookalikes are signs that are typed for others. Word keeps the Symbol font's signs from U+F020 on.
var lookalikes = map[rune]string{
	'⩽': "≤", '≦': "≤", '\uf0a3': "≤", '⩾': "≥", '≧': "≥", '\uf0b3': "≥", '\uf03c': "<", '\uf03e': ">",
	'\uf03d': "=", '\uf02b': "+", '\uf02d': "–", '\uf0be': "–", '\uf0b4': "×", '\uf0ce': "∈", '\uf020': " ",
	'\uf0b7': "•", '\uf0a7': "•", '●': "•", '▪': "•", '◦': "•", '‣': "•",
	'■': "•", '○': "•", '►': "•", '➢': "•", '➤': "•", '✓': "•", '✔': "•", '\uf0d8': "•", '\uf0fc': "•",
	'⋅': "·", '∙': "·", '‐': "-", '‑': "-", '⎯': "–", '─': "–",
	'\f': "\n\f", '\v': "\n", '\u2028': "\n", '\u2029': "\n", '\u0085': "\n", '$': "", '`': "", '{': "", '}': "",
}

// clean takes markup away, and gives each sign one spelling.
func clean(source string) []char {
	chars := make([]char, 0, len(source)*2/3)
	for at := 0; at < len(source); {
		r, size := utf8.DecodeRuneInString(source[at:])
		text := source[at : at+size]
		if !isRussian(r) && r != ' ' {
			text, size = cleanSign(source[at:])
		}
		if last := len(chars) - 1; last >= 0 && unicode.Is(unicode.Mn, r) {
			chars[last].r, _ = utf8.DecodeRuneInString(norm.NFC.String(string(chars[last].r) + text))
			chars[last].to, text = int32(at+size), ""
		}
		for _, r := range text {
			chars = append(chars, char{r, int32(at), int32(at + size)})
		}
		at += size
	}
	return joinBrokenWords(dropEmphasis(chars))
}

// cleanSign gives the plain text of what a text begins with, and the number of bytes that it takes there.
func cleanSign(text string) (plain string, size int) {
	plain, size = cleanMarkup(text[:min(len(text), longestMarkup)])
	if size > 0 {
		return plain, size
	}
	r, size := utf8.DecodeRuneInString(text)
	return cleanRune(r), size
}

func cleanRune(r rune) string {
	switch plain, known := lookalikes[r]; {
	case known:
		return plain
	case r == '\n' || r == '\r':
		return "\n"
	case unicode.IsSpace(r):
		return " "
	case r == softHyphen:
	case unicode.Is(unicode.Cf, r):
		return ""
	case r >= 0x1d400 && r <= 0x1d7ff, r >= 0xff01 && r <= 0xff5e: // 𝑆 and the full-width forms
		return norm.NFKC.String(string(r))
	}
	return string(r)
}

func cleanMarkup(text string) (plain string, size int) {
	switch text[0] {
	case '<':
		if tag := htmlTag.FindStringSubmatch(text); tag != nil {
			return cleanTag(tag[0], strings.ToLower(tag[2])), len(tag[0])
		}
	case '&':
		entity := htmlEntity.FindString(text)
		if meant := html.UnescapeString(entity); meant != entity {
			r, _ := utf8.DecodeRuneInString(meant)
			if sign, known := pairs[meant+"="]; known && strings.HasPrefix(text[len(entity):], "=") {
				return sign, len(entity) + 1
			}
			return cleanRune(r), len(entity)
		}
	case '\\':
		command := texCommand.FindString(text)
		if plain, known := texMeanings[strings.TrimPrefix(command, `\`)]; known {
			return plain, len(command)
		}
		if r, _ := utf8.DecodeRuneInString(text[1:]); isRussian(r) {
			return "", 1
		}
	}
	if sign, known := pairs[text[:min(len(text), 2)]]; known {
		return sign, 2
	}
	return "", 0
}

func cleanTag(tag, name string) string {
	switch {
	case name == "li" && tag[1] != '/':
		return "\n• "
	case name == "li" || slices.Contains(blockTags, name):
		return "\n"
	case name == "td" || name == "th":
		return " "
	}
	return ""
}

// dropEmphasis takes away Markdown's stars, underscores and the signs that open a heading or a quotation.
// A star before a number multiplies, unless it is closed again on its line.
func dropEmphasis(chars []char) []char {
	kept, lineStart := chars[:0], true
	for i, c := range chars {
		switch {
		case c.r == '*' && lineStart && runeAt(chars, i+1) == ' ':
			c.r = '•'
		case c.r == '*' && multiplies(chars, i, kept):
			c.r = '×'
		case c.r == '*', c.r == '_', c.r == '#' && lineStart, c.r == '>' && lineStart && quotes(chars, i):
			continue
		}
		lineStart = c.r == '\n' || lineStart && c.r == ' '
		kept = append(kept, c)
	}
	return kept
}

func multiplies(chars []char, at int, before []char) bool {
	next, previous := runeAt(chars, at+1), runeAt(before, len(before)-1)
	if next == ' ' && previous == ' ' {
		return true
	}
	if isOperand(previous) {
		return isOperand(next)
	}
	const longestEmphasis = 60
	rest := chars[at+1 : min(len(chars), at+longestEmphasis)]
	return isDigit(next) && !slices.ContainsFunc(rest, func(c char) bool { return c.r == '*' })
}

// quotes tells Markdown's ">" from the sign of a comparison that was carried over to a new line.
func quotes(chars []char, at int) bool {
	return !isDigit(runeAt(chars, at+1)) && (!isDigit(runeAt(chars, at+2)) || isDigit(runeAt(chars, at+3)) &&
		strings.ContainsRune(".)", runeAt(chars, at+4)) && isRussian(runeAt(chars, at+6)))
}

const softHyphen = '\u00ad'

// joinBrokenWords undoes the hyphenation at the ends of lines.
func joinBrokenWords(chars []char) []char {
	kept := chars[:0]
	for i := 0; i < len(chars); i++ {
		if c := chars[i].r; (c == '-' || c == softHyphen || c == '¬') && isRussian(runeAt(kept, len(kept)-1)) {
			next := i + 1
			for unicode.IsSpace(runeAt(chars, next)) {
				next++
			}
			if r := runeAt(chars, next); isRussian(r) && unicode.IsLower(r) && (next > i+1 || c != '-') {
				i = next - 1
				continue
			}
		}
		if chars[i].r != softHyphen {
			kept = append(kept, chars[i])
		}
	}
	return kept
}

// runeAt is 0 outside the text.
func runeAt(chars []char, at int) rune {
	if at < 0 || at >= len(chars) {
		return 0
	}
	return chars[at].r
}

func isRussian(r rune) bool { return r >= 'А' && r <= 'я' || r == 'ё' || r == 'Ё' }
func isLatin(r rune) bool   { return r >= 'A' && r <= 'Z' || r >= 'a' && r <= 'z' }
func isDigit(r rune) bool   { return r >= '0' && r <= '9' }
func isOperand(r rune) bool { return isLatin(r) || isDigit(r) }
func isDash(r rune) bool    { return strings.ContainsRune(plaintext.Dashes, r) }
