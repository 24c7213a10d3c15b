package solution

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/statement"
)

// Quiz is a set as self-marking questions, each with its solution.
func Quiz(set *game.Set) doc.Quiz {
	return doc.Quiz{
		Title: statement.Heading(set), Lang: msg.Lang(set.Lang), Items: len(set.Variants),
		Origin: msg.Lang(set.Lang).T("sheet.code", set.Code),
		Item:   func(i int) (doc.Item, error) { return quizItem(set, &set.Variants[i]) },
	}
}

func quizItem(set *game.Set, v *game.Variant) (doc.Item, error) {
	lang, plain := msg.Lang(set.Lang), *v
	plain.Hints = nil // a quiz may deal the item to anybody
	told, err := statement.Word(&plain, lang)
	if err != nil {
		return doc.Item{}, err
	}
	item := doc.Item{
		Number:   v.Number,
		Name:     statement.VariantName(set, v.Number),
		Category: []string{statement.Heading(set) + " (" + set.Code + ")"},
		Rules:    told.Rules,
	}
	if !v.Several() {
		item.Category = append(item.Category, statement.FamilyName(lang, v.Games[0].Family))
	}
	if v.Games[0].Difficulty != "" {
		item.Category = append(item.Category, statement.LevelName(lang, v.Games[0].Difficulty))
	}
	for i, answer := range writtenKey(v, lang) {
		item.Parts = append(item.Parts, quizPart(told.Questions[i], answer, lang))
	}
	item.Solution, err = Of(v, lang, solver.Full, Short)
	return item, err
}

func quizPart(q kind.Asked, answer writtenAnswer, lang msg.Lang) doc.Part {
	part := doc.Part{Label: q.Label, Blocks: q.Blocks, Rules: q.Rules, Numbers: answer.Notation == nil}
	if answer.Runs {
		return withRuns(part, answer, lang)
	}
	write := func(value int64) string { return answer.Write([]int64{value}) }
	rights := answer.Rights(answer.values)
	for _, other := range rights[1:] {
		part.Others = append(part.Others, lists.Map(other, write))
	}
	part.Ordered = answer.Positions
	for _, value := range rights[0] {
		part.Values = append(part.Values, write(value))
		if answer.Spellings != nil {
			part.AnyOf = append(part.AnyOf, answer.Spellings(value, lang)...)
		}
	}
	for _, values := range answer.Fuller(answer.values) {
		part.Fuller = append(part.Fuller, lists.Map(values, write))
	}
	if answer.Recast != nil && len(answer.values) > 0 {
		recast, _ := answer.Recast(lists.Map(answer.values, func(value int64) int64 { return -value }), answer.values)
		part.Signless = slices.Equal(recast, answer.values)
	}
	if !part.Numbers {
		part.Hint = answer.Notation.Hint(lang)
	} else if q.Cells != 1 {
		part.Hint = lang.T("quiz.hint_numbers")
	}
	return part
}

// withRuns takes a list in ranges, with either dash, or number by number.
func withRuns(part doc.Part, answer writtenAnswer, lang msg.Lang) doc.Part {
	part.Numbers, part.Runs, part.Hint = true, true, answer.Notation.Hint(lang)
	if len(answer.values) == 0 {
		part.AnyOf = []string{answer.Write(nil)}
		return part
	}
	var runs span.Set
	for _, value := range answer.values {
		runs = runs.Extend(span.Point(value))
	}
	part.Values = strings.Split(answer.Write(answer.values), ", ")
	part.Fuller = [][]string{doc.Numbers(answer.values)}
	for _, dash := range []string{"-", "–", " - "} {
		for _, shortest := range []int64{2, 3} { // two neighbours may be a range or a pair
			var written []string
			for _, run := range runs {
				if run.Len() >= shortest {
					written = append(written, doc.Number(run.Lo)+dash+doc.Number(run.Hi))
				} else {
					written = append(written, doc.Numbers(span.Set{run}.First(2))...)
				}
			}
			part.Fuller = append(part.Fuller, written)
		}
	}
	return part
}
