package spreadsheet

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

const (
	// mostMoves from one position keep a formula readable.
	mostMoves = 12
	// deepestLayer keeps the stages few.
	deepestLayer = 10
	// mostValues of an answer each take a cell of its row.
	mostValues = 200
	// largestNumber is far enough below 2^53 for a spreadsheet to multiply two numbers exactly.
	largestNumber = 10_000_000
	// largestAnswer is the longest number that a cell shows whole.
	largestAnswer = 99_999_999_999
)

var errTooLarge = msg.New("spreadsheet.too_large", mostCells)

var known = rules.Vocabulary{
	rules.AddOther, rules.Pass, rules.Larger, rules.Smaller, rules.Both, rules.Exact,
	rules.Field("LastWins"), rules.Field("Allow"), rules.NoRepeatOpponent, rules.NoRepeatOwn, rules.Winner,
}

// supports is nil for a task that the formulas can express, and else says what they cannot.
func supports(g *rules.Game, key game.Answers) error {
	var moves int64
	for _, s := range g.Steps {
		moves += min(s.Amount.Len(), mostMoves+1)
	}
	switch {
	case g.Piles > 2:
		return msg.New("spreadsheet.three_piles")
	case slices.ContainsFunc(g.Moves, func(m *rules.Move) bool { return m.Op == rules.Formula }):
		return msg.New("spreadsheet.formula_move")
	case !known.Covers(g):
		return msg.New("spreadsheet.unknown_rule")
	case moves > mostMoves:
		return msg.New("spreadsheet.many_moves", mostMoves)
	}
	for _, test := range []*rules.Test{g.End, g.LastWins} {
		if test.Any(isHuge) {
			return errTooLarge
		}
		if !isTest(test.Expr) {
			return msg.New("spreadsheet.formula", msg.Clip(test.String()))
		}
	}
	for i, q := range g.Questions {
		if !canSelect(g, q.Cond) || !canPick(q, key[i].Values) {
			return msg.New("spreadsheet.question", q.Label)
		}
	}
	return nil
}

func isHuge(e *formula.Expr) bool { return max(e.Value, -e.Value) > largestNumber }

func canSelect(g *rules.Game, c *rules.Cond) bool {
	if slices.Contains([]rules.Kind{rules.And, rules.Or, rules.Not}, c.Kind) {
		return lists.All(c.Args, func(arg *rules.Cond) bool { return canSelect(g, arg) })
	}
	// Where play may go round in a circle, so would the references between cells.
	toTheEnd := (c.Kind == rules.Winning || c.Kind == rules.Losing) && g.Direction() != 0
	_, isLead := leadOf(g, c)
	return isLead || toTheEnd || c.Kind == rules.Plain && isTest(c.Test.Expr)
}

func canPick(q *rules.Question, answer []int64) bool {
	notNumber := func(f *formula.Formula) bool { return f != nil && !isNumber(f.Expr) }
	tooLong := func(n int64) bool { return max(n, -n) > largestAnswer }
	if notNumber(q.Report) || slices.ContainsFunc(q.Starts.Formulas, notNumber) ||
		len(answer) > mostValues || slices.ContainsFunc(answer, tooLong) {
		return false
	}
	// The other ways to pick want distinct values, and a column would have repeats.
	distinct := q.Report == nil && len(q.Starts.Names) == 1
	return distinct || q.Find == rules.Winner && len(answer) > 0 ||
		slices.Contains([]string{rules.Min, rules.Max, rules.MinMax, rules.Count}, q.Find)
}
