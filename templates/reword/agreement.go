package reword

import (
	"slices"
	"strings"

	"kucha/internal/intake/prose"
	"kucha/internal/intake/reader"
)

// How the words around a number tell its case and gender, and which of them agree with it.

// sentences is a page cut into tokens.
type sentences struct {
	source string
	tokens []prose.Token
	// object is what the piles are made of, if that noun is known.
	object *noun
}

func slotsOf(p page, numbers []reader.Number) (slots []slot) {
	text := sentences{source: p.text, tokens: prose.Cut(p.text).Tokens}
	for _, t := range text.tokens {
		if n := nouns()[t.Text]; n != nil && n.isObject && text.object == nil {
			text.object = n
		}
	}
	for _, n := range numbers {
		at := slices.IndexFunc(text.tokens, func(t prose.Token) bool { return t.From == n.Start })
		if at > 0 && p.isOwn(n.Span) && n.Use != reader.Tally {
			slots = append(slots, text.slot(n, at))
		}
	}
	return slots
}

func (x sentences) word(at int) *word {
	t := x.tokens[at]
	return &word{reader.Span{Start: t.From, End: t.To}, x.source[t.From:t.To]}
}

func (x sentences) slot(n reader.Number, at int) slot {
	s := slot{Number: n, written: *x.word(at), yo: strings.Contains(x.source, "ё")}
	if n.Form != prose.Digits && n.Form != prose.Cardinal || x.tokens[at-1].Kind == prose.Sign {
		return s
	}
	first := x.listStart(at)
	x.findNoun(&s, at)
	x.findGender(&s, at)
	verb := x.verbBefore(first)
	s.in, s.apiece = x.caseOf(s, first, verb), x.tokens[first-1].Text == "по"
	if s.in == prose.Nominative && first == at && s.counted != nil && verb > 0 && verbs()[x.tokens[verb].Text] != nil {
		s.verb = x.word(verb)
	}
	return s
}

func (x sentences) isNumber(at int) bool {
	return x.tokens[at].Kind == prose.Digits || x.tokens[at].Kind == prose.Cardinal
}

func (x sentences) isLink(at int) bool { return is("link", x.tokens[at].Text) }

// listStart is the first number of «3 камня, 4 или 7», for any of them.
func (x sentences) listStart(at int) int {
	for before := at - 1; before > 0 && !x.tokens[before+1].After(".:;•("); before-- {
		if x.isNumber(before) {
			at = before
		} else if !x.isLink(before) && nouns()[x.tokens[before].Text] == nil {
			break
		}
	}
	return at
}

// findNoun looks for the noun that follows a number, or the list that the number is in.
func (x sentences) findNoun(s *slot, at int) {
	next := at + 1
	follows := x.tokens[next].Gap == ""
	if x.tokens[next].Text == "включительно" { // «до 5 (включительно) камней»
		next++
		follows = strings.Trim(x.tokens[next].Gap, ")") == ""
	}
	if t := x.tokens[next]; follows && t.Kind == prose.Word && !is("neutral", t.Text) && !x.isLink(next) {
		s.noun = nouns()[t.Text]
		if s.noun != nil {
			s.counted = x.word(next)
		}
		s.rigid = s.noun == nil && t.Letter() == "" && !t.Capital
		return
	}
	for !x.tokens[next].Opens && (x.isNumber(next) || x.isLink(next) || is("span", x.tokens[next].Text)) {
		next++
	}
	if x.tokens[next].Gap == "" {
		s.noun = nouns()[x.tokens[next].Text]
	}
}

func (x sentences) findGender(s *slot, at int) {
	words := strings.Fields(x.tokens[at].Text)
	switch last := words[len(words)-1]; {
	case s.noun != nil:
		s.gender = s.noun.gender
	case slices.Contains([]string{"одна", "одной", "одну", "две"}, last):
		s.gender = prose.Feminine
	case last == "одно":
		s.gender = prose.Neuter
	case showsGender(s.Value) && last != "двух" && last != "двум":
	case x.object == nil:
		s.sexless = true
	case s.Use == reader.FixedPile || s.Use == reader.ExampleFrom: // «в первой пять конфет, а во второй две»
		s.gender = x.object.gender
	}
}

// verbBefore finds the nearest verb of a number's sentence that tells a subject from an object. It may be 0.
func (x sentences) verbBefore(at int) int {
	for ; at > 0 && !x.tokens[at].Opens && !x.tokens[at].After(",;:"); at-- {
		if text := x.tokens[at-1].Text; verbs()[text] != nil || is("being", text) || is("having", text) {
			return at - 1
		} else if x.isNumber(at - 1) {
			break
		}
	}
	return 0
}

func (x sentences) caseOf(s slot, first, verb int) prose.Case {
	governor, acts := x.tokens[first-1].Text, x.tokens[verb].Text
	if x.tokens[first].After(".:;•") {
		governor = ""
	}
	switch {
	case is("genitive", governor):
		return prose.Genitive
	case is("dative", governor):
		return prose.Dative
	case s.Form == prose.Cardinal && s.Case != prose.Nominative:
		return s.Case
	case is("accusative", governor), s.Use == reader.Amount, s.Use == reader.AmountEnd:
		return prose.Accusative
	case verb > 0 && verbs()[acts] == nil && !is("being", acts):
		return prose.Accusative
	}
	return prose.Nominative
}
