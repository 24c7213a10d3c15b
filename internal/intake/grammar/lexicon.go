package grammar

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"kucha/internal/intake/prose"
)

// lexicon numbers the words of the rules, as they are written there: "или", "куч~", "добав*", "2".
type lexicon map[string]int

func (l lexicon) enter(entry string) int {
	if _, known := l[entry]; !known {
		l[entry] = len(l)
	}
	return l[entry]
}

const (
	adjectiveEndings = "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ей ую юю ых их ыми ими"
	nounEndings      = "а я о е ы и у ю ь й ью ам ям ами ями ах ях ов ев ою"
	verbVowels       = "и а я е ива ыва ля"
	verbEndings      = "ть т ет ют ем м л ла ло ли в я й йте те ьте"
	participles      = "вш ющ ящ нн ем"
)

// endings maps an ending to the marks of the stems that take it.
var endings = sync.OnceValue(func() map[string]string {
	all := map[string]string{"": "~"}
	for _, ending := range strings.Fields(adjectiveEndings + " " + nounEndings) {
		all[ending] = "~"
	}
	verbal := strings.Fields(verbEndings)
	for _, suffix := range strings.Fields(participles) {
		for _, ending := range strings.Fields(adjectiveEndings) {
			verbal = append(verbal, suffix+ending)
		}
	}
	for _, vowel := range append(strings.Fields(verbVowels), "") {
		for _, ending := range verbal {
			for _, reflexive := range []string{"", "ся", "сь"} {
				if whole := vowel + ending + reflexive; !strings.Contains(all[whole], "*") {
					all[whole] += "*"
				}
			}
		}
	}
	return all
})

const longestEnding = len("ывающимися")

// lookUp lists the entries of which a word is a form.
func (l lexicon) lookUp(text string) (entries []int) {
	if entry, found := l[text]; found {
		entries = append(entries, entry)
	}
	for cut := len(text); cut > 0 && cut >= len(text)-longestEnding; cut -= len("я") {
		for _, mark := range endings()[text[cut:]] {
			if entry, found := l[text[:cut]+string(mark)]; found {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// latinWords are the Latin letters that are typed for Russian words.
var latinWords = map[string]string{"c": "с", "a": "а", "y": "у", "b": "в", "o": "о"}

// ordinals lets «1-го» be a form of the stems that the rules spell out.
var ordinals = map[string]string{"1": "первого", "2": "второго"}

func (l lexicon) entriesOf(t *prose.Token) []int {
	entries := l.lookUp(t.Text)
	if russian, found := latinWords[t.Text]; found {
		entries = append(entries, l.lookUp(russian)...)
	}
	if spelt, found := ordinals[t.Text]; found && t.Kind == prose.Ordinal {
		return l.lookUp(spelt)
	}
	if t.Kind == prose.Cardinal {
		entries = append(entries, l.lookUp(strconv.FormatInt(t.Value, 10))...)
	}
	return entries
}

// word is a token with its entries in the lexicon.
type word struct {
	*prose.Token
	entries []int
	// unknown stays true when a typo has been mended.
	unknown, mended bool
}

type class func(*word) bool

func ofKind(kinds ...prose.Kind) class {
	return func(w *word) bool { return slices.Contains(kinds, w.Kind) }
}

// classes are the tokens that no list can hold.
// Each but "any" and "capital" makes a node that is tagged with its class.
var classes = map[string]class{
	"number":   ofKind(prose.Digits, prose.Cardinal),
	"digits":   ofKind(prose.Digits),
	"ordinal":  ofKind(prose.Ordinal),
	"adverb":   ofKind(prose.Adverb),
	"verb":     ofKind(prose.Verb),
	"letter":   func(w *word) bool { return len(w.Text) <= len("я") && w.Letter() != "" },
	"capital":  func(w *word) bool { return w.Capital },
	"name":     isName,
	"initial":  func(w *word) bool { return w.Capital && len(w.Text) == len("я") && w.Text[0] >= utf8.RuneSelf },
	"code":     func(w *word) bool { return w.Kind == prose.Digits && w.Value > 2000 }, // a year, or a task's id
	"latin":    func(w *word) bool { return w.Kind == prose.Word && len(w.Text) > 1 && w.Text[0] < utf8.RuneSelf },
	"verblike": func(w *word) bool { return w.Kind == prose.Verb || !w.Capital && endsAsVerb(w.Text) },
	"any":      func(*word) bool { return true },
}

var verbSigns = strings.Fields("ть ся ет ит ут ют ят йте ите аем яем уем")

func endsAsVerb(text string) bool {
	return slices.ContainsFunc(verbSigns, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

func isName(w *word) bool {
	return w.Kind == prose.Word && w.Capital && w.unknown && len(w.Text) > len("я") && w.Text[0] >= utf8.RuneSelf
}
