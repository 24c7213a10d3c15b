package solver

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// Layering by ranges. When the moves are short and the rules' formulas bound
// a sum or a product, a layer of a row (one pile varies, the rest are fixed) is
// a few ranges, and each follows from the previous layer of the rows one move
// away. The cost does not depend on the size of the numbers.

const (
	maxRowRank    = 9  // rows multiply with each move, so deeper questions go to the graph
	maxRowOptions = 24 // likewise for wide ranges of amounts
)

type rows struct {
	span.Arena
	game  *rules.Game
	meter *rules.Meter
	axis  int
	// slanted says that a move can add one pile to another, so that a row may vary in both.
	slanted bool
	options []option
	known   map[line]*row
}

type row struct {
	line
	live      span.Set
	lost, won span.Set // the finished games, for the player who would move
	exits     []exit   // nil until they are needed
	upTo      [maxRowRank + 1]span.Set
	built     uint16 // a bit for each rank of upTo
}

var wholeRow = span.Set{{Lo: 0, Hi: span.Inf}}

// byRows selects the question's starts, if the game and the question are simple enough.
func (s *Solver) byRows(q *rules.Question) (span.Set, bool) {
	starts := q.Starts
	beyondRows := func(c *rules.Cond) bool { return c.Kind == rules.Plain || c.Kind == rules.Counted }
	if q.Report != nil || starts.Axis < 0 || starts.Ranges[0].Lo < 0 || slices.Min(starts.Base[:]) < 0 ||
		q.Cond.Reach() > maxRowRank || q.Cond.Unbounded() || q.Cond.Any(beyondRows) {
		return nil, false
	}
	if s.rows == nil || s.rows.axis != starts.Axis {
		s.rows = s.newRows(starts.Axis)
	}
	r := s.rows
	if r.options == nil || !r.staysSmall(starts, q.Cond.Reach()) {
		return nil, false
	}
	along := line{at: starts.Base}
	along.slope[r.axis] = 1
	first := r.row(along)
	return r.Both(r.Both(r.where(first, q.Cond), first.live), r.One(starts.Ranges[0])), true
}

func (s *Solver) newRows(axis int) *rows {
	r := &rows{game: s.game, meter: &s.meter, axis: axis, known: map[line]*row{}}
	r.slanted = rules.Has(s.game, func(op *rules.Operation) bool { return op.Operand == rules.OtherPile })
	for _, t := range r.tests() {
		if !t.Linear && (!t.Product || r.slanted) {
			return r
		}
	}
	if !r.slanted || s.game.Direction() > 0 {
		r.options = rowOptions(s.game)
	}
	return r
}

func (r *rows) tests() [3]*rules.Test {
	return [...]*rules.Test{r.game.End, r.game.LastWins, r.game.Allow}
}

// staysSmall reports whether no number met within the reach can come near span.Inf.
func (r *rows) staysSmall(starts *rules.Starts, reach rules.Rank) bool {
	size, factor, multiplied := slices.Max(starts.Base[:])+1, int64(2), int64(1)
	for _, t := range r.tests() {
		size = max(size, min(max(t.Within.Lo, -t.Within.Lo), max(t.Within.Hi, -t.Within.Hi))%span.Inf)
		if t.Product {
			size = max(size, starts.Ranges[0].Lo, starts.Ranges[0].Hi%span.Inf)
			multiplied = max(multiplied, t.Factors[0]+t.Factors[1]+t.Factors[2])
		}
	}
	for _, step := range r.game.Steps {
		if rules.Operations[step.Op].Operand == rules.Factor {
			factor = max(factor, step.Amount.Hi)
		} else {
			size = max(size, step.Amount.Hi)
		}
	}
	for range reach + 2 {
		size = span.Times(size, factor)
	}
	largest := int64(1)
	for range multiplied {
		largest = span.Times(largest, size)
	}
	return largest < rules.MaxPile/4
}

