package solver_test

import (
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

func TestLayeringAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	var answered atomic.Int64
	t.Cleanup(func() {
		if answered.Load() < 1300 {
			t.Errorf("only %d games were answered", answered.Load())
		}
	})
	for scale, games := range map[int]int{8: 900, 40: 500, 900: 80} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(19, uint64(scale)))
			for range games {
				task := kit.RandomTask(r, scale)
				g := kit.Must(rules.Compile(task))(t)
				if r.IntN(5) == 0 && !g.Normal() {
					g.ForfeitRank = rules.W(1)
				}
				got, err := solver.New(g, solver.Light).Key()
				if err != nil {
					continue // endless or too large, and refused
				}
				if want, err := minimax.Key(g); err != nil || !got.Equal(want) {
					t.Fatalf("%s\nlayering %v\n minimax %v, %v", kit.Must(task.MarshalJSON())(t), got, want, err)
				}
				answered.Add(1)
			}
		})
	}
}

func TestOpenRangesAgreeWithAWideClosedOne(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(20, 26))
	answered := 0
	for range 200 {
		task := kit.RandomTask(r, 20)
		task.Ask = task.Ask[:1]
		task.Vary[0].Range = "1.."
		got, err := solver.New(kit.Must(rules.Compile(task))(t), solver.Light).Key()
		if err != nil {
			continue
		}
		task.Vary[0].Range = "1..3000"
		if want := kit.Must(minimax.Key(kit.Must(rules.Compile(task))(t)))(t); !got.Equal(want) {
			t.Fatalf("%s\nopen %v\nclosed %v", kit.Must(task.MarshalJSON())(t), got, want)
		}
		answered++
	}
	if answered < 100 {
		t.Errorf("only %d open ranges were answered", answered)
	}
}

// RandomTask seldom draws the games that only just fit the rows.
func TestProductsAndChosenPilesAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(13, 9))
	one := func(options ...string) string { return options[r.IntN(len(options))] }
	for range 1000 {
		task := kit.RandomTask(r, 30)
		task.Start, task.Vary[0].Range = one("3, S", "S, 0", "S, 1", "9, S"), "0..40"
		task.End = fmt.Sprint(one("a * b", "b * a", "a + b"), one(" >= ", " > ", " == "), 20+r.IntN(60))
		task.Allow, task.LastWins = one("", "", "a * b <= 90", "b < 45"), one("", "", "False", "a * b < 70")
		task.Moves = nil
		for range 2 + r.IntN(2) {
			short := one("", "", "larger: ", "smaller: ", "both: ", "b: ") + one("+1", "+2", "*2", "+other", "+3", "-1", "/2")
			task.Moves = append(task.Moves, game.Move{Short: short})
		}
		g := kit.Must(rules.Compile(task))(t)
		if got, want := kit.Must(solver.New(g, solver.Full).Key())(t), kit.Must(minimax.Key(g))(t); !got.Equal(want) {
			t.Fatalf("%s\nlayering %v\n minimax %v", kit.Must(task.MarshalJSON())(t), got, want)
		}
	}
}
