// Package roster finds people by their names, however those are spelt.
package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/plaintext"
)

// Key is a name with letter case, ё, spaces and word order put aside.
func Key(name string) string {
	words := plaintext.Words(name)
	if len(words) == 0 {
		return plaintext.Tidy(name)
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// Names finds people by their names. One person may be added under several spellings.
type Names[Person comparable] struct {
	byKey  map[string][]Person
	byWord map[string][]spelling[Person]
}

type spelling[Person any] struct {
	words  []string
	person Person
}

// Add lists a person under a name.
func (n *Names[Person]) Add(name string, person Person) {
	if n.Empty() {
		n.byKey, n.byWord = map[string][]Person{}, map[string][]spelling[Person]{}
	}
	key := Key(name)
	if last := len(n.byKey[key]) - 1; last >= 0 && n.byKey[key][last] == person {
		return
	}
	n.byKey[key] = append(n.byKey[key], person)
	listed := spelling[Person]{plaintext.Words(name), person}
	for _, word := range slices.Compact(strings.Fields(key)) {
		n.byWord[word] = append(n.byWord[word], listed)
	}
}

// Empty reports whether nobody is listed.
func (n *Names[Person]) Empty() bool { return len(n.byKey) == 0 }

// Find lists the people whom a name fits: exactly or, failing that, with a word
// left out or cut to its initial.
func (n *Names[Person]) Find(name string) (people []Person, exact bool) {
	const commonWord = 200 // among so many namesakes, a shortened name says nothing
	if n.Empty() {
		return nil, false
	}
	key := Key(name)
	if found := n.byKey[key]; found != nil {
		return found, true
	}
	words := strings.Fields(key)
	for _, word := range words {
		if len(n.byWord[word]) > commonWord || isInitial(word) {
			continue
		}
		for _, listed := range n.byWord[word] {
			fits := abbreviates(words, listed.words) || len(listed.words) > 1 && abbreviates(listed.words, words)
			if fits && !slices.Contains(people, listed.person) {
				people = append(people, listed.person)
			}
		}
	}
	return people, false
}

func isInitial(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return size == len(word) && unicode.IsLetter(first)
}

// abbreviates reports whether each word of short is a word of full, or the initial of one.
func abbreviates(short, full []string) bool {
	short, full = slices.Clone(short), slices.Clone(full)
	slices.SortFunc(short, func(a, b string) int { return len(b) - len(a) }) // whole words choose first
	for _, word := range short {
		at := slices.IndexFunc(full, func(other string) bool {
			return other == word || isInitial(word) && strings.HasPrefix(other, word)
		})
		if at < 0 {
			return false
		}
		full = slices.Delete(full, at, at+1)
	}
	return true
}

// IsShortFor reports whether a name is another, or that one with initials or with a part left out.
func IsShortFor(name, full string) bool {
	var names Names[bool]
	names.Add(full, true)
	found, exact := names.Find(name)
	return len(found) > 0 && (exact || len(Key(name)) < len(Key(full)))
}
