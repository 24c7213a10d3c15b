package typeset

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"kucha/output/doc"
)

// Missing stands for a character that the font lacks and that has no plain equivalent.
const Missing = '□'

// equivalents are for characters that Unicode does not decompose, or not into the same meaning.
var equivalents = map[rune]string{
	'⩽': "≤", '≦': "≤", '⩾': "≥", '≧': "≥", '∗': "*", '⋅': "·", '∶': ":", '∣': "|", '⁃': "-",
	'⌊': "[", '⌋': "]", '⟨': "‹", '⟩': "›", '\u3008': "‹", '\u3009': "›", '【': "[", '】': "]", '、': ",", '。': ".",
	'⇒': "=>", '⟹': "=>", '⟶': "→", '➔': "→", '➜': "→", '➡': "→", '▶': "►", '◆': "♦", '★': "*", '☆': "*", '⭐': "*",
	'✓': "+", '✔': "+", '✅': "+", '➕': "+", '➖': "−", '➗': "÷", '❗': "!", '❓': "?",
	'✕': "×", '✖': "×", '✗': "×", '✘': "×", '❌': "×", '⨯': "×", '₽': "руб.", '₸': "тг", '⁰': "^0",
	'Ԥ': "П", 'ԥ': "п", 'Ԧ': "Һ", 'ԧ': "һ", 'Ԩ': "Н", 'ԩ': "н", 'Ԯ': "Л", 'ԯ': "л",
}

// Clean makes any text printable: gofpdf panics on some characters and silently drops others.
func Clean(text string, face doc.Font) string {
	if !strings.ContainsFunc(text, unusual) {
		return text
	}
	var clean strings.Builder
	for _, r := range norm.NFC.String(text) {
		if !unusual(r) {
			clean.WriteRune(r)
			continue
		}
		printed, _ := printAs(r, face)
		clean.WriteString(printed)
	}
	return clean.String()
}

// Lacking lists, once each, the characters of a text that Clean visibly replaces.
func Lacking(text string) (lacking []rune) {
	if !strings.ContainsFunc(text, unusual) {
		return nil
	}
	seen := map[rune]bool{}
	for _, r := range norm.NFC.String(text) {
		if _, faithful := printAs(r, doc.Regular); !faithful && !seen[r] { // the faces have the same letters
			lacking, seen[r] = append(lacking, r), true
		}
	}
	return lacking
}

func unusual(r rune) bool { return (r < ' ' || r > '~') && (r < 'А' || r > 'я') }

// printAs is what stands on paper for a character, and whether a reader would take it for the same.
func printAs(r rune, face doc.Font) (printed string, faithful bool) {
	has := func(r rune) bool { return r != unicode.ReplacementChar && advance(face, r) >= 0 }
	switch narrow := width.LookupRune(r).Folded(); {
	case unicode.IsSpace(r):
		return " ", true
	case r == '‑':
		return "-", true
	case unicode.In(r, unicode.Cf, unicode.Cc, unicode.Variation_Selector):
		return "", true
	case unicode.Is(unicode.Co, r): // a private code means another sign in each font
		return string(Missing), false
	case has(r):
		return string(r), true
	case narrow != 0 && has(narrow):
		return string(narrow), true
	case equivalents[r] != "":
		return equivalents[r], false
	case unicode.IsMark(r):
		return "", false
	}
	// A styled letter, a ligature or a Roman numeral comes apart into plain letters. A raised sign or
	// a fraction would run into its neighbours, and change their meaning: 2⁰ is not 20.
	plain := norm.NFKC.String(string(r))
	lacks := func(r rune) bool { return !has(r) }
	switch {
	case r >= '①' && r <= '⑳':
		return "(" + plain + ")", false
	case strings.ContainsFunc(plain, lacks), unicode.In(r, unicode.No, unicode.Lm, unicode.Sm):
		return string(Missing), false
	}
	return plain, false
}
