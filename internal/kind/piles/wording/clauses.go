package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// Clauses words a condition as a list of things that must all hold.
func (w *Words) Clauses(c *rules.Cond, t Turn) []string {
	switch {
	case c.Kind == rules.InLayer:
		return w.layerClauses(c.Rank, t)
	case c.Kind != rules.And:
		return []string{w.clause(c, t)}
	case c.Args[0].Kind == rules.Finished && c.Args[1].Kind == rules.InLayer && c.Args[1].Rank <= rules.L(0):
		return []string{w.About("holds.finished_for", t+Turn(c.Args[1].Rank))}
	}
	return append(w.Clauses(c.Args[0], t), w.Clauses(c.Args[1], t)...)
}

// alternatives words a condition as a list of things of which one must hold.
func (w *Words) alternatives(c *rules.Cond) []string {
	if c.Kind == rules.Or {
		return append(w.alternatives(c.Args[0]), w.alternatives(c.Args[1])...)
	}
	return []string{strings.Join(w.Clauses(c, 0), w.T("holds.and"))}
}

// openingLayers are the exam's own words for the layers of a start.
var openingLayers = map[rules.Rank]string{
	rules.W(1): "holds.W1", rules.L(1): "holds.L1", rules.W(2): "holds.W2", rules.L(2): "holds.L2",
}

func (w *Words) layerClauses(rank rules.Rank, t Turn) []string {
	k := rank.Moves()
	winner := t + Turn(rank%2)
	if w.g.Normal() && t == 0 && rank >= rules.W(1) && rank <= rules.L(2) {
		return strings.Split(w.T(openingLayers[rank]), "|")
	}
	switch {
	case k == 0:
		return []string{w.About(choose.If(rank.Wins(), "holds.W0", "holds.L0"), t)}
	case w.g.Normal() && k == 1:
		return []string{w.About(choose.If(rank.Wins(), "holds.next_W1", "holds.next_L1"), t)}
	case rank == rules.W(1):
		return []string{w.About("holds.counted_W1", t)}
	case k == 1:
		return []string{w.About("holds.within", winner, w.mostMoves(1)), w.About("holds.not_at_once", t)}
	}
	return []string{
		w.About("holds.within", winner, w.mostMoves(k)), w.About("holds.not_within", winner, w.mostMoves(k-1)),
	}
}

// mostMoves words a count after "at most": in letters while it is small, and in Russian in the genitive.
func (w *Words) mostMoves(k int) string {
	count := w.Show(k)
	if words := strings.Split(w.T("holds.counts"), "|"); k <= len(words) {
		count = words[k-1]
	}
	return w.T("holds.most_moves", count, k)
}

// clause words a condition as one clause, bracketed if it has parts.
func (w *Words) clause(c *rules.Cond, t Turn) string {
	switch c.Kind {
	case rules.Winning:
		return w.About("holds.winning", t)
	case rules.Losing:
		return w.About("holds.winning", t+1)
	case rules.Drawn:
		return w.T("holds.drawn")
	case rules.Finished:
		return w.T("holds.finished")
	case rules.SomeMove:
		return w.About("holds.some", t, w.clause(c.Args[0], t+1))
	case rules.EveryMove:
		return w.About("holds.every", t, w.clause(c.Args[0], t+1))
	case rules.Counted:
		return w.counted(c, t)
	case rules.Or:
		return w.T("holds.either", w.clause(c.Args[0], t), w.clause(c.Args[1], t))
	case rules.Not:
		return w.negated(c.Args[0], t)
	case rules.Plain:
		if c.Test.Op == formula.Bool && c.Test.Value == 1 && t == 0 {
			return w.T("holds.not_finished")
		}
		w.inLetters = c.Test.Any(func(e *formula.Expr) bool {
			return e.Op == formula.Name && !slices.Contains(rules.PileNames[:], e.Name)
		})
		defer func() { w.inLetters = false }()
		return w.condition(c.Test.Expr, stated)
	case rules.InLayer, rules.And:
	case rules.ByStep:
		panic("wording: no task can ask about one step")
	}
	parts := w.Clauses(c, t)
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, w.T("holds.and")) + ")"
}

func (w *Words) counted(c *rules.Cond, t Turn) string {
	after := w.clause(c.Args[0], t+1)
	if c.Args[0].Is(rules.L(0)) && w.g.Normal() {
		after = w.T("holds.finished")
	}
	switch count := c.Count; {
	case count.Open():
		return w.About("holds.moves_from", t, count.Lo, after)
	case count.Len() == 1:
		return w.About("holds.moves_exactly", t, count.Lo, after)
	default:
		return w.About("holds.moves_up_to", t, count.Hi, after)
	}
}

func (w *Words) negated(c *rules.Cond, t Turn) string {
	switch {
	case c.Kind == rules.Finished:
		return w.T("holds.not_finished")
	case c.Kind == rules.SomeMove:
		return w.About("holds.no_move", t, w.clause(c.Args[0], t+1))
	case c.Kind == rules.Winning || c.Kind == rules.Losing:
		return w.About("holds.not_winning", t+Turn(c.Kind-rules.Winning))
	case c.Is(rules.W(1)) && w.g.Normal():
		return w.About("holds.not_W1", t)
	case c.Is(rules.L(1)) && w.g.Normal(), // one clause, but of two halves
		c.Kind == rules.Or || c.Kind == rules.Plain && (c.Test.Op == formula.And || c.Test.Op == formula.Or):
		return w.T("math.not", "("+w.clause(c, t)+")")
	}
	return w.T("math.not", w.clause(c, t))
}
