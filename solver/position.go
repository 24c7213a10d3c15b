package solver

import (
	"cmp"
	"iter"
	"slices"

	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// AnyDepth asks for a position's rank however deep it lies.
const AnyDepth = rules.Rank(noHorizon)

// lookAhead is how many moves decide a rank. A forfeit takes one more than a winning move.
func (s *Solver) lookAhead(rank rules.Rank) int32 {
	if s.game.Normal() && rank != AnyDepth {
		rank--
	}
	return max(1, int32(rank))
}

// explore makes the graph see far enough from each of the positions to decide the rank.
func (s *Solver) explore(positions iter.Seq[rules.Pos], rank rules.Rank) {
	moves := s.lookAhead(rank)
	covered := s.graph != nil
	for p := range positions {
		if !covered {
			break
		}
		_, covered = s.graph.rank(p, moves)
		covered = covered || s.game.End.Of(&p.Piles)
	}
	if covered {
		return
	}
	s.graph = nil
	if s.game.Direction() < 0 && slices.ContainsFunc(s.game.Moves, func(m *rules.Move) bool { return m.Amount.Open() }) {
		moves = noHorizon // a few -any moves reach everything anyway
	}
	g := s.newGraph(moves)
	if moves != noHorizon {
		g.rays = nil // a ray's length would count as distance
	}
	for p := range positions {
		s.meter.Spend(1)
		if !s.game.End.Of(&p.Piles) {
			g.add(p)
		}
	}
	if moves == noHorizon && g.table.len() > 0 {
		g.refuseEndless(*g.table.keys.at(0))
	}
	g.solve()
	s.graph = g
}

func (s *Solver) rank(p rules.Pos, deepest rules.Rank) rules.Rank {
	var rank rules.Rank
	var known bool
	if s.graph != nil {
		rank, known = s.graph.rank(p, s.lookAhead(deepest))
	}
	switch {
	case known:
	case s.game.Over(p, &s.meter):
		rank = s.game.Final(&p.Piles)
	case s.game.Normal() && deepest <= rules.L(0):
		rank = rules.Undecided
	default:
		s.explore(slices.Values([]rules.Pos{p}), deepest)
		rank, _ = s.graph.rank(p, 0)
	}
	if rank > deepest {
		return rules.Undecided
	}
	return rank
}

// Rank is a position's layer, or Undecided if it is not one of those up to the deepest.
func (s *Solver) Rank(p rules.Pos, deepest rules.Rank) (rank rules.Rank, err error) {
	defer throw.Catch(&err)
	s.rewind()
	return s.rank(p, deepest), nil
}

// Ranks is Rank for many positions in one search.
func (s *Solver) Ranks(positions []rules.Pos, deepest rules.Rank) (ranks []rules.Rank, err error) {
	defer throw.Catch(&err)
	s.rewind()
	s.explore(slices.Values(positions), deepest)
	ranks = make([]rules.Rank, len(positions))
	for i, p := range positions {
		ranks[i] = s.rank(p, deepest)
	}
	return ranks, nil
}

// Choice is a legal move with the rank of the position that it leaves to the opponent.
type Choice struct {
	rules.Ply
	Rank rules.Rank
}

// Choices ranks every move from a position, as far as decides ranks up to the deepest for the position itself.
func (s *Solver) Choices(p rules.Pos, deepest rules.Rank) (choices []Choice, err error) {
	defer throw.Catch(&err)
	s.rewind()
	s.explore(slices.Values([]rules.Pos{p}), deepest)
	if deepest != AnyDepth {
		deepest--
	}
	seen := map[rules.Pos]bool{}
	for _, ply := range s.game.Plies(p, &s.meter) {
		if !seen[ply.To] {
			seen[ply.To] = true
			choices = append(choices, Choice{ply, s.rank(ply.To, deepest)})
		}
	}
	return choices, nil
}

// Verdict is what is known of one position.
type Verdict struct {
	Rank    rules.Rank
	Choices []Choice
	// Depth is AnyDepth, or how far the search got in a game too large to solve whole.
	Depth rules.Rank
}

// Judge ranks a position and its moves as deep as the effort allows.
func (s *Solver) Judge(p rules.Pos) (verdict Verdict, err error) {
	for _, depth := range []rules.Rank{AnyDepth, rules.L(5), rules.L(3), rules.L(2), rules.L(1)} {
		verdict = Verdict{Depth: depth}
		if verdict.Rank, err = s.Rank(p, depth); err != nil {
			continue
		}
		if verdict.Choices, err = s.Choices(p, depth); err == nil {
			break
		}
	}
	return verdict, err
}

// Best is the move of best play: the quickest win, else a draw, else the longest resistance.
func Best(choices []Choice) Choice {
	score := func(c Choice) int64 {
		switch {
		case c.Rank.Loses():
			return int64(AnyDepth) - int64(c.Rank)
		case c.Rank.Wins():
			return int64(c.Rank) - int64(AnyDepth)
		}
		return 0
	}
	return slices.MaxFunc(choices, func(a, b Choice) int { return cmp.Compare(score(a), score(b)) })
}

// Holds tests a condition at one position; values are the unknowns that gave its start.
func (s *Solver) Holds(c *rules.Cond, p rules.Pos, values rules.Values) (holds bool, err error) {
	defer throw.Catch(&err)
	s.rewind()
	s.explore(slices.Values([]rules.Pos{p}), reach(c))
	return s.holds(c, p, &values), nil
}

func reach(c *rules.Cond) rules.Rank {
	if c.Unbounded() {
		return AnyDepth
	}
	return c.Reach()
}

func (s *Solver) holds(c *rules.Cond, p rules.Pos, values *rules.Values) bool {
	switch c.Kind {
	case rules.InLayer:
		return s.rank(p, c.Rank) == c.Rank
	case rules.Winning:
		return s.rank(p, AnyDepth).Wins()
	case rules.Losing:
		return s.rank(p, AnyDepth).Loses()
	case rules.Drawn:
		return s.rank(p, AnyDepth) == rules.Undecided
	case rules.Finished:
		return s.game.Over(p, &s.meter)
	case rules.And:
		return s.holds(c.Args[0], p, values) && s.holds(c.Args[1], p, values)
	case rules.Or:
		return s.holds(c.Args[0], p, values) || s.holds(c.Args[1], p, values)
	case rules.Not:
		return !s.holds(c.Args[0], p, values)
	case rules.Plain:
		s.meter.Spend(c.Test.Cost / 8)
		env := p.Piles.Env()
		env.Unknowns = values
		return c.Test.Eval(env) != 0
	case rules.SomeMove, rules.EveryMove, rules.ByStep:
		return s.holdsAfterMoves(c, p, values)
	case rules.Counted:
		return c.Count.Has(int64(len(s.movesInto(c.Args[0], p, values))))
	}
	panic("solver: unknown kind of condition")
}

func (s *Solver) holdsAfterMoves(c *rules.Cond, p rules.Pos, values *rules.Values) bool {
	every := c.Kind == rules.EveryMove
	if s.game.End.Of(&p.Piles) {
		return every
	}
	undecisive := func(ply rules.Ply) bool { return s.holds(c.Args[0], ply.To, values) == every }
	for index := range s.game.Steps {
		if (c.Kind != rules.ByStep || index == c.Step) && !s.game.Each(p, index, &s.meter, undecisive) {
			return !every
		}
	}
	return every
}
