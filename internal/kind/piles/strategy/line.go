package strategy

import (
	"cmp"

	"kucha/internal/base/choose"
	"kucha/solver"
	"kucha/solver/rules"
)

// Line plays the moves whose existence a condition such as some(W1) asserts,
// then the best ones. It is empty if the condition asserts none.
func Line(s *solver.Solver, c *rules.Cond, from rules.Pos, values rules.Values) (line []rules.Ply, err error) {
	for c = asserted(c); c != nil; c = asserted(c.Args[0]) {
		ply, found, err := moveInto(s, c.Args[0], from, values)
		if err != nil {
			return nil, err
		} else if !found {
			break
		}
		line, from = append(line, ply), ply.To
	}
	if line == nil {
		return nil, nil
	}
	rest, err := MainLine(s, from, rules.L(1))
	return append(line, rest...), err
}

// MainLine is the best play from a position that is decided within the depth: the winner hurries, and
// the loser holds out. A long game is cut short.
func MainLine(s *solver.Solver, from rules.Pos, depth rules.Rank) (line []rules.Ply, err error) {
	const longest = 12
	rank, err := s.Rank(from, depth)
	for err == nil && rank != rules.Undecided && len(line) < longest {
		choices, err := s.Choices(from, choose.If(depth == solver.AnyDepth, depth, rank))
		if len(choices) == 0 {
			return line, err
		}
		best := solver.Best(choices)
		line, from, rank = append(line, best.Ply), best.To, best.Rank
	}
	return line, err
}

// moveInto finds the first move after which the condition holds.
func moveInto(s *solver.Solver, c *rules.Cond, from rules.Pos, values rules.Values) (rules.Ply, bool, error) {
	plies, err := rules.LegalMoves(s.Game(), from, rules.PositionMeter())
	for _, ply := range plies {
		if holds, err := s.Holds(c, ply.To, values); holds || err != nil {
			return ply, holds, err
		}
	}
	return rules.Ply{}, false, err
}

// asserted finds the part of a conjunction that says "there is a move".
func asserted(c *rules.Cond) *rules.Cond {
	if c.Kind == rules.And {
		return cmp.Or(asserted(c.Args[0]), asserted(c.Args[1]))
	}
	if c.Kind == rules.SomeMove {
		return c
	}
	return nil
}
