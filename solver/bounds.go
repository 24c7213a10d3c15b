package solver

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// Playing a whole block of starts at once, with a range for each pile and three
// truth values. Always and Never are proofs; Maybe only means "look closer".

// region covers many positions that share a state.
type region struct {
	formula.Box
	rules.State
}

type prover struct {
	game  *rules.Game
	tries int // moves left before giving up
	// movable, if set, holds first piles that are never left without a move.
	movable *span.Span
}

func startBox(starts *rules.Starts, b block) *region {
	r := &region{}
	copy(r.Box[formula.SlotUnknown:], b[:])
	for i, f := range starts.Formulas {
		r.Box[i] = f.Bounds(&r.Box)
	}
	return r
}

// triesFor is how many moves a proof about the block may try.
func triesFor(b block) int {
	if slices.ContainsFunc(b[:], span.Span.Open) {
		return 50_000 // only a proof can finish an open range
	}
	return 2000
}

func (s *Solver) spendTries(tries int) { s.meter.Spend(int64(tries) * (4 + 4*s.game.TestCost())) }

// bound tells whether the starts of a block meet the question's condition.
func (s *Solver) bound(q *rules.Question, b block) formula.Truth {
	tries := triesFor(b)
	p := prover{s.game, tries, s.movable}
	r := startBox(q.Starts, b)
	truth := p.over(r).Not()
	if truth != formula.Never {
		truth = min(truth, p.holds(q.Cond, r))
	}
	s.spendTries(tries - p.tries)
	return truth
}

// amountsOver gives the amounts that a step may have somewhere in the box, and those that it has everywhere.
func amountsOver(box *formula.Box, step rules.Step) (possible, sure span.Span) {
	switch {
	case step.KFrom != nil:
		from, to := step.KFrom.Bounds(box), step.KTo.Bounds(box)
		return span.Span{Lo: from.Lo, Hi: to.Hi}, span.Span{Lo: from.Hi, Hi: to.Lo}
	case step.Op == rules.Take:
		return span.Span{Lo: step.Amount.Lo, Hi: min(step.Amount.Hi, box[max(step.Pile, 0)].Hi)}, step.Amount
	}
	return step.Amount, step.Amount
}

// apply turns a copy of the box into where the move leads, and tells whether it is legal.
func (p *prover) apply(from, to *formula.Box, step rules.Step, n int64) formula.Truth {
	op := rules.Operations[step.Op]
	if !op.OnPile() {
		return applyFormulas(*from, to, step.Move, n)
	}
	legal, changes, exceeded := formula.Always, formula.Never, formula.Never
	for i, pile := range from[:p.game.Piles] {
		if step.Pile >= 0 && i != step.Pile {
			exceeded = max(exceeded, formula.Less(from[step.Pile], pile))
		}
		if step.Touches(i) {
			var differs formula.Truth
			operand := choose.If(op.Operand == rules.OtherPile, from[(i+1)%2], span.Point(n))
			to[i], differs = op.Bounds(step.Move, pile, operand)
			changes = max(changes, differs)
			if step.Rounding == rules.Exact {
				legal = min(legal, formula.Equal(pile, to[i].Mul(span.Point(n))))
			}
		}
		legal = min(legal, formula.Less(to[i], span.Point(0)).Not())
		to[i].Lo = max(to[i].Lo, 0)
	}
	switch step.Which {
	case rules.Larger:
		legal = min(legal, exceeded.Not())
	case rules.Smaller:
		legal = min(legal, exceeded)
	case rules.AnyPile, rules.Both, rules.PileA, rules.PileB, rules.PileC:
	}
	return min(legal, changes)
}

func applyFormulas(from formula.Box, to *formula.Box, m *rules.Move, k int64) formula.Truth {
	from[formula.SlotK] = span.Point(k)
	for i, target := range m.To {
		to[i] = target.Bounds(&from)
	}
	if m.If == nil {
		return formula.Always
	}
	return m.If.Holds(&from)
}

