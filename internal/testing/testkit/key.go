package testkit

import (
	"testing"

	"kucha/game"
	"kucha/solver"
	"kucha/solver/rules"
)

// Solve computes the key of a task about piles.
func Solve(task game.Task) (game.Answers, error) {
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	return solver.New(g, solver.Full).Key()
}

// Key is Solve for a task that must have a key.
func Key(tb testing.TB, task game.Task) game.Answers {
	tb.Helper()
	return Must(Solve(task))(tb)
}
