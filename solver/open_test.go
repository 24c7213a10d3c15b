package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

func TestOpenRangesOfShrinkingGames(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ rules, find, where, want string }{
		{"moves = '-5, /3'\nend = 'a <= 0'", "max", "L1", "[7]"},
		{"moves = '-4, -6'\nend = 'a <= 26'\nallow = 'a % 4 != 0'", "max", "blunder", "[37]"},
		{"moves = '-2, -4'\nend = 'a <= 10'\nallow = 'a % 2 == 1'", "all", "L1", "[15]"},
		{"moves = '-3, /2, /3, /5'\nend = 'a <= 9'\nallow = 'a % 7 != 0'", "max", "L2", "[598]"},
		// The answer lies far past a long stretch without any.
		{"moves = '-1'\nend = 'a <= 0'\nallow = 'a % 2 == 0 or a != 70001'", "max", "W1", "[70003]"},
	} {
		g := kit.Game(t, fmt.Sprintf("%s\nstart = 'S'\nask.1 = { find = %q, where = %q }", test.rules, test.find, test.where))
		key := kit.Must(solver.New(g, solver.Light).Key())(t)
		if got := fmt.Sprint(key[0].Values); got != test.want {
			t.Errorf("%s: got %s, want %s", test.rules, got, test.want)
		}
	}
}

func TestAnswersThatRecurForEverAreRefused(t *testing.T) {
	t.Parallel()
	g := kit.Game(t, "moves = '-1'\nend = 'a <= 9'\nallow = 'a % 700 != 0'\nstart = 'S'\n"+
		"ask.1 = { find = 'max', where = 'W1' }")
	if _, err := kit.Solve(g.Task); !errors.Is(err, msg.New("limit.infinite")) {
		t.Errorf("got %v", err)
	}
}

// remainderTask draws a game that turns on remainders. It shrinks, or else grows to 4000.
func remainderTask(r *rand.Rand, shrinks bool) game.Task {
	one := func(options ...string) string { return options[r.IntN(len(options))] }
	start, total, rest := "S", "a", ""
	if r.IntN(4) == 0 {
		start, total, rest = one("S, 3", "2 * S + 1, 4", "7, S"), "a + b", ", b"
	}
	task := game.Task{Start: start, End: total + " >= 4000", Moves: game.ShortMoves(one("+1", "+2", "+4") + "," +
		one("+3", "+6", "larger: +5") + "," + one("", "*2", "*3"))}
	if shrinks {
		task.End = fmt.Sprint(total, one(" <= ", " < ", " == "), r.IntN(2)*r.IntN(30))
		task.Moves = game.ShortMoves(one("-1", "-2", "-4", "-1..3") + "," + one("-3", "-5", "-6", "larger: -5") + "," +
			one("", "", "/2", "/2 up", "/2 exact", "pass once"))
		if r.IntN(4) == 0 {
			task.Moves[1] = game.Move{To: one("a // 2", "a - 2 - a % 3", "max(a - 7, 0)") + rest, If: "a % 2 == 0 and a > 4"}
		}
	}
	remainder := fmt.Sprint(one("a", "("+total+")", "abs(9 - a)"), " % ", 2+r.IntN(5)) +
		one(" != 0", " != 0", " != 1", " < 2")
	task.Allow = one(remainder, remainder, remainder+" or a < 40",
		remainder+choose.If(shrinks, " or a > 90", " or a > 1500"), "")
	task.LastWins, task.NoRepeat = one("", "", "False", "a % 2 == 0"), one("", "", "", "opponent", "own")
	task.Ask = []game.Question{{
		Label: "1", Find: one("max", "all", "count", "min2", "sum"),
		Where: one("W1", "L1", "W2", "L2", "blunder", "some(over)", "L1 and S % 5 == 0", "every(W1 or over)"),
	}}
	return task
}

func keyOver(t *testing.T, task game.Task, over string) game.Answers {
	task.Vary = []game.Unknown{{Name: "S", Range: over}}
	return kit.Must(minimax.Key(kit.Must(rules.Compile(task))(t)))(t)
}

func TestOpenRangesWithRemaindersAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(13, 7))
	answered := 0
	for range 150 {
		task := remainderTask(r, true)
		task.Vary = []game.Unknown{{Name: "S", Range: "1.."}}
		source := kit.Must(task.MarshalJSON())(t)
		got, err := kit.Solve(task)
		want := keyOver(t, task, "1..4000")
		if err == nil && !got.Equal(want) {
			t.Fatalf("%s\nopen %v\nclosed %v", source, got, want)
		}
		if err != nil && want.Equal(keyOver(t, task, "1..3000")) {
			t.Errorf("%s\nthe answer is %v, but: %v", source, want, err)
		}
		if err == nil {
			answered++
		}
	}
	if answered < 100 {
		t.Errorf("only %d open ranges were answered", answered)
	}
}

func TestWideRangesWithRemaindersAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(13, 8))
	for range 100 {
		task := remainderTask(r, r.IntN(3) == 0)
		task.Vary = []game.Unknown{{Name: "S", Range: "1..4000"}}
		if got, want := kit.Key(t, task), keyOver(t, task, "1..4000"); !got.Equal(want) {
			t.Fatalf("%s\nlayering %v\n minimax %v", kit.Must(task.MarshalJSON())(t), got, want)
		}
	}
}
