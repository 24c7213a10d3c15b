package solver_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func TestPublishedAnswers(t *testing.T) {
	t.Parallel()
	answers := 0
	for _, task := range kit.Published(t, "*") {
		var printed game.Answers
		for i, q := range task.Ask {
			printed = append(printed, game.Answer{Label: q.Label, Values: q.Answer})
			task.Ask[i].Answer = nil
		}
		answers += len(printed)
		if key, err := kit.Solve(task.Task); err != nil || !key.Equal(printed) {
			t.Errorf("%s: solver gives %v, %v; published %v", task.Name, key, err, printed)
		}
	}
	if answers != 463 {
		t.Errorf("checked %d answers, want 463", answers)
	}
}

func task(moves, rest, questions string) string {
	ask := ""
	for i, q := range strings.Split(questions, ";") {
		find, where, _ := strings.Cut(strings.TrimSpace(q), " ")
		ask += fmt.Sprintf("%d = { find = %q, where = %q }\n", i+1, find, where)
	}
	return fmt.Sprintf("moves = [%s]\n%s\n[ask]\n%s", moves, strings.ReplaceAll(rest, ";", "\n"), ask)
}

func TestAnswers(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ task, want string }{
		"the format's example, natural range": {
			"moves = ['+1', '*3']\nend = 'a + b >= 65'\nstart = '6, S'",
			"[{19 [7]} {20 [10 19]} {21 [18]}]",
		},
		"every find": {
			task(`"+1", "+2", "*3"`, "end = 'a > 73'; start = 'S'",
				"min W2; max W2; min2 W2; max2 W2; minmax W2; all W2; sum W2; product W2; count W2"),
			"[{1 [8]} {2 [23]} {3 [8 22]} {4 [22 23]} {5 [8 23]} {6 [8 22 23]} {7 [53]} {8 [4048]} {9 [3]}]",
		},
		"too few values": {
			task(`"+1", "*2"`, "end = 'a >= 129'; start = 'S'", "min2 L1; min W0; count W0; sum W0; minmax L1"),
			"[{1 []} {2 []} {3 [0]} {4 []} {5 [64 64]}]",
		},
		"a huge threshold": {
			task(`"+1", "*2"`, "end = 'a >= 1000000000001'; start = 'S'", "min L1; all W2"),
			"[{1 [500000000000]} {2 [250000000000 499999999999]}]",
		},
		"an open range by proof": {
			task(`"-1..5", "/2 exact"`, "end = 'a < 10'; start = 'S'; vary = { S = '10..' }", "max W2; count W1; min not W1"),
			"[{1 [30]} {2 [7]} {3 [15]}]",
		},
		"an open range with a move for each parity": {
			task(`{ to = "a // 2", if = "a % 2 == 0" }, { to = "a - 3", if = "a % 2 == 1" }`,
				"end = 'a <= 10'; start = 'S'; vary = { S = '11..' }", "max W1; max L1"),
			"[{1 [20]} {2 [40]}]",
		},
		"an unknown that only one question uses": {
			"moves = ['+1', '*2']\nend = 'a + b >= 30'\nstart = '6, S'\nvary = { K = '1..29', S = '1..29' }\n" +
				"ask.1 = { find = 'minmax', where = 'W2' }\nask.2 = { find = 'count', where = 'L2', start = 'K, S' }",
			"[{1 [5 11]} {2 [8]}]",
		},
		"two open ranges": {
			task(`"+1", "*2"`, "end = 'a + b >= 30'; start = 'K, S'; vary = { K = '1..', S = '1..' }", "count L1"),
			"[{1 [10]}]",
		},
		"an open range of L": {task(`"-1..3"`, "start = 'S'; vary = { S = '1001..' }", "min2 L"), "[{1 [1004 1008]}]"},
		"draws": {
			task(`"+1", "-1"`, "end = 'a == 0'; allow = 'a <= 5'; start = 'S'; vary.S = '1..5'", "all draw; all W; count L"),
			"[{1 [2 3 4 5]} {2 [1]} {3 [0]}]",
		},
		"deep layers": {
			task(`"-1..2"`, "start = 'S'; vary = { S = '1..5000' }", "all L700; all W700"),
			"[{1 [2100]} {2 [2098 2099]}]",
		},
		"forced losses": {
			task(`"+2", "*2"`, "end = 'a >= 10'; last_wins = false; start = 'S'", "all L0; all W1"),
			"[{1 [8 9]} {2 [4 6 7]}]",
		},
	} {
		key, err := solver.New(kit.Game(t, c.task), solver.Full).Key()
		if got := fmt.Sprint(key); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	from := func(starts string) string { return "start = 'S'; vary.S = '" + starts + "'" }
	for want, source := range map[string]string{
		"may be endless":                  task(`"+1", "+2"`, from("1..9"), "min W"),
		"give S an upper end":             task(`"-1..3"`, from("1.."), "max L"),
		"infinitely many":                 task(`"-1", "/2"`, "end = 'a < 5'; start = 'S'", "max not W1"),
		"division by zero in 9 //":        task(`"+1"`, "end = '9 // (a - 4) > 20'; "+from("1..3"), "min W2"),
		"overflow in a * a":               task(`{ to = "a * a" }`, from("2..3"), "min W"),
		"overflows at":                    task(`"*1000"`, from("2..3"), "min W"),
		"overflow in 9223372036854775807": task(`{ to = "a + 1", k = "1..9223372036854775807" }`, from("1..9"), "min W1"),
		"does not fit":                    task(`"+1", "*2"`, "end = 'a >= 100'; start = 'S'", "product W1"),

		"steps": task(`{ to = "a + k", k = "1..1000000000000", if = "k < 0" }`, from("1..9"), "min W1"),
	} {
		if _, err := solver.New(kit.Game(t, source), solver.Light).Key(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func wythoff(size int) string {
	return fmt.Sprintf("moves = ['-any', 'both: -any']\nstart = 'K, S'\nvary = { K = '0..%d', S = '0..%[1]d' }\n"+
		"ask.1 = { find = 'all', where = 'L and K < S', of = 'K * 10000 + S' }", size)
}

func TestWythoffPairsFollowTheGoldenRatio(t *testing.T) {
	t.Parallel()
	var want []int64
	for n := 1.0; math.Floor(n*math.Phi*math.Phi) <= 200; n++ {
		want = append(want, int64(n*math.Phi)*10000+int64(n*math.Phi*math.Phi))
	}
	key := kit.Must(solver.New(kit.Game(t, wythoff(200)), solver.Full).Key())(t)
	if !slices.Equal(key[0].Values, want) {
		t.Errorf("got %v, want %v", key[0].Values, want)
	}
}

func BenchmarkPublished(b *testing.B) {
	tasks := kit.Published(b, "*")
	for b.Loop() {
		for _, task := range tasks {
			kit.Key(b, task.Task)
		}
	}
}

func BenchmarkTwoPiles(b *testing.B) {
	for name, moves := range map[string]string{
		"short":   `"+1", "*3"`,
		"formula": `"+1", { to = "a * 3, b" }, { to = "a, b * 3" }`,
	} {
		for _, threshold := range []int{10_000, 100_000, 1_000_000} {
			g := kit.Game(b, fmt.Sprintf("moves = [%s]\nend = 'a + b >= %d'\nstart = '6, S'", moves, threshold))
			b.Run(fmt.Sprint(name, "/", threshold), func(b *testing.B) {
				for b.Loop() {
					kit.Must(solver.New(g, solver.Full).Key())(b)
				}
			})
		}
	}
}

func BenchmarkWythoff1000(b *testing.B) {
	g := kit.Game(b, wythoff(1000))
	b.ReportAllocs()
	for b.Loop() {
		kit.Must(solver.New(g, solver.Full).Key())(b)
	}
}
