package minimax

import (
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// This file is all that the second method takes from a compiled game: what its
// text says. What the engine has worked out from that text stays behind.

// task is a game as it was written.
type task struct {
	piles                int
	moves                []move
	end, lastWins, allow *formula.Expr
	noRepeat             string
	// forfeitMoves is how many moves a win by the opponent's forfeit counts as: a choice of reading.
	forfeitMoves int
}

type move struct {
	op       rules.Op
	which    rules.Which
	rounding rules.Rounding
	amount   span.Span
	// A formula move has to, and may have the rest.
	to                    []*formula.Expr
	condition, kFrom, kTo *formula.Expr
}

type question struct {
	label, find string
	descending  bool
	where       *condition
	of          *formula.Expr // nil for the first unknown
	start       []*formula.Expr
	unknowns    []string
	ranges      []span.Span
}

type condition struct {
	kind rules.Kind
	// A layer is won, or else lost, in so many moves.
	wins  bool
	moves int
	count span.Span
	args  []*condition
	test  *formula.Expr
}

func tree(f *formula.Formula) *formula.Expr {
	if f == nil {
		return nil
	}
	return f.Expr
}

func trees(list []*formula.Formula) []*formula.Expr {
	all := make([]*formula.Expr, len(list))
	for i, f := range list {
		all[i] = f.Expr
	}
	return all
}

func parsedTask(g *rules.Game) task {
	t := task{
		piles: g.Piles, end: g.End.Expr, lastWins: g.LastWins.Expr, allow: g.Allow.Expr,
		noRepeat: g.NoRepeat, forfeitMoves: int(g.ForfeitRank / 2), moves: make([]move, len(g.Moves)),
	}
	for i, m := range g.Moves {
		t.moves[i] = move{
			op: m.Op, which: m.Which, rounding: m.Rounding, amount: m.Amount,
			to: trees(m.To), condition: tree(m.If), kFrom: tree(m.KFrom), kTo: tree(m.KTo),
		}
	}
	return t
}

func parsedQuestions(g *rules.Game) []question {
	questions := make([]question, len(g.Questions))
	for i, q := range g.Questions {
		questions[i] = question{
			label: q.Label, find: q.Spelt, descending: q.Descending, where: parsedCondition(q.Cond), of: tree(q.Report),
			start: trees(q.Starts.Formulas), unknowns: q.Starts.Names, ranges: q.Starts.Ranges,
		}
	}
	return questions
}

func parsedCondition(c *rules.Cond) *condition {
	parsed := &condition{kind: c.Kind, wins: c.Rank%2 == 0, moves: int(c.Rank / 2), count: c.Count, test: tree(c.Test)}
	for _, arg := range c.Args {
		parsed.args = append(parsed.args, parsedCondition(arg))
	}
	return parsed
}
