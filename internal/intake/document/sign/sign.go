// Package sign spells in plain text what a document shows by other means.
package sign

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// What stands in a text for the things that are not text. They are Russian, as the statement around them is.
const (
	Picture = "⟦рисунок⟧"
	Formula = "⟦формула⟧"
	// Patch is a shape that lies on the text, and may hide a part of it.
	Patch = "⟦фигура поверх текста⟧"
	// Unknown is a character that has only a shape.
	Unknown = unicode.ReplacementChar
)

// Note is an annotation, which may correct what it lies on. Its stops are left out, lest they end a sentence.
func Note(text string) string {
	return "⟦" + strings.TrimSuffix("пометка: "+strings.Trim(stops.Replace(text), " "), ": ") + "⟧"
}

var stops = strings.NewReplacer(".", " ", "!", " ", "?", " ")

// Scan is a page that has only an image. Pages count from 1.
func Scan(page int) string { return fmt.Sprintf("⟦скан страницы %d⟧", page) }

var scans = regexp.MustCompile(`⟦скан страницы (\d+)⟧`)

// ScannedPages lists the pages for which a text has a Scan.
func ScannedPages(text string) (pages []string) {
	for _, found := range scans.FindAllStringSubmatch(text, -1) {
		pages = append(pages, found[1])
	}
	return pages
}

// HasWords reports whether a text has any letters of its own.
func HasWords(text string) bool {
	text = scans.ReplaceAllString(text, "")
	return strings.ContainsFunc(strings.NewReplacer(Picture, "", Formula, "").Replace(text), unicode.IsLetter)
}

// Raised is a superscript, which must not join the number before it: 2^5 is not 25.
func Raised(text string) string {
	notRussian := func(r rune) bool { return !unicode.Is(unicode.Cyrillic, r) && !unicode.IsSpace(r) }
	switch {
	case !strings.ContainsFunc(text, IsAlphanumeric):
		return text
	case !strings.ContainsFunc(text, notRussian): // the ending of «2-й»
		return "-" + text
	}
	return "^" + text
}

// Lowered is a subscript.
func Lowered(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return r - '0' + '₀'
		}
		return r
	}, text)
}

// IsAlphanumeric reports whether a character is a letter or a digit.
func IsAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Word keeps the 256 characters of a pictorial font from this code on.
const privateCodes = 0xF000

// IsPrivate reports whether a character is such a code, whose meaning depends on the font.
func IsPrivate(r rune) bool { return r&^0xFF == privateCodes }

// symbols has the signs of the Symbol font that a statement may need, by their codes.
var symbols = map[rune]rune{
	0x2A: '∗', 0x2D: '−', 0xA0: ' ', 0xA3: '≤', 0xA5: '∞', 0xAE: '→', 0xB1: '±', 0xB3: '≥', 0xB4: '×', 0xB7: '•',
	0xB8: '÷', 0xB9: '≠', 0xBC: '…', 0xBE: '—', 0xCE: '∈', 0xD7: '⋅',
}

// InSymbolFont gives the character that the Symbol font shows for a code. Its letters are Greek, and not needed.
func InSymbolFont(r rune) rune {
	if IsPrivate(r) {
		r -= privateCodes
	}
	switch shown, known := symbols[r]; {
	case known:
		return shown
	case r > 0xFF, strings.ContainsRune("\t !#%&()+,./0123456789:;<=>?[]_{|}", r):
		return r
	}
	return Unknown
}

// Script is how a text stands in its line.
type Script uint8

// The scripts.
const (
	OnLine Script = iota
	Superscript
	Subscript
	StruckOut
	// Overprinted is text on top of other text.
	Overprinted
	// White is text that is seen only if its ground is dark, which is not known.
	White
)

var flaws = map[Script]string{StruckOut: "зачёркнуто", Overprinted: "одно поверх другого", White: "белым шрифтом"}

// Line spells each stretch of one script whole, in however many pieces it is written.
type Line struct {
	// Script is that of the last piece.
	Script         Script
	spelt, pending strings.Builder
}

// Write adds a piece.
func (l *Line) Write(text string, script Script) {
	if script != l.Script {
		l.spell()
		l.Script = script
	}
	l.pending.WriteString(text)
}

// Finish gives all that was written.
func (l *Line) Finish() string {
	l.spell()
	return l.spelt.String()
}

func (l *Line) spell() {
	text := l.pending.String()
	switch {
	case flaws[l.Script] != "" && strings.TrimSpace(text) != "":
		words := strings.TrimSpace(text) // only their author knows whether they count
		text = strings.Replace(text, words, "⟦"+flaws[l.Script]+": "+words+"⟧", 1)
	case l.Script == Superscript:
		text = Raised(text)
	case l.Script == Subscript:
		text = Lowered(text)
	}
	l.spelt.WriteString(text)
	l.pending.Reset()
}
