package solver

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// Bounds cannot settle a rule about remainders. But far from every threshold
// such a game repeats: starts one period apart have the same tree of moves, as
// deep as the question looks. Then one period speaks for a block of any length.

const (
	longestPeriod = 1 << 17
	// fewestPeriods is how many must fit in a block to be worth finding.
	fewestPeriods = 8
)

// byPeriod reports whether the block's first period has settled all of it, and whether it has a period at all.
func (w *sweep) byPeriod(b block) (settled, repeats bool) {
	i := w.widest(b)
	first := b
	first[i].Hi = b[i].Lo + w.period(b, i) - 1
	if first[i].Len() == 0 || w.openUnknown(first) >= 0 {
		return false, false
	}
	// The answer's values recur with the starts only if they are the unknown itself.
	recurs := w.q.Find == rules.Count || w.q.Report == nil && i == 0
	copied := recurs && !b[i].Open() && !w.wantsSmallest() && !w.wantsLargest()
	asked := &rules.Question{Starts: w.q.Starts, Cond: w.q.Cond}
	asked.Find = choose.If(copied, w.q.Find, rules.Min) // the smallest is the quickest way to ask for any
	probe := &sweep{Solver: w.Solver, q: asked, unknowns: w.unknowns, reach: w.reach, leaf: w.leaf}
	probe.visit(first)
	switch {
	case probe.starts == 0:
		return true, true
	case copied:
		w.copyPeriod(b, i, first[i].Len(), probe)
	case !b[i].Open() || w.wantsSmallest():
	case recurs:
		throw.Error(msg.Classed(rules.ErrNeedsRange, "limit.infinite"))
	default:
		w.refuse(i)
	}
	return copied, true
}

// copyPeriod keeps what was found in the first period for every whole one, and visits the rest of the block.
func (w *sweep) copyPeriod(b block, unknown int, period int64, first *sweep) {
	whole := b[unknown].Len() / period
	w.starts += min(span.Times(whole, first.starts), span.Inf-w.starts)
	switch values := span.Normal(first.values); {
	case len(values) == 0: // a count needs none
	case values.Len() == period:
		w.keep(span.Span{Lo: b[unknown].Lo, Hi: b[unknown].Lo + whole*period - 1}, 0)
	default:
		for n := range whole {
			for _, s := range values {
				w.keep(s.Add(span.Point(n*period)), 0)
			}
		}
	}
	b[unknown].Lo += whole * period
	if b[unknown].Len() > 0 {
		w.visit(b)
	}
}

// period is a proven period of the question's condition along one unknown of the block, or 0.
func (w *sweep) period(b block, unknown int) int64 {
	if w.reach == AnyDepth || w.q.Cond.Counts() { // whether two moves meet in one position does not repeat
		return 0
	}
	tries := triesFor(b)
	walk := periodWalk{prover: prover{game: w.game, tries: tries}, q: w.q}
	period, longest := int64(1), min(longestPeriod, b[unknown].Len()/fewestPeriods)
	for ; period > 0 && period <= longest; period = span.Times(period, walk.Longer) {
		start := formula.Drift{Box: startBox(w.q.Starts, b).Box}
		start.Shift[formula.SlotUnknown+unknown] = period
		// One move more than the question needs shows who is left without a move.
		walk.run(start, w.lookAhead(w.reach)+1)
		if !walk.Failed {
			break
		}
	}
	w.spendTries(tries - walk.tries)
	if walk.Failed || period > longest {
		return 0
	}
	return period
}

// periodWalk tries a period on every line of play. It ignores the history, which only forbids moves.
type periodWalk struct {
	prover
	formula.Trial
	q *rules.Question
	// reached holds the positions after the next move. Those that shift alike share one box.
	reached []formula.Drift
}

func (w *periodWalk) run(start formula.Drift, moves int32) {
	w.Trial = formula.Trial{}
	for i, f := range w.q.Starts.Formulas {
		start.Shift[i] = f.Shift(&start, &w.Trial)
	}
	w.reached = []formula.Drift{start}
	for made := int32(0); made <= moves && len(w.reached) > 0 && !w.Failed; made++ {
		level := w.reached
		w.reached = nil
		for i := range level {
			if ended := w.test(&level[i]); ended != formula.Always && made < moves {
				w.expand(&level[i])
			}
		}
	}
}

