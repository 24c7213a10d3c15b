package piles

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/solver/rules"
)

// The layers in which practice begins, the best first: the visitor can win, though not at once, or else
// lasts more than a move. They are ranked for whoever moves first.
var (
	visitorFirst = []rules.Rank{rules.W(2), rules.W(3), rules.W(4), rules.L(3), rules.L(2), rules.W(1)}
	solverFirst  = []rules.Rank{rules.L(2), rules.L(3), rules.L(4), rules.L(1), rules.W(3), rules.W(2)}
)

// practiceOpening is an opening that gives no answer of the task away, and that the solver does not win at once.
func (b board) practiceOpening(second bool) (position, error) {
	for _, rank := range choose.If(second, solverFirst, visitorFirst) {
		if at, found := b.startIn(rank); found {
			return b.position(at, false), nil
		}
	}
	return b.opening(second)
}

// startIn finds a start in a layer. A layer that is too deep for the solver's effort has none.
func (b board) startIn(rank rules.Rank) (rules.Pos, bool) {
	starts := b.solver.Game().Starts
	if starts.Axis < 0 {
		return b.smallStartIn(rank)
	}
	layer, err := b.solver.Select(starts, rules.Layer(rank))
	if err != nil {
		return rules.Pos{}, false
	}
	answers := b.keyValues()
	for _, run := range layer {
		for value := run.Lo; value <= min(run.Hi, largestValue); value++ {
			if !slices.Contains(answers, value) {
				at := rules.Pos{Piles: starts.Base}
				at.Piles[starts.Axis] = value
				return at, true
			}
		}
	}
	return rules.Pos{}, false
}

// smallStartIn tries starts of several unknowns one by one, along the last of them.
func (b board) smallStartIn(rank rules.Rank) (rules.Pos, bool) {
	game, answers := b.solver.Game(), b.keyValues()
	var values rules.Values
	for i, r := range game.Starts.Ranges {
		values[i] = r.Lo + (min(r.Hi, largestPile)-r.Lo)/2
	}
	last := len(game.Starts.Ranges) - 1
	along := game.Starts.Ranges[last]
	for values[last] = along.Lo; values[last] <= min(along.Hi, largestPile); values[last]++ {
		at, err := rules.StartAt(game.Starts, values)
		if err != nil || slices.Max(at.Piles[:]) > largestPile || slices.Contains(answers, values[last]) {
			continue
		}
		if found, err := b.solver.Rank(at, rank); err == nil && found == rank {
			return at, true
		}
	}
	return rules.Pos{}, false
}

func (b board) keyValues() (all []int64) {
	for _, q := range b.solver.Game().Questions {
		values, _, _ := b.solver.Answer(q) // a question that cannot be answered has nothing to give away
		all = append(all, values...)
	}
	return all
}
