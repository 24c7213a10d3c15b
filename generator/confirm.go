package generator

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
)

// confirm solves a game's task again, from its text, by the second method.
func confirm(one game.Game) error {
	g, err := kinds.Open(one.Task)
	if err != nil {
		return err
	}
	confirmed, err := g.Solver(solver.Full).Confirms(one.Answers)
	if err != nil || confirmed {
		return err
	}
	task, _ := one.Task.MarshalJSON() // never fails
	return msg.Classed(kind.ErrUnconfirmed, "generate.unconfirmed", string(task))
}
