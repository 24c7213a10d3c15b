package generator

import (
	"kucha/game"
	"kucha/internal/kind/piles/reach"
	"kucha/solver"
	"kucha/solver/rules"
)

// faults are things that the gates refuse in a game of piles. Games made after a model are excused those that
// the teacher has chosen by choosing it, and no others.
type faults uint8

const (
	finishedStart faults = 1 << iota
	startWithoutMove
	deadMove
	missedWin
)

// faultsOfPlay finds those that need no key.
func faultsOfPlay(g *rules.Game) (found faults) {
	for i, q := range g.Questions {
		if i > 0 && q.Starts == g.Questions[i-1].Starts || !reach.MayStartFinished(g, q.Starts) {
			continue
		}
		found |= finishedStart
		if reach.StartsAtDeadEnd(g, q.Starts) {
			found |= startWithoutMove
		}
	}
	if reach.HasDeadMove(g) {
		found |= deadMove
	}
	return found
}

func faultsOfModel(g *rules.Game, key game.Answers) faults {
	found := faultsOfPlay(g)
	for i, q := range g.Questions {
		if reach.MissedWinMatters(solver.New(g, solver.Light), q, key[i].Values) {
			found |= missedWin
		}
	}
	return found
}