func (r *rows) row(at line) *row {
	if found, ok := r.known[at]; ok {
		return found
	}
	r.meter.Spend(100 + 10*int64(len(r.options))) // a row weighs as much as many steps
	w := &row{line: at}
	r.known[at] = w
	over := r.solve(r.game.End, &w.line)
	if !r.game.NeverStuck {
		stuck := wholeRow
		for _, e := range r.exits(w) {
			stuck = r.Minus(stuck, e.legal)
		}
		over = r.Union(over, stuck)
	}
	w.live, w.lost = r.Minus(wholeRow, over), over
	if !r.game.Normal() {
		w.lost = r.Both(over, r.solve(r.game.LastWins, &w.line))
		w.won = r.Minus(over, w.lost)
	}
	return w
}

// through is the live part of the row from which some move, or else every move, lands in target.
func (r *rows) through(w *row, every bool, target func(*exit) span.Set) span.Set {
	var out span.Set
	if len(w.live) == 0 {
		return nil
	}
	if every {
		out = w.live
	}
	exits := r.exits(w)
	r.meter.Spend(int64(len(exits)))
	for i := range exits {
		e := &exits[i]
		landing := r.before(e.option, target(e))
		if !every {
			out = r.Union(out, r.Both(e.legal, landing))
		} else if out = r.Minus(out, r.Minus(e.legal, landing)); len(out) == 0 {
			return nil
		}
	}
	return r.Both(out, w.live)
}

// upTo is the layers up to the rank that have the same winner as it.
func (r *rows) upTo(w *row, rank rules.Rank) span.Set {
	if rank < 0 {
		return nil
	}
	if w.built&(1<<rank) == 0 {
		var set span.Set
		switch {
		case rank.Loses():
			set = w.lost
		case rank >= r.game.ForfeitRank:
			set = w.won
		}
		if rank > rules.L(0) || rank == rules.L(0) && !r.game.Normal() {
			sooner := func(e *exit) span.Set { return r.upToAfter(w, e, rank-1) }
			set = r.Union(set, r.through(w, rank.Loses(), sooner))
		}
		w.upTo[rank] = set
		w.built |= 1 << rank
	}
	return w.upTo[rank]
}

// upToAfter is upTo for the row that an exit leads to. Most rows are met at the
// horizon, where only the end of the game matters, and are not worth keeping.
func (r *rows) upToAfter(w *row, e *exit, rank rules.Rank) span.Set {
	if e.next != nil || !r.game.NeverStuck || rank > rules.L(0) || rank == rules.L(0) && !r.game.Normal() {
		return r.upTo(r.next(w, e), rank)
	}
	to, _ := r.follow(&w.line, e.option)
	over := r.solve(r.game.End, &to)
	switch {
	case rank.Loses():
		return over
	case rank >= r.game.ForfeitRank:
		return r.Minus(over, r.solve(r.game.LastWins, &to))
	}
	return nil
}

func (r *rows) where(w *row, c *rules.Cond) span.Set {
	after := func(e *exit) span.Set {
		if c.Kind == rules.ByStep && e.step != c.Step {
			return nil
		}
		return r.where(r.next(w, e), c.Args[0])
	}
	switch c.Kind {
	case rules.InLayer:
		return r.Minus(r.upTo(w, c.Rank), r.upTo(w, c.Rank-2))
	case rules.SomeMove, rules.ByStep:
		return r.through(w, false, after)
	case rules.EveryMove:
		return r.Union(r.through(w, true, after), r.Union(w.lost, w.won))
	case rules.And:
		return r.Both(r.where(w, c.Args[0]), r.where(w, c.Args[1]))
	case rules.Or:
		return r.Union(r.where(w, c.Args[0]), r.where(w, c.Args[1]))
	case rules.Not:
		return r.Minus(wholeRow, r.where(w, c.Args[0]))
	case rules.Finished:
		return r.Union(w.lost, w.won)
	case rules.Winning, rules.Losing, rules.Drawn, rules.Plain, rules.Counted: // byRows leaves these to the graph
	}
	panic("solver: the condition cannot be found by rows")
}
