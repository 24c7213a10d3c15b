package reword

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
	"kucha/internal/intake/reader"
)

// slot is a number of the text, with the words that must agree with it.
type slot struct {
	reader.Number
	written word
	in      prose.Case
	// apiece is true after «по», which takes «одному камню» but «два камня».
	apiece bool
	gender prose.Gender
	// noun is what it counts, if that is known, and counted where that stands, if it follows at once.
	noun    *noun
	counted *word
	// verb is the «было» of «было 5 камней».
	verb *word
	// rigid is true before an unknown word, which may be a noun: it agrees only with numbers like the old one.
	rigid bool
	// sexless is true if the gender is not known.
	sexless bool
	// yo is true in a text that writes ё.
	yo bool
}

// word is a piece of the page as it is written.
type word struct {
	reader.Span
	text string
}

// replaced keeps the capital letter.
func (w word) replaced(text string) edit {
	if first, _ := utf8.DecodeRuneInString(w.text); unicode.IsUpper(first) {
		initial, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(initial)) + text[size:]
	}
	return edit{w.Span, text}
}

// showsGender reports whether a number's last word is «один» or «два».
func showsGender(n int64) bool { return msg.Russian.Plural(n) != plural.Many && n%10 <= 2 }

// say writes a value in the slot. The noun is made to agree with an unchanged one too: sources have «из 51 камней».
func (s slot) say(value int64) ([]edit, error) {
	in, form := s.in, msg.Russian.Plural(value)
	if s.apiece {
		in = choose.If(form == plural.One, prose.Dative, prose.Accusative)
	}
	numeral := s.written.text
	if value != s.Value {
		numeral = s.numeral(value, in)
	}
	if numeral == "" || value < 0 || s.rigid && form != msg.Russian.Plural(s.Value) {
		return nil, msg.New("reword.no_form", s.written.text, value)
	}
	edits := []edit{s.written.replaced(numeral)}
	if s.counted != nil {
		edits = append(edits, s.counted.replaced(s.withYo(s.noun.after(form, in))))
	}
	if s.verb != nil && (form == plural.One) != (msg.Russian.Plural(s.Value) == plural.One) {
		edits = append(edits, s.verb.replaced(verbs()[strings.ToLower(s.verb.text)].with(form, s.gender)))
	}
	return edits, nil
}

// Beyond these, «упятерить» and «вшестеро» would surprise a pupil.
var (
	adverbs   = map[int64]string{2: "вдвое", 3: "втрое", 4: "вчетверо"}
	verbStems = map[int64][]string{2: {"удво", "удва"}, 3: {"утро", "утра"}}
)

// numeral is a value in the form of the old one, or empty if it has none.
func (s slot) numeral(value int64, in prose.Case) string {
	old, digits := strings.ToLower(s.written.text), strconv.FormatInt(value, 10)
	switch s.Form {
	case prose.Digits:
		return digits
	case prose.Cardinal:
		spelt := s.withYo(prose.Spell(value, in, s.gender))
		long := spelt == "" || strings.Contains(spelt, " ") && !strings.Contains(old, " ")
		if long || s.sexless && showsGender(value) {
			return digits
		}
		return spelt
	case prose.Adverb:
		return choose.If(old == "пополам", "", adverbs[value])
	case prose.Verb:
		stems := verbStems[s.Value]
		i := slices.IndexFunc(stems, func(stem string) bool { return strings.HasPrefix(old, stem) })
		if i >= 0 && verbStems[value] != nil {
			return verbStems[value][i] + old[len(stems[i]):]
		}
	}
	return ""
}

func (s slot) withYo(text string) string {
	return choose.If(s.yo, text, strings.ReplaceAll(text, "ё", "е"))
}
