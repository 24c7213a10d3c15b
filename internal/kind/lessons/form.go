package lessons

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	circle "kucha/internal/kind/circle/wording"
	"kucha/solver/rules"
)

func (g Game) Form(question int) kind.Form {
	if question >= len(g.roles) { // an edited set may have more answers than there are questions
		return kind.Form{}
	}
	asked := g.roles[question]
	if asked == winner {
		return circle.WinnerForm("lesson.advice_winner")
	}
	form := kind.Form{List: true, Notation: g.lesson.notation(asked), Advice: "lesson.advice_move"}
	if asked == losingPositions {
		form.Optional, form.Advice = g.finals(), "lesson.advice_losing"
	}
	if form.Notation == nil {
		form.Recast = choose.If(asked == losingPositions, g.recastPairs, g.recastMoves)
	}
	task := g.Rules.Task
	hasText := task.Text != "" || slices.ContainsFunc(task.Ask, func(q game.Question) bool { return q.Text != "" })
	if t, isTable := form.Notation.(table); isTable && hasText && task.Game == "" {
		form.Notation = cellsOrCodes{t}
	}
	return form
}

// Right answers that a child writes otherwise than the question asks.

// recastPairs reads whole positions where the question fixes the first number and asks for the second.
func (g Game) recastPairs(values, key []int64) ([]int64, kind.Reason) {
	if g.Rules.Piles != 2 || len(values)%2 == 1 {
		return values, ""
	}
	var seconds []int64
	for pair := range slices.Chunk(values, 2) {
		second, asked := g.lesson.listed(rules.Piles{pair[0], pair[1]})
		if !asked {
			return values, ""
		}
		seconds = append(seconds, second)
	}
	if len(seconds) > 1 {
		return seconds, ""
	}
	if slices.Equal(seconds, key) {
		return nil, kind.Unclear // one pair, or two numbers
	}
	return values, ""
}

// recastMoves reads −3 as taking 3, which is how solutions write it. The right moves by their results instead of
// their amounts, or the reverse, go to the teacher.
func (g Game) recastMoves(values, key []int64) ([]int64, kind.Reason) {
	from := g.asked[0]
	var amounts, results []int64
	for _, value := range key {
		to := g.lesson.moved(g.asked, value)
		amounts, results = append(amounts, distance(from, to[0])), append(results, to[0])
	}
	falls := len(results) > 0 && results[0] < from
	if falls && slices.Max(values) < 0 {
		values = slices.Clone(values)
		for i := range values {
			values[i] = -values[i]
		}
	}
	same := kind.Form{}.Accepts
	if !same(values, key) && (same(values, amounts) || same(values, results)) {
		return nil, kind.Unclear
	}
	return values, ""
}
