package search_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/search"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

const plenty = 1 << 40

func grid(width, height int) games.Grid { return games.Grid{Width: width, Height: height} }

// onGrid lists the games on a grid that have a quick search.
func onGrid(g games.Grid) []games.Rules {
	all := []games.Rules{games.Dominoes{Grid: g}, games.Slither{Grid: g}}
	for piece := games.Rook; piece <= games.Knight; piece++ {
		all = append(all, games.Pieces{Grid: g, Piece: piece})
	}
	return all
}

func agree(t *testing.T, p games.Position, methods ...*search.Search) {
	t.Helper()
	want := kit.Must(methods[0].Solve(p, plenty))(t)
	for _, method := range methods[1:] {
		if got := kit.Must(method.Solve(p, plenty))(t); got.Outcome != want.Outcome || !slices.Equal(got.Best, want.Best) {
			t.Fatalf("%T%+v: got %v, want %v", p.Rules, p, got, want)
		}
	}
}

func TestEverySmallSizeAgreesWithPlainSearch(t *testing.T) {
	t.Parallel()
	const mostCells = 20
	for width := 1; width <= 10; width++ {
		for height := 1; height <= 10 && width*height <= mostCells; height++ {
			for _, r := range onGrid(grid(width, height)) {
				agree(t, games.Position{Rules: r}, search.Plain(r), search.New(r))
			}
		}
	}
	for points := 1; points <= 15; points++ {
		p := games.Position{Rules: games.Chords{Points: points}}
		agree(t, p, search.Plain(p.Rules), search.New(p.Rules), search.Second(p))
	}
}

// Large boards use the upper half of a set of cells, and fall into many parts.
func TestLatePositionsOfLargeBoardsAgreeWithPlainSearch(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	all := slices.Concat(onGrid(grid(11, 11)), onGrid(grid(16, 8)), onGrid(grid(5, 19)), onGrid(grid(5, 6)))
	for _, r := range append(all, games.Chords{Points: 41}) {
		if _, line := r.(games.Slither); line && r.Spots() > 30 {
			continue // it has few moves from the start
		}
		quick := search.New(r)
		for range 10 {
			p := games.Position{Rules: r}
			for legal := p.Legal(); len(legal) > 16 || len(legal) > 0 && len(p.Played) < 8; legal = p.Legal() {
				p = p.After(legal[random.IntN(len(legal))])
			}
			agree(t, p, search.Plain(r), quick)
		}
	}
}

func TestBothMethodsForManyChordsAgree(t *testing.T) {
	t.Parallel()
	for points := 16; points <= 130; points += 3 {
		p := games.Position{Rules: games.Chords{Points: points}}
		for _, p := range []games.Position{p, p.After(games.Join(2, 9))} {
			agree(t, p, search.Second(p), search.New(p.Rules))
		}
	}
}

func TestARefusalLeavesNothingFalseInTheTable(t *testing.T) {
	t.Parallel()
	for _, r := range onGrid(grid(5, 4)) {
		p := games.Position{Rules: r}
		for _, interrupted := range []*search.Search{search.New(r), search.Plain(r)} {
			if _, err := interrupted.Solve(p, 5); !errors.Is(err, rules.ErrEffort) {
				t.Fatalf("%+v: got %v", r, err)
			}
			for limit := int64(10); limit < 3000; limit += limit / 2 {
				_, _ = interrupted.Solve(p, limit)
			}
			agree(t, p, search.New(r), interrupted)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	const plainSteps = 50_000_000 // a plain search that needs more is skipped, before it fills the memory
	for _, game := range []struct {
		name string
		games.Rules
	}{
		{"bishops-8x8", games.Pieces{Grid: grid(8, 8), Piece: games.Bishop}},
		{"queens-8x8", games.Pieces{Grid: grid(8, 8), Piece: games.Queen}},
		{"dominoes-5x5", games.Dominoes{Grid: grid(5, 5)}},
		{"slither-4x4", games.Slither{Grid: grid(4, 4)}},
		{"chords-20", games.Chords{Points: 20}},
		{"chords-1000", games.Chords{Points: 1000}},
	} {
		for i, method := range []func(games.Rules) *search.Search{search.New, search.Plain} {
			b.Run(fmt.Sprint(game.name, "/", []string{"quick", "plain"}[i]), func(b *testing.B) {
				for b.Loop() {
					s := method(game.Rules)
					if _, err := s.Solve(games.Position{Rules: game.Rules}, plainSteps); err != nil {
						b.Skip(err)
					}
				}
			})
		}
	}
}
