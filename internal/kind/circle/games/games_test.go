package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kucha/internal/kind/circle/games"
)

var board = games.Grid{Width: 4, Height: 4}

// Each game with the number of its first moves, and of the replies to the first of those.
var samples = []struct {
	rules          games.Rules
	first, replies int
}{
	{games.Pieces{Grid: board, Piece: games.Rook}, 16, 9},
	{games.Pieces{Grid: board, Piece: games.Bishop}, 16, 12},
	{games.Pieces{Grid: board, Piece: games.Queen}, 16, 6},
	{games.Pieces{Grid: board, Piece: games.King}, 16, 12},
	{games.Pieces{Grid: board, Piece: games.Knight}, 16, 13},
	{games.Dominoes{Grid: board}, 24, 20},
	{games.Chocolate{Grid: board}, 6, 8},
	{games.Slither{Grid: board}, 24, 3},
	{games.Crosses{Grid: games.Grid{Width: 3, Height: 3}}, 9, 8},
	{games.Chords{Points: 6}, 15, 6},
	{games.Signs{Last: 5}, 8, 6},
}

func TestMovesAreCounted(t *testing.T) {
	for _, s := range samples {
		p := games.Position{Rules: s.rules}
		if first, replies := len(p.Legal()), len(p.After(p.Legal()[0]).Legal()); first != s.first || replies != s.replies {
			t.Errorf("%#v: %d first moves and %d replies", s.rules, first, replies)
		}
	}
}

func TestEveryLegalMoveIsReadAsItIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	all := []games.Rules{games.NewCoins(), games.Dominoes{Grid: games.Grid{Width: 28, Height: 2}}}
	for _, s := range samples {
		all = append(all, s.rules)
	}
	for _, r := range all {
		for p := (games.Position{Rules: r}); len(p.Legal()) > 0; {
			legal := p.Legal()
			if !slices.IsSortedFunc(legal, games.Compare) {
				t.Errorf("%#v: %v is out of order", r, legal)
			}
			for _, m := range legal {
				if read, ok := r.Read(r.Write(m)); !ok || !slices.Equal(read, []games.Move{m}) {
					t.Fatalf("%#v: %s is read as %v", r, r.Write(m), read)
				}
			}
			p = p.After(legal[random.IntN(len(legal))])
		}
	}
}
