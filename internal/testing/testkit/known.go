package testkit

import (
	"testing"

	"kucha/game"
)

// Plain is a task of short moves. With no questions it gets the usual ones.
func Plain(moves, end, start string, ask ...game.Question) game.Task {
	return game.Task{Moves: game.ShortMoves(moves), End: end, Start: start, Ask: ask}
}

// Tasks whose keys tests know by heart.
var (
	Usual     = Plain("+1,*3", "a+b>=65", "6,S")   // 7; 10 19; 18
	Another   = Plain("+4,*2", "a+b>=133", "17,S") // 29; 28 48; 44
	Shrinking = Plain("-3,-5,/4", "a<=30", "S")    // 124; 127 128; 132
)

// SetOf has a variant for each task.
func SetOf(tb testing.TB, tasks ...game.Task) *game.Set {
	tb.Helper()
	set := &game.Set{}
	for i, task := range tasks {
		games := []game.Game{{Task: task, Answers: Key(tb, task)}}
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: games})
	}
	set.Seal()
	return set
}
