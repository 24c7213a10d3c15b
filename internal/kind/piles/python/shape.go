package python

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

const (
	// mostSteps is how many calls the list of moves may spell out.
	mostSteps = 8
	// mostCalls takes Python about a second; the short function has no cache.
	mostCalls = 5_000_000
)

// hasExamRules reports whether one or two piles only grow, or only shrink, by plain moves to a threshold of their sum.
func hasExamRules(g *rules.Game) bool {
	wide := func(m *rules.Move) bool { return m.Amount.Len() > mostSteps }
	if !(rules.Vocabulary{}).Covers(g) || g.Piles > 2 || slices.ContainsFunc(g.Moves, wide) {
		return false
	}
	upwards := g.Direction() > 0 && g.End.Within.Open()
	downwards := g.Direction() < 0 && g.End.Within.Lo == -span.Inf
	return g.End.SumOfAll(g.Piles) && (upwards || downwards) && len(fixedSteps(g)) <= mostSteps
}

// fixedSteps spells "+1..3" out as three steps.
func fixedSteps(g *rules.Game) (steps []rules.Step) {
	for _, s := range g.Steps {
		for n := s.Amount.Lo; n <= s.Amount.Hi; n++ {
			move := *s.Move
			move.Amount = span.Point(n)
			steps = append(steps, rules.Step{Move: &move, Entry: s.Entry, Pile: s.Pile})
		}
	}
	return steps
}

// askable reports whether the short function can tell that a condition holds.
func askable(c *rules.Cond) bool {
	if c.Kind == rules.And || c.Kind == rules.Or || c.Kind == rules.Not {
		return lists.All(c.Args, askable)
	}
	const deepest = 10
	inLayer := c.Kind == rules.InLayer && c.Rank >= rules.W(1) && c.Rank <= rules.L(deepest)
	return inLayer || c.IsBlunder() || c.Kind == rules.Plain
}

// fitsShort reports whether the short program answers every question, rightly and soon.
func (p *program) fitsShort() bool {
	g := p.g
	// The function knows nothing of a player who has no move.
	alwaysMoves := g.NeverStuck && p.lowest >= 0 && g.Direction() < 0 || p.lowest > 0 && g.Direction() > 0
	if !hasExamRules(g) || !alwaysMoves {
		return false
	}
	branches := int64(len(fixedSteps(g)))
	for i, q := range g.Questions {
		if !askable(q.Cond) || needsPrimes(q) {
			return false
		}
		calls := countStarts(p.closed[i])
		for range movesOfBoth(q.Cond.Reach()) {
			calls = span.Times(calls, branches)
		}
		if calls > mostCalls {
			return false
		}
	}
	return true
}

// needsPrimes reports whether a question calls the one function that Python does not have.
func needsPrimes(q *rules.Question) bool {
	calls := func(f *formula.Formula) bool {
		return f != nil && f.Any(func(e *formula.Expr) bool { return e.Op == formula.Prime })
	}
	inCondition := q.Cond.Any(func(c *rules.Cond) bool { return calls(c.Test) })
	return inCondition || calls(q.Report) || slices.ContainsFunc(q.Starts.Formulas, calls)
}

func countStarts(starts *rules.Starts) int64 {
	count := int64(1)
	for _, r := range starts.Ranges {
		count = span.Times(count, r.Len())
	}
	return count
}

// meetsIllegalMoves reports whether the plain list of moves would misjudge some start, by taking
// more than a pile has or dividing a pile that stays as it is. Only then is the list filtered.
func (p *program) meetsIllegalMoves(plain function) bool {
	if p.g.Direction() > 0 || p.shortMovesAlwaysLegal() {
		return false
	}
	filtered := plain
	filtered.legalOnly = true
	for i, q := range p.g.Questions {
		starts, err := p.positions(p.closed[i], 0)
		if err != nil {
			return true
		}
		misjudged := func(c *rules.Cond) bool {
			all := testsOf(c)
			return slices.ContainsFunc(starts, func(start rules.Pos) bool {
				at := positionOf(start.Piles)
				return all.hold(&plain, at) != all.hold(&filtered, at)
			})
		}
		if q.Cond.Any(misjudged) {
			return true
		}
	}
	return false
}
