package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/problem"
	"kucha/output/doc"
)

// MoveForm is the form of an answer that names any one of the right moves.
func MoveForm(rules games.Rules, advice string) kind.Form {
	m := notation{rules}
	return kind.Form{Notation: m, Spellings: m.spellings, AnyOf: true, Advice: advice}
}

type notation struct{ Rules games.Rules }

func (notation) Hint(lang msg.Lang) string { return lang.T("circle.hint_letters") }

func (m notation) name(value int64) string {
	if move := problem.Decode(m.Rules, value); move != games.Nowhere {
		return m.Rules.Write(move)
	}
	return "?"
}

func (m notation) spellings(value int64, _ msg.Lang) (all []string) {
	from, to, paired := strings.Cut(m.name(value), "-")
	if !paired {
		return []string{from}
	}
	_, numbers := m.Rules.(games.Chords)
	for _, between := range choose.If(numbers, []string{"-", " "}, []string{"-", " ", ""}) {
		all = append(all, from+between+to, to+between+from)
	}
	return all
}

func (m notation) Read(text, label string, _ []int64) ([]int64, kind.Reason) {
	moves, ok := m.Rules.Read(unlabelled(text, label))
	if !ok {
		return nil, kind.Unclear
	}
	return problem.Codes(m.Rules, moves), ""
}

// unlabelled drops the question's number from the front of an answer.
func unlabelled(text, label string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, label+") "), label+": ")
}

// Write joins the moves with "or". All the chords of some lengths are described instead.
func (m notation) Write(values []int64, lang msg.Lang) string {
	const most = 120
	if sides := m.wholeFans(values); sides != nil {
		counts := lang.List(doc.Numbers(sides), "common.or")
		return lang.T("circle.any_chord", counts, sides[len(sides)-1], m.name(values[0]))
	}
	return m.list(values, most, lang, "common.or")
}

// list names so many moves at most, and counts the rest.
func (m notation) list(values []int64, most int, lang msg.Lang, conjunction string) string {
	var names []string
	for _, value := range values[:min(most, len(values))] {
		names = append(names, m.name(value))
	}
	if len(values) > most {
		return lang.T("circle.and_more", names, len(values)-most)
	}
	return lang.List(names, conjunction)
}

// wholeFans lists how many points the chords have on their smaller side, if every such chord is among them.
func (m notation) wholeFans(values []int64) (sides []int64) {
	const fewest = 5
	r, ok := m.Rules.(games.Chords)
	if !ok || len(values) < fewest {
		return nil
	}
	counts := map[int]int{}
	for _, value := range values {
		chord := problem.Decode(r, value)
		counts[min(chord.B-chord.A, r.Points-chord.B+chord.A)]++
	}
	for span, count := range counts {
		if count != choose.If(2*span == r.Points, span, r.Points) {
			return nil
		}
		sides = append(sides, int64(span-1))
	}
	slices.Sort(sides)
	return sides
}

// moveHint says how a move is written, without naming one that might be the answer.
func moveHint(lang msg.Lang, r games.Rules) string {
	switch r.(type) {
	case games.Chords:
		return lang.T("circle.write_chord")
	case games.Dominoes:
		return lang.T("circle.write_domino")
	case games.Slither:
		return lang.T("circle.write_segment")
	}
	return ""
}
