package python

import (
	"cmp"
	"slices"

	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/rules"
)

// close ends each open range at a round number that leaves the answer as it is.
func (p *program) close(q *rules.Question, answer []int64) (*rules.Starts, error) {
	if !slices.ContainsFunc(q.Starts.Ranges, span.Span.Open) {
		return q.Starts, nil
	}
	for round := int64(100); ; round *= 10 {
		for _, top := range []int64{round, 2 * round, 5 * round} {
			ranges := slices.Clone(q.Starts.Ranges)
			for i := range ranges {
				if ranges[i].Open() {
					ranges[i].Hi = top - 1
				}
			}
			trial := *q
			trial.Starts = q.Starts.Over(ranges...)
			// With room to spare: a pupil does not know the answer when choosing the bound.
			short := func(r span.Span) bool { return r.Len() < r.Lo || r.Len() == 0 }
			if slices.ContainsFunc(ranges, short) || q.Positional() && len(answer) > 0 && 2*slices.Max(answer) > top {
				continue
			}
			values, _, err := p.solver.Answer(&trial)
			if err != nil || slices.Equal(values, answer) || top > rules.MaxNumber {
				return trial.Starts, err
			}
		}
	}
}

// survey learns how low the piles start and, where there may be cycles, how long a won game can be.
func (p *program) survey(q *rules.Question, starts *rules.Starts) error {
	p.lowest = min(p.lowest, starts.Lowest())
	if !q.Cond.Unbounded() || p.acyclic() {
		return nil
	}
	near := &positions{meter: rules.NewMeter(5_000_000), seen: map[rules.Pos]bool{}}
	if err := near.addStarts(starts); err != nil {
		return err
	}
	for range nesting(q.Cond) {
		if err := near.addMoves(p.g); err != nil {
			return err
		}
	}
	ranks, err := p.solver.Ranks(near.list, solver.AnyDepth)
	if err == nil {
		p.enough = max(p.enough, slices.Max(ranks).Moves()+1)
	}
	return err
}

// positions is a list without repeats, of limited length.
type positions struct {
	meter *rules.Meter
	seen  map[rules.Pos]bool
	list  []rules.Pos
}

func (ps *positions) add(p rules.Pos) error {
	if !ps.seen[p] {
		ps.seen[p], ps.list = true, append(ps.list, p)
	}
	return rules.Charge(ps.meter, 10)
}

func (ps *positions) addStarts(starts *rules.Starts) error {
	for values := range rules.Combinations(starts.Ranges) {
		p, err := rules.StartAt(starts, values)
		if err := cmp.Or(err, ps.add(p)); err != nil {
			return err
		}
	}
	return nil
}

func (ps *positions) addMoves(g *rules.Game) error {
	for _, p := range ps.list {
		plies, err := rules.LegalMoves(g, p, ps.meter)
		for _, ply := range plies {
			err = cmp.Or(err, ps.add(ply.To))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func nesting(c *rules.Cond) (depth int) {
	for _, arg := range c.Args {
		depth = max(depth, nesting(arg))
	}
	if c.Kind == rules.SomeMove || c.Kind == rules.EveryMove {
		depth++
	}
	return depth
}