// some tells whether some move, of any step or of only one, leads to where the test holds.
func (p *prover) some(r *region, only int, test func(*region) formula.Truth) formula.Truth {
	truth := formula.Never
	for index, step := range p.game.Steps {
		state, permitted := p.game.After(r.State, step)
		if !permitted || only >= 0 && index != only {
			continue
		}
		amounts, sure := amountsOver(&r.Box, step)
		for n := amounts.Lo; n <= amounts.Hi; n++ {
			p.tries -= int(step.Cost)
			if p.tries < 0 {
				return formula.Maybe
			}
			next := &region{r.Box, state}
			legal := p.apply(&r.Box, &next.Box, step, n)
			if !sure.Has(n) {
				legal = min(legal, formula.Maybe)
			}
			if legal != formula.Never {
				legal = min(legal, p.game.Allow.Holds(&next.Box))
			}
			if legal != formula.Never {
				truth = max(truth, min(legal, test(next)))
			}
			if truth == formula.Always {
				return truth
			}
		}
	}
	return truth
}

func (p *prover) every(r *region, test func(*region) formula.Truth) formula.Truth {
	return p.some(r, -1, func(next *region) formula.Truth { return test(next).Not() }).Not()
}

func (p *prover) knownToMove(r *region) bool { return p.movable != nil && p.movable.Has(r.Box[0].Lo) }

func (p *prover) over(r *region) formula.Truth {
	ended := p.game.End.Holds(&r.Box)
	neverStuck := p.game.NeverStuck && min(r.Box[0].Lo, r.Box[1].Lo, r.Box[2].Lo) >= 0
	if ended == formula.Always || neverStuck || p.knownToMove(r) {
		return ended
	}
	return max(ended, p.every(r, func(*region) formula.Truth { return formula.Never }))
}

// upTo tells whether the region lies in the layers up to the rank that have the same winner as it.
func (p *prover) upTo(r *region, rank rules.Rank) formula.Truth {
	if rank < 0 || rank == 0 && p.game.Normal() {
		return formula.Never
	}
	finished := p.game.LastWins.Holds(&r.Box)
	if rank.Wins() {
		finished = min(finished.Not(), formula.Known(rank >= p.game.ForfeitRank))
	}
	over, playing := p.over(r), formula.Never
	lower := func(next *region) formula.Truth { return p.upTo(next, rank-1) }
	switch {
	case over == formula.Always || rank == 0 || rank == rules.L(0) && p.game.Normal():
	case rank.Wins():
		playing = p.some(r, -1, lower)
	default:
		// An unfinished game has a move, even where no one move is sure to be legal.
		playing = p.every(r, lower)
		if playing == formula.Maybe && (p.game.Direction() == 0 || p.knownToMove(r)) {
			playing = min(playing, p.some(r, -1, lower))
		}
	}
	return over.Choose(finished, playing)
}

func (p *prover) holds(c *rules.Cond, r *region) formula.Truth {
	after := func(next *region) formula.Truth { return p.holds(c.Args[0], next) }
	switch c.Kind {
	case rules.InLayer:
		if truth := p.upTo(r, c.Rank); truth != formula.Never {
			return min(truth, p.upTo(r, c.Rank-2).Not())
		}
		return formula.Never
	case rules.Finished:
		return p.over(r)
	case rules.SomeMove:
		return min(p.game.End.Holds(&r.Box).Not(), p.some(r, -1, after))
	case rules.ByStep:
		return min(p.game.End.Holds(&r.Box).Not(), p.some(r, c.Step, after))
	case rules.EveryMove:
		return max(p.game.End.Holds(&r.Box), p.every(r, after))
	case rules.Counted:
		if min(p.game.End.Holds(&r.Box).Not(), p.some(r, -1, after)) == formula.Never {
			return formula.Known(c.Count.Has(0))
		}
	case rules.And:
		return min(after(r), p.holds(c.Args[1], r))
	case rules.Or:
		return max(after(r), p.holds(c.Args[1], r))
	case rules.Not:
		return after(r).Not()
	case rules.Plain:
		return c.Test.Holds(&r.Box)
	case rules.Winning, rules.Losing, rules.Drawn:
		return p.outcomeIs(c.Kind, r)
	}
	return formula.Maybe
}

// outcomeIs knows W, L and draw only where a quick win or loss settles them.
func (p *prover) outcomeIs(outcome rules.Kind, r *region) formula.Truth {
	wins, loses := p.upTo(r, rules.W(2)) == formula.Always, p.upTo(r, rules.L(1)) == formula.Always
	if !wins && !loses {
		return formula.Maybe
	}
	return formula.Known(wins && outcome == rules.Winning || loses && outcome == rules.Losing)
}
