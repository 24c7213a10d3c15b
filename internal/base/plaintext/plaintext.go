// Package plaintext turns a file's bytes into text, without guessing at
// encodings, and text into the words that a person sees in it.
package plaintext

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// UTF8 is the encoding assumed when none is named.
var UTF8 = utf.UTF8

// Decode returns UTF-8, and whether the bytes were valid text in the encoding.
// A byte order mark overrides the encoding.
func Decode(data []byte, from encoding.Encoding) ([]byte, bool) {
	text, _, err := transform.Bytes(utf.BOMOverride(from.NewDecoder()), data)
	return text, err == nil && !bytes.ContainsRune(text, utf8.RuneError) && !bytes.ContainsRune(text, 0)
}

// Tidy is text as it looks: on one line, with single spaces and no invisible marks.
func Tidy(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFC.String(text))), " ")
}

// isPlain is a quick test that most names and answers pass: ASCII and Russian letters, with single spaces inside.
func isPlain(text string) bool {
	last := ' '
	for _, r := range text {
		if (r < ' ' || r > '~') && (r < 'А' || r > 'я') || r == ' ' && last == ' ' {
			return false
		}
		last = r
	}
	return last != ' '
}

// Fold is tidy text with letter case, letter width and ё put aside.
func Fold(text string) string {
	if isPlain(text) {
		return strings.ToLower(text)
	}
	return strings.ReplaceAll(strings.ToLower(width.Fold.String(Tidy(text))), "ё", "е")
}

// Words cuts folded text into runs of letters and runs of digits.
func Words(text string) (words []string) {
	text = Fold(text)
	start, previous := 0, 0
	for i, r := range text + " " {
		class := 0
		if unicode.IsLetter(r) {
			class = 1
		} else if unicode.IsDigit(r) {
			class = 2
		}
		if class != previous {
			if previous != 0 {
				words = append(words, text[start:i])
			}
			start, previous = i, class
		}
	}
	return words
}

// Phrase is the words of a text with a space between them.
func Phrase(text string) string { return strings.Join(Words(text), " ") }

var latin = strings.NewReplacer(
	"а", "a", "в", "b", "б", "b", "ь", "b", "с", "c", "д", "d", "е", "e", "ф", "f", "н", "h",
)

// Latin replaces, in folded text, the Cyrillic letters that look or are read like the Latin a to h.
func Latin(text string) string { return latin.Replace(text) }

// IsDigit reports whether a byte is one of 0 to 9.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// Months is a pattern for how the names of the months begin, in Russian and then in English.
const Months = `янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec`

// Dashes are all that is typed, or put by a word processor, for a hyphen, a dash or a minus.
// The plain hyphen comes first, so that the list can open a class of characters in a pattern.
const Dashes = "-‐‑‒–—―−"

// Dash is a pattern for any one of the Dashes.
const Dash = "[" + Dashes + "]"

// PlainDashes makes each of the Dashes a plain hyphen.
func PlainDashes(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && strings.ContainsRune(Dashes, r) {
			return '-'
		}
		return r
	}, text)
}

// IsDash reports whether a cell says nothing: it is blank, or has only dashes.
func IsDash(text string) bool { return strings.Trim(Tidy(text), Dashes+" ") == "" }
