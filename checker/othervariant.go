package checker

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
)

// classSized bounds the sets in which part of a key says anything. In a larger
// one nearly every number is some variant's answer, so only a whole key counts.
const classSized = 100

func answerText(label string, values []int64) string {
	return label + "=" + msg.Join(values, " ") + ";"
}

// keyIndex lists the variants that have an answer or, in a large set, a whole key.
type keyIndex map[string][]int

func newKeyIndex(set *game.Set) keyIndex {
	index := keyIndex{}
	for i := range set.Variants {
		v := &set.Variants[i]
		for game, one := range v.Games {
			var whole string
			for _, answer := range one.Answers {
				text := answerText(v.Label(game, answer.Label), answer.Values)
				whole += text
				if len(set.Variants) <= classSized {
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

// owners lists, for each of a result's marks, the variants whose right answer it is.
func (c *Checker) owners(result *Result) [][]int {
	whole := map[int]string{}
	for _, mark := range result.Marks {
		whole[mark.Game] += answerText(mark.Label, mark.values)
	}
	owners := make([][]int, len(result.Marks))
	for i, mark := range result.Marks {
		switch {
		case len(mark.values) == 0:
		case len(c.set.Variants) > classSized:
			owners[i] = c.keys()[whole[mark.Game]]
		default:
			owners[i] = c.keys()[answerText(mark.Label, mark.values)]
		}
	}
	return owners
}

// noteOtherVariant notes two or more wrong answers that are one other variant's right ones.
// One alone is often chance, and a right answer shows nothing.
func noteOtherVariant(result *Result, owners [][]int) {
	matches := map[int]int{}
	for i, mark := range result.Marks {
		if !mark.faulted() {
			continue
		}
		for _, number := range owners[i] {
			matches[number]++
		}
	}
	for i := range result.Marks {
		mark := &result.Marks[i]
		if !mark.faulted() || len(owners[i]) == 0 {
			continue
		}
		other := slices.MaxFunc(owners[i], func(a, b int) int { return matches[a] - matches[b] })
		if matches[other] > 1 {
			note := *mark.Note
			note.Kind, note.Variant, note.Matches, note.Own = kind.OtherVariant, other, matches[other], mark.Note
			note.Lone, mark.Note = false, &note
		}
	}
}
