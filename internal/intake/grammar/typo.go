package grammar

import (
	"slices"
	"unicode/utf8"

	"kucha/internal/intake/prose"
)

const (
	// The lengths of a word in which a typo is mended.
	shortestMended = 5
	longestMended  = 20
	// mostMended bounds the distinct words of a text that are tried as typos, since each takes a thousand look-ups.
	mostMended = 1000
)

// LongestMended is Longest, but takes a few unknown words for typos if the match then gets further.
// A typo stays unmended if the words that it may stand for give different trees, as «добавить» and «убавить» do.
func (m *Matcher) LongestMended(rule string, from, limit, mostTypos int, mayEnd func(at int) bool) *Node {
	longest := func() *Node { return m.Longest(rule, from, limit, mayEnd) }
	m.forgetTypos(from, limit)
	plain := longest()
	if plain != nil && plain.To == limit {
		return plain
	}
	typos := m.mend(from, limit, mostTypos)
	if len(typos) == 0 {
		return plain
	}
	mended := longest()
	reach := m.reach
	if mended != nil && slices.ContainsFunc(typos, func(w *word) bool { return m.isAmbiguous(w, mended, longest) }) {
		mended = plain
	}
	m.reach = reach
	return mended
}

// forgetTypos undoes the mending that was done for another match, which has not vouched for this one.
func (m *Matcher) forgetTypos(from, to int) {
	for i := from; i < to; i++ {
		if w := &m.words[i]; w.mended {
			w.entries, w.mended = nil, false
		}
	}
}

// isAmbiguous reports whether one of the words that a typo may stand for gives another tree of the same length.
func (m *Matcher) isAmbiguous(w *word, tree *Node, longest func() *Node) bool {
	readings, all := m.mended[w.Text], w.entries
	defer func() { w.entries = all }()
	return len(readings) > 1 && slices.ContainsFunc(readings, func(reading []int) bool {
		w.entries = reading
		other := longest()
		return other != nil && other.To == tree.To && other.String() != tree.String()
	})
}

// mend lets each unknown word of a run stand for all the words near it, unless there are more than most of them.
func (m *Matcher) mend(from, to, most int) (typos []*word) {
	var suspects []*word
	for i := from; i < to; i++ {
		if w := &m.words[i]; w.Kind == prose.Word && len(w.entries) == 0 && len(w.Text) > len("я") &&
			(!w.Capital || i == from) {
			suspects = append(suspects, w)
			if len(suspects) > most {
				return nil
			}
		}
	}
	for _, w := range suspects {
		readings, seen := m.mended[w.Text]
		if !seen && len(m.mended) < mostMended {
			readings = m.grammar.lexicon.near(w.Text)
			m.mended[w.Text] = readings
		}
		if len(readings) > 0 {
			w.entries, w.mended, typos = slices.Concat(readings...), true, append(typos, w)
		}
	}
	return typos
}

// near gives the entries of each word that is one slip of the hand from an unknown one.
// Number words are not in the lexicon, so no typo becomes a number.
func (l lexicon) near(text string) (readings [][]int) {
	if length := utf8.RuneCountInString(text); length < shortestMended || length > longestMended {
		return nil
	}
	for _, neighbour := range neighbours([]rune(text)) {
		entries := l.lookUp(neighbour)
		if len(entries) > 0 && !slices.ContainsFunc(readings, func(r []int) bool { return slices.Equal(r, entries) }) {
			readings = append(readings, entries)
		}
	}
	return readings
}

// neighbours lists the words with one letter added, dropped or changed, or with two swapped.
func neighbours(letters []rune) (near []string) {
	for i := range len(letters) + 1 {
		head, rest, tail := string(letters[:i]), string(letters[i:]), string(letters[min(i+1, len(letters)):])
		near = append(near, head+tail)
		if i+1 < len(letters) {
			near = append(near, head+string(letters[i+1])+string(letters[i])+string(letters[i+2:]))
		}
		for r := 'а'; r <= 'я'; r++ {
			near = append(near, head+string(r)+tail, head+string(r)+rest)
		}
	}
	return near
}
