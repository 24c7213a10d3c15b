package checker

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
)

// classSized bounds the sets in which part of a key says anything. In a larger
// one nearly every number is some variant's answer, so only a whole key counts.
const classSized = 100

// givenAnswer is a readable answer, with its place among a result's marks.
type givenAnswer struct {
	mark   int
	label  string
	values []int64
}

func (g givenAnswer) text() string { return g.label + "=" + msg.Join(g.values, " ") + ";" }

// keyIndex lists the variants that have an answer or, in a large set, a whole key.
type keyIndex map[string][]int

func newKeyIndex(set *game.Set) keyIndex {
	index := keyIndex{}
	for i := range set.Variants {
		v := &set.Variants[i]
		if i > 0 && v.Number == set.Variants[i-1].Number {
			continue // listed again for another pupil
		}
		for game, one := range v.Games {
			var whole string
			for _, answer := range one.Answers {
				text := givenAnswer{label: v.Label(game, answer.Label), values: answer.Values}.text()
				if whole += text; len(set.Variants) <= classSized {
					index[text] = append(index[text], v.Number)
				}
			}
			if len(set.Variants) > classSized && len(one.Answers) > 1 && index[whole] == nil {
				index[whole] = []int{v.Number}
			}
		}
	}
	return index
}

// telling leaves out the answers whose match with another key says nothing: a choice, or one of many right ones.
func (p *part) telling(result *Result, given []givenAnswer) []givenAnswer {
	return slices.DeleteFunc(slices.Clone(given), func(g givenAnswer) bool {
		form := p.game.Form(result.Marks[g.mark].Question)
		return form.Choice || form.AnyOf
	})
}

// noteOtherVariant notes the wrong answers that are another variant's right ones.
// A lone match may be chance, so it yields to any slip.
func (c *Checker) noteOtherVariant(result *Result, given []givenAnswer) {
	owners, matches, whole := make([][]int, len(given)), map[int]int{}, ""
	for _, g := range given {
		whole += g.text()
	}
	for i, g := range given {
		if owners[i] = c.keys()[g.text()]; len(c.set.Variants) > classSized {
			owners[i] = c.keys()[whole]
		}
		for _, number := range owners[i] {
			matches[number]++
		}
	}
	for i, g := range given {
		if !result.Marks[g.mark].faulted() || len(owners[i]) == 0 {
			continue
		}
		other := slices.MaxFunc(owners[i], func(a, b int) int { return matches[a] - matches[b] })
		mark := &result.Marks[g.mark]
		if matches[other] == 1 && (mark.Note.Kind != WrongLayer || mark.Diagnosis != nil) {
			continue
		}
		note := *mark.Note
		note.Kind, note.Variant, note.Matches, note.Own = OtherVariant, other, matches[other], mark.Note
		note.Lone, mark.Note = note.Matches == 1, &note
	}
}
