package problem_test

import (
	"slices"
	"testing"

	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/problem"
	kit "kucha/internal/testing/testkit"
)

// Stored keys hold these codes, so they must never change.
func TestCodesOfMoves(t *testing.T) {
	chords, queens := games.Chords{Points: 20}, games.Pieces{Grid: games.Grid{Width: 8, Height: 8}, Piece: games.Queen}
	if chord, d4 := problem.Code(chords, games.Join(2, 11)), problem.Code(queens, games.At(27)); chord != 312 || d4 != 28 {
		t.Errorf("got %d and %d", chord, d4)
	}
	for _, r := range []games.Rules{chords, queens, games.Dominoes{Grid: games.Grid{Width: 10, Height: 10}}} {
		for _, m := range append(r.Moves(nil), games.Nowhere) {
			if got := problem.Decode(r, problem.Code(r, m)); got != m {
				t.Errorf("%#v: %v comes back as %v", r, m, got)
			}
		}
	}
}

func TestAJokeAsksForItsNumbers(t *testing.T) {
	for r, want := range map[games.Rules][]int64{
		games.Chocolate{Grid: games.Grid{Width: 6, Height: 8}}: {problem.First, 47, 24},
		games.Pieces{Grid: games.Grid{Width: 8, Height: 9}}:    {problem.Second, 8, 4},
		games.Signs{Last: 20}:                                  {problem.First, 10, 210},
		games.Signs{Last: 21}:                                  {problem.Second, 11, 231},
	} {
		var got []int64
		for _, answer := range kit.Must(problem.New(games.Position{Rules: r}).Study(problem.LightSteps).Key())(t) {
			got = append(got, answer.Values...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%#v: got %v, want %v", r, got, want)
		}
	}
}
