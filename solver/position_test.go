package solver_test

import (
	"math/rand/v2"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

func TestBestWinsSoonestThenDrawsThenLosesSlowest(t *testing.T) {
	t.Parallel()
	// Each rank is that of the position left to the opponent, the best first.
	ranks := []rules.Rank{rules.L(0), rules.L(1), rules.L(7), rules.Undecided, rules.W(7), rules.W(1), rules.W(0)}
	r := rand.New(rand.NewPCG(3, 3))
	for best := range ranks {
		for range 20 {
			var choices []solver.Choice
			for _, i := range r.Perm(len(ranks) - best) {
				choices = append(choices, solver.Choice{Rank: ranks[best+i]})
			}
			if got := solver.Best(choices).Rank; got != ranks[best] {
				t.Fatalf("of %v: got %v, want %v", choices, got, ranks[best])
			}
		}
	}
}

func TestBestTakesTheFirstOfEqualMoves(t *testing.T) {
	t.Parallel()
	choices := []solver.Choice{{Ply: rules.Ply{Step: 0}, Rank: rules.L(1)}, {Ply: rules.Ply{Step: 1}, Rank: rules.L(1)}}
	if got := solver.Best(choices).Step; got != 0 {
		t.Errorf("got step %d", got)
	}
}

func TestBestPlayLastsAsLongAsTheRankSays(t *testing.T) {
	t.Parallel()
	g := kit.Game(t, "moves = '+1, +4, *2'\nend = 'a >= 53'\nstart = 'S'")
	s := solver.New(g, solver.Light)
	for start := range int64(52) {
		verdict := kit.Must(s.Judge(g.Starts.At(&rules.Values{start + 1})))(t)
		rank, moves := verdict.Rank, rules.Rank(0)
		for ; len(verdict.Choices) > 0; moves++ {
			verdict = kit.Must(s.Judge(solver.Best(verdict.Choices).To))(t)
		}
		if moves != rank-rules.L(0) {
			t.Errorf("%d is %v, but best play takes %d moves", start+1, rank, moves)
		}
	}
}
