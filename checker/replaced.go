package checker

import (
	"slices"

	"kucha/game"
	"kucha/internal/kind"
)

// mixedUp finds the paper that a work was really done on, if that is not its own but one
// that it may be taken for. It is 0 otherwise. Such papers have other keys, so the answers tell.
func (c *Checker) mixedUp(paper Paper, right int) (likeliest int) {
	for _, other := range c.lookalikes(paper) {
		v, err := c.variant(other)
		if err != nil {
			continue // marking by that variant says why
		}
		if fits := v.rightAnswers(paper.Answers); fits > right {
			likeliest, right = other, fits
		}
	}
	return likeliest
}

func (c *Checker) lookalikes(paper Paper) []int {
	if paper.Dealt != 0 {
		return append([]int{paper.Dealt}, c.replacements()[paper.Variant]...)
	}
	return c.replacements()[paper.Variant]
}

// findReplacements lists the papers that each may be taken for: the others in its line of replacements and,
// where two copies of the set have grown apart, those that were added since.
func findReplacements(set *game.Set) map[int][]int {
	lines, others := map[int][]int{}, map[int][]int{}
	for i := range set.Variants {
		if v := &set.Variants[i]; v.ReplacedBy != 0 {
			last := set.Successor(v.Number).Number
			lines[last] = append(lines[last], v.Number)
		}
	}
	for last, replaced := range lines {
		line := append(replaced, last)
		for i, number := range line {
			others[number] = slices.Concat(line[:i], line[i+1:])
		}
	}
	for _, v := range set.Variants {
		if len(v.PrintedAs) == 0 {
			continue
		}
		for _, other := range set.Variants {
			if other.Number != v.Number && other.Number >= min(v.Number, v.PrintedAs[0]) {
				others[v.Number] = append(others[v.Number], other.Number)
				others[other.Number] = append(others[other.Number], v.Number)
			}
		}
	}
	return others
}

// rightAnswers counts the cells that hold the variant's values, in any order. A choice is no sign of a paper.
func (v *variant) rightAnswers(cells map[string]game.Cell) (count int) {
	for game, p := range v.parts {
		for question, key := range p.key {
			form := p.game.Form(question)
			r := readAnswer(cells[v.Label(game, key.Label)], key.Label, key.Values, form)
			if !form.Choice && form.Accepts(r.values, key.Values) {
				count++
			}
		}
	}
	return count
}

// holdIfMixedUp leaves a work to the teacher, rather than mark one paper by another's key.
func (c *Checker) holdIfMixedUp(result *Result, v *variant, paper Paper) {
	if len(c.lookalikes(paper)) == 0 {
		return
	}
	other := c.mixedUp(paper, v.rightAnswers(paper.Answers))
	if other == 0 {
		return
	}
	note := &kind.Note{Kind: kind.Unreadable, Reason: kind.OtherPaper, Variant: other}
	for i, mark := range result.Marks {
		if !mark.Blank && mark.Cell.Settled == nil {
			held := &result.Marks[i]
			held.Points, held.Pending, held.Note, held.Diagnosis = 0, true, note, nil
		}
	}
}
