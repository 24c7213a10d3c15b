package lessons

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

const largestDividend = 200

var divisorsRecipe = &recipe{
	Family: kind.Family{
		Name: "divisors", Games: []string{"divisors"}, Group: classics,
		Title: msg.Both{Russian: "Вычитание делителя", English: "Subtract a divisor"},
		Sizes: kind.Bands(8, 60, 130, largestDividend), Options: []*kind.Option{startOption},
	},
	sizedBy: startOption, roomy: kind.Choices{"start": "60"},
	build: newDivisors,
	draw: func(c *chosen, d kind.Draw) bool {
		c.suggest(startOption, d.Threshold)
		return true
	},
}

// divisors is a number from which the players subtract its divisors. Whoever makes 0 loses.
type divisors struct{ numberLine }

// newDivisors has only the first numbers coloured: they show the pattern, which a pupil must then carry on.
// How many there are goes with the start, so that neighbours' answers differ.
func newDivisors(c *chosen) lesson {
	const fewest, lengths = 11, 7
	start := c.number(startOption, 2, largestDividend)
	return divisors{numberLine{start: start, coloured: min(start, fewest+2*(start%lengths))}}
}

func (d divisors) task() game.Task {
	return game.Task{
		Game: "divisors", Moves: []game.Move{{To: "a - k", K: "1..a", If: "a % k == 0"}}, End: "a == 0", LastWins: "False",
		Start: "S", Vary: []game.Unknown{unknown("S", 1, d.coloured)}, Ask: listLosing(""),
	}
}

// moveQuestion asks for the numbers that result, since the amount 1 would be in every pupil's answer.
func (d divisors) moveQuestion(from rules.Piles) game.Question {
	q := d.numberLine.moveQuestion(from)
	q.Where = "some(L and a == S)"
	return q
}

func (d divisors) moved(_ rules.Piles, value int64) rules.Piles { return rules.Piles{value} }

func (d divisors) texts(w words) texts {
	return texts{
		rules: w.T("lesson.divisors", d.start), brief: w.T("lesson.brief_divisors", d.start),
		losing: w.T("lesson.race_losing", 1, d.coloured), howToAnswer: w.T("lesson.answer_subtracted"),
		insight: w.T("lesson.divisors_insight"), clicking: w.T("lesson.click_number"),
	}
}
