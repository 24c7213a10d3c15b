package school

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/roster"
)

// crowd bounds the people among whom a likeness says anything.
const crowd = 50

// list finds the people of a work who are in its class or on its papers.
type list struct {
	entrants         map[PupilID]Entrant
	names, spellings roster.Names[PupilID]
	holders          map[int][]PupilID
	byWord           map[string][]PupilID
}

func listOf(entrants []Entrant) *list {
	l := &list{entrants: map[PupilID]Entrant{}, holders: map[int][]PupilID{}, byWord: map[string][]PupilID{}}
	for _, e := range entrants {
		if e.Unlisted() {
			continue
		}
		l.entrants[e.ID] = e
		l.names.Add(e.Name, e.ID)
		for _, spelling := range e.Spellings {
			l.spellings.Add(spelling, e.ID)
		}
		for _, word := range plaintext.Words(e.Name) {
			l.byWord[word] = append(l.byWord[word], e.ID)
		}
		if e.Variant != 0 {
			l.holders[e.Variant] = append(l.holders[e.Variant], e.ID)
		}
	}
	return l
}

// Variants lists each pupil's variant under all their names, for a reader that must know what to expect of a row.
func (w *Work) Variants() *roster.Names[int] {
	var variants roster.Names[int]
	for _, e := range w.Entrants {
		if e.Listed && e.Variant != 0 {
			for _, name := range append([]string{e.Name}, e.Spellings...) {
				variants.Add(name, e.Variant)
			}
		}
	}
	return &variants
}

// fitting lists those whom a name fits. A name in use comes before an earlier one.
func (l *list) fitting(name string) (people []PupilID, exact bool) {
	people, exact = l.names.Find(name)
	if earlier, wasExact := l.spellings.Find(name); !exact && (wasExact || len(people) == 0) {
		return earlier, wasExact
	}
	return people, exact
}

// holdersOf lists those who were given a variant, or the one that has replaced it.
func (l *list) holdersOf(set *game.Set, variant int) []PupilID {
	if v := set.Successor(variant); v != nil {
		return l.holders[v.Number]
	}
	return nil
}

// candidates lists those whom a guest may be, by the best sign that fits anybody.
func (l *list) candidates(name string, holders []PupilID) []PupilID {
	words := plaintext.Words(name)
	if len(holders) > crowd {
		holders = nil
	}
	if len(words) == 0 {
		return holders
	}
	fitting, _ := l.fitting(name)
	var sharing []PupilID
	for _, word := range words {
		if len(l.byWord[word]) <= crowd && utf8.RuneCountInString(word) > 1 && digitsOf(word) == "" {
			sharing = append(sharing, l.byWord[word]...)
		}
	}
	slices.Sort(sharing)
	sharing = slices.Compact(sharing)
	holds := func(pupil PupilID) bool { return slices.Contains(holders, pupil) }
	similar := func(pupil PupilID) bool { return alike(l.entrants[pupil].Name, name) }
	sameSurname := func(pupil PupilID) bool { return slices.Contains(words, plaintext.Words(l.entrants[pupil].Name)[0]) }
	signs := [][]PupilID{
		lists.Filter(fitting, holds), fitting, lists.Filter(holders, similar), lists.Filter(sharing, similar),
		lists.Filter(lists.Filter(sharing, sameSurname), holds), lists.Filter(sharing, sameSurname),
	}
	for _, found := range signs {
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// sole is the one person of a list, however often they are in it, or else 0.
func sole(people []PupilID) PupilID {
	if len(people) == 0 || slices.Min(people) != slices.Max(people) {
		return 0
	}
	return people[0]
}

// alike reports whether two names may be one: the same but for initials, a missing word or a slip of the pen.
func alike(a, b string) bool {
	const lettersPerSlip, mostSlips = 6, 2
	var first roster.Names[bool]
	first.Add(a, true)
	keyA, keyB := roster.Key(a), roster.Key(b)
	if keyA == "" || keyB == "" || digitsOf(keyA) != digitsOf(keyB) {
		return false
	}
	if fits, _ := first.Find(b); len(fits) > 0 {
		return true
	}
	slips := min(mostSlips, utf8.RuneCountInString(keyA)/lettersPerSlip)
	return levenshtein.ComputeDistance(keyA, keyB) <= slips ||
		levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b)) <= slips
}

// oneLetterApart is the nearest that two names can be and still differ.
func oneLetterApart(a, b string) bool {
	return levenshtein.ComputeDistance(roster.Key(a), roster.Key(b)) == 1 && alike(a, b)
}

func digitsOf(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }), " ")
}

// akin reports whether two names are alike, or have a word in common.
func akin(a, b string) bool {
	inB := func(word string) bool { return digitsOf(word) == "" && slices.Contains(plaintext.Words(b), word) }
	return alike(a, b) || digitsOf(a) == digitsOf(b) && slices.ContainsFunc(plaintext.Words(a), inB)
}
