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
	least := p.leastTop(q, answer)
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
			short := func(r span.Span) bool { return r.Len() < r.Lo || r.Len() == 0 }
			if slices.ContainsFunc(ranges, short) || top < least {
				continue
			}
			values, _, err := p.solver.Answer(&trial)
			if err != nil || slices.Equal(values, answer) || top > rules.MaxNumber {
				return trial.Starts, err
			}
		}
	}
}

// leastTop leaves room to spare: a pupil does not know the answer when choosing the bound. In a game of the exam's
// shape it takes in every start that fits, since a faulty program may print any of them.
func (p *program) leastTop(q *rules.Question, answer []int64) int64 {
	if !q.Positional() || len(answer) == 0 {
		return 0
	}
	least := 2 * slices.Max(answer)
	if hasExamRules(p.g) && testsOf(q.Cond) != nil && q.Cond.Reach() <= rules.L(2) {
		if all, err := p.solver.Values(q); err == nil && len(all) > 0 && !all.Open() {
			return max(least, all[len(all)-1].Hi+1)
		}
	}
	return least
}

// survey learns how low the piles start and, where there may be cycles, how long a won game can be.
func (p *program) survey(q *rules.Question, starts *rules.Starts) error {
	p.lowest = min(p.lowest, starts.Lowest())
	if !q.Cond.Unbounded() || p.acyclic() {
		return nil
	}
	moves := nesting(q.Cond)
	if q.Find == rules.FirstMove {
		moves++
	}
	near, err := p.positions(starts, moves)
	if err != nil {
		return err
	}
	ranks, err := p.solver.Ranks(near, solver.AnyDepth)
	if err == nil {
		p.enough = max(p.enough, slices.Max(ranks).Moves()+1)
	}
	return err
}

// positions lists, without repeats, the starts and what so many moves make of them, unless they are too many.
func (p *program) positions(starts *rules.Starts, moves int) (list []rules.Pos, err error) {
	meter, seen := rules.NewMeter(5_000_000), map[rules.Pos]bool{}
	add := func(at rules.Pos) error {
		if !seen[at] {
			seen[at], list = true, append(list, at)
		}
		return rules.Charge(meter, 10)
	}
	for values := range rules.Combinations(starts.Ranges) {
		start, err := rules.StartAt(starts, values)
		if err := cmp.Or(err, add(start)); err != nil {
			return nil, err
		}
	}
	for range moves {
		for _, from := range list {
			plies, err := rules.LegalMoves(p.g, from, meter)
			for _, ply := range plies {
				err = cmp.Or(err, add(ply.To))
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return list, nil
}

func nesting(c *rules.Cond) (depth int) {
	for _, arg := range c.Args {
		depth = max(depth, nesting(arg))
	}
	if c.Kind == rules.SomeMove || c.Kind == rules.EveryMove || c.Kind == rules.Counted {
		depth++
	}
	return depth
}