// test requires that all that is asked of a position repeats, and tells whether the game has ended there.
func (w *periodWalk) test(d *formula.Drift) formula.Truth {
	w.q.Cond.Any(func(c *rules.Cond) bool {
		if c.Kind == rules.Plain {
			w.tries -= int(c.Test.Cost / 8)
			c.Test.Repeats(d, &w.Trial)
		}
		return w.Failed
	})
	w.game.LastWins.Repeats(d, &w.Trial)
	return w.game.End.Repeats(d, &w.Trial)
}

func (w *periodWalk) expand(from *formula.Drift) {
	for _, step := range w.game.Steps {
		if step.KFrom != nil {
			w.Require(step.KFrom.Shift(from, &w.Trial) == 0 && step.KTo.Shift(from, &w.Trial) == 0)
		}
		amounts, _ := amountsOver(&from.Box, step)
		for n := amounts.Lo; n <= amounts.Hi && !w.Failed; n++ {
			w.tries -= int(step.Cost)
			w.Require(w.tries >= 0)
			to := *from
			if w.apply(&from.Box, &to.Box, step, n) == formula.Never {
				continue
			}
			w.shift(*from, &to, step, n)
			if w.game.Allow.Repeats(&to, &w.Trial) != formula.Never {
				w.reach(to)
			}
		}
	}
}

// shift sets the shifts after a move, and requires that the move's legality repeats.
func (w *periodWalk) shift(from formula.Drift, to *formula.Drift, step rules.Step, n int64) {
	op := rules.Operations[step.Op]
	if !op.OnPile() {
		from.Box[formula.SlotK] = span.Point(n)
		if step.If != nil {
			step.If.Repeats(&from, &w.Trial)
		}
		for i, target := range step.To {
			to.Shift[i] = target.Shift(&from, &w.Trial)
		}
		return
	}
	for i := range w.game.Piles {
		// A pile that shifts must keep clear of zero, where moves change nothing or leave it negative.
		w.Require(from.Shift[i] == 0 || from.Box[i].Lo >= 2 && to.Box[i].Lo >= 1)
		if step.Which == rules.Larger || step.Which == rules.Smaller {
			settled := formula.Less(from.Box[step.Pile], from.Box[i]) != formula.Maybe
			w.Require(settled || from.Shift[i] == from.Shift[step.Pile])
		}
		if step.Touches(i) {
			to.Shift[i] = w.pileShift(op, from.Shift[i], from.Shift[(i+1)%2], n)
		}
	}
}

func (w *periodWalk) pileShift(op *rules.Operation, shift, other, n int64) int64 {
	switch {
	case op.Operand == rules.OtherPile:
		return w.Plus(shift, other)
	case op.Operand == rules.Factor && op.Grows:
		return w.Times(shift, n)
	case op.Operand == rules.Factor:
		return w.Over(shift, n)
	}
	return shift
}

func (w *periodWalk) reach(d formula.Drift) {
	alike := slices.IndexFunc(w.reached, func(known formula.Drift) bool { return known.Shift == d.Shift })
	w.tries -= len(w.reached) / 64
	if alike < 0 {
		w.reached = append(w.reached, d)
		return
	}
	for i, pile := range d.Box[:w.game.Piles] {
		w.reached[alike].Box[i] = w.reached[alike].Box[i].Hull(pile)
	}
}

// provenMoves gives the piles at which a shrinking game of one pile is either ended or has a move,
// whatever their remainders. Bounds can then settle questions whose period would be too long.
func (s *Solver) provenMoves() (piles span.Span) {
	const farthestBack = 4096
	g, none := s.game, span.Span{Lo: 1}
	if g.NeverStuck || g.Piles > 1 || g.Direction() >= 0 || rules.Memory(g) > 0 {
		return none
	}
	stuck := func(pile int64) bool {
		p := rules.Pos{Piles: rules.Piles{pile}, State: rules.State{Passed: true}}
		return !g.End.Of(&p.Piles) && g.Over(p, &s.meter)
	}
	piles = span.Span{Lo: 8, Hi: span.Inf}
	finished := &rules.Question{Starts: g.Row(rules.Piles{}, 0, piles), Cond: rules.Join(rules.Finished)}
	w := &sweep{Solver: s, q: finished, unknowns: 1, reach: rules.L(0)}
	period := w.period(block{piles}, 0)
	for ; period == 0; period = w.period(block{piles}, 0) {
		if piles.Lo *= 8; piles.Lo > rules.MaxNumber {
			return none
		}
	}
	for offset := range period {
		if stuck(piles.Lo + offset) {
			return none
		}
	}
	for lowest := max(0, piles.Lo-farthestBack); piles.Lo > lowest && !stuck(piles.Lo-1); {
		piles.Lo--
	}
	return piles
}
