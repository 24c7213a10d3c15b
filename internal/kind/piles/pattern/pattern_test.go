package pattern

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/wording"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

// box lists the positions with every pile up to a size.
func box(piles int, most int64) []rules.Pos {
	all := []rules.Pos{{}}
	for pile := range piles {
		for _, p := range all {
			for p.Piles[pile] = 1; p.Piles[pile] <= most; p.Piles[pile]++ {
				all = append(all, p)
			}
		}
	}
	return all
}

func compile(t testing.TB, task game.Task, piles int) *rules.Game {
	task.Start = strings.Repeat("5, ", piles-1) + "S"
	task.Vary = []game.Unknown{{Name: "S", Range: "1..5"}}
	g, err := rules.Compile(task)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheClassicRulesAreFoundAndNoOthers(t *testing.T) {
	const none = ""
	for _, test := range []struct {
		moves, end, lastWins, corner string
		piles                        int
		most                         int64
		want                         string
	}{
		{moves: "-1..3", piles: 1, most: 15, want: "leave a multiple of 4."},
		{moves: "-1..3", piles: 1, most: 15, want: "every position that can arise here (15 in all)"},
		{moves: "-1..3", lastWins: "False", piles: 1, most: 15, want: "remainder 1 on division by 4"},
		{moves: "-1, -3, -4", piles: 1, most: 20, want: "remainder 0 or 2 on division by 7"},
		{moves: "-1, -3", piles: 1, most: 20, want: "each move, leave an even number"},
		{moves: "+1..2", end: "a >= 10", piles: 1, most: 9, want: "each move, leave a number with remainder 1 on"},
		{moves: "+1, +3, *2", end: "a >= 40", piles: 1, most: 39, want: "unless you can win at once, leave an odd number"},
		{moves: "-any", piles: 2, most: 30, want: "make the piles equal"},
		{moves: "-any", corner: "h8", piles: 2, most: 7, want: "return to the diagonal that leads to h8"},
		{moves: "-1, both: -1", piles: 2, most: 7, want: "an even number in every pile"},
		{moves: "-1, both: -1", corner: "a1", piles: 2, most: 7, want: "an even number of ranks away from a1"},
		{moves: "-1..3", piles: 2, most: 12, want: "exceed the smaller by a multiple of 4"},
		{moves: "-1", end: "min(a, b) == 0", piles: 2, most: 9, want: "at once, make the total an even number"},
		{moves: "-any", piles: 3, most: 9, want: "written in binary"},

		{moves: "-any, both: -any", piles: 2, most: 7, want: none},
		{moves: "-any", lastWins: "False", piles: 2, most: 7, want: none},
		{moves: "+1, *2", end: "a >= 129", piles: 1, most: 128, want: none},
		{moves: "+1, *2", end: "a + b >= 77", piles: 2, most: 30, want: none},
		{moves: "-1..9", piles: 1, most: 9, want: none},                  // nothing recurs
		{moves: "+1, -1", end: "a >= 9", piles: 1, most: 8, want: none},  // play need not end
		{moves: "+1", end: "a >= 999999", piles: 1, most: 8, want: none}, // too many to check
	} {
		g := compile(t, game.Task{Moves: game.ShortMoves(test.moves), End: test.end, LastWins: test.lastWins}, test.piles)
		w := wording.New(g, wording.Voice{Corner: test.corner}, msg.English)
		got := Rule(w, slices.Values(box(test.piles, test.most)))
		if !strings.Contains(got, test.want) || test.want == none && got != none {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

// A player who knows only the rule must have a move from each position that the solver calls won, and no bad one.
func TestARuleWinsWhereverTheSolverDoes(t *testing.T) {
	random, found := rand.New(rand.NewPCG(1, 1)), 0
	pool := []string{"-1", "-2", "-3", "-4", "-5", "-1..2", "-any", "/2", "both: -1", "both: -2"}
	for range 300 {
		piles, task := 1+random.IntN(2), game.Task{LastWins: []string{"", "False"}[random.IntN(2)]}
		for _, i := range random.Perm(len(pool) - 2*(2-piles))[:1+random.IntN(3)] {
			task.Moves = append(task.Moves, game.Move{Short: pool[i]})
		}
		task.End = []string{"", "a <= 2"}[random.IntN(2)]
		g, area := compile(t, task, piles), box(piles, int64(30/piles))
		s, judge := surveyed(g, slices.Values(area)), solver.New(g, solver.Light)
		if i := slices.IndexFunc(s.guesses, s.bearsOut); i >= 0 {
			found++
			for _, p := range area {
				checkAdvice(t, task, s.guesses[i], kit.Must(judge.Judge(p))(t))
			}
		}
	}
	if found < 100 {
		t.Errorf("only %d rules were tried", found)
	}
}

func checkAdvice(t *testing.T, task game.Task, g *guess, v solver.Verdict) {
	t.Helper()
	if len(v.Choices) == 0 || g.wary && v.Rank == rules.W(1) {
		return
	}
	advised := slices.DeleteFunc(slices.Clone(v.Choices), func(c solver.Choice) bool {
		return !g.aimsAt(c.To.Piles) || g.wary && c.Rank.Wins() && c.Rank <= rules.W(1)
	})
	bad := slices.ContainsFunc(advised, func(c solver.Choice) bool { return !c.Rank.Loses() })
	if bad || v.Rank.Wins() != (len(advised) > 0) {
		t.Fatalf("%+v: of %+v the rule advises %+v", task, v, advised)
	}
}

func BenchmarkAnExamGameWithNoRule(b *testing.B) {
	g := compile(b, game.Task{Moves: game.ShortMoves("+1, *2"), End: "a + b >= 259"}, 2)
	w, starts := wording.New(g, wording.Voice{}, msg.Russian), []rules.Pos{{Piles: rules.Piles{17, 1}}}
	for b.Loop() {
		Rule(w, slices.Values(starts))
	}
}
