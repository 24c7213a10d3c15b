package python_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/python"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

func short(t *testing.T, task game.Task) string {
	t.Helper()
	s := solver.New(kit.Must(rules.Compile(task))(t), solver.Full)
	return kit.Must(python.ShortProgram(s, kit.Must(s.Key())(t), msg.English))(t)
}

func TestShortProgramOfTheDemo(t *testing.T) {
	t.Parallel()
	got := short(t, kit.Published(t, "fipi-demo-2027")[0].Task)
	const want = `def f(a, b, m, unlucky=False):  # m moves are left; odd m: Petya wins, even m: Vanya
    if a + b >= 133: return m % 2 == 0
    if m == 0: return False
    h = [f(a + 4, b, m - 1), f(a, b + 4, m - 1),
         f(a * 2, b, m - 1), f(a, b * 2, m - 1)]
    return any(h) if m % 2 == 1 or unlucky else all(h)

# In task 19 Petya's move is unlucky, so all changes to any: unlucky=True does that.
# If you edit the word by hand, change it back to all for tasks 20 and 21.
print("19:", min([S for S in range(1, 116) if f(17, S, 2, unlucky=True)]))
print("20:", *[S for S in range(1, 116) if not f(17, S, 1) and f(17, S, 3)][:2])
print("21:", min([S for S in range(1, 116) if not f(17, S, 2) and f(17, S, 4)]))
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestEveryExamVariantHasAShortProgram(t *testing.T) {
	t.Parallel()
	var tasks []kit.Named
	for _, level := range []string{"easy", "exam", "hard"} {
		request := generator.Request{Count: 40, Seed: 3, Family: "exam", Difficulty: level}
		for _, v := range kit.Must(generator.Generate(context.Background(), request))(t).Variants {
			if s := short(t, v.Games[0].Task); s == "" || strings.Count(s, "\n") > 15 {
				t.Fatalf("%+v has the short program %+v", v.Games[0].Task, s)
			}
			tasks = append(tasks, kit.Named{Name: v.Games[0].Family, Task: v.Games[0].Task})
		}
	}
	requirePrintedKeys(t, tasks)
}

// Small piles meet the moves that the rules forbid: taking more than there is, or halving nothing.
func TestShortProgramsOfTeachersTasks(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 4))
	one := func(options ...string) string { return options[r.IntN(len(options))] }
	var tasks []kit.Named
	filtered := 0
	for len(tasks) < 200 {
		moves, end := one("-1", "-3", "-1..2")+", "+one("/2", "/3", "/2 up"), one("<=", "<")
		if r.IntN(3) == 0 {
			moves, end = one("+1", "+3", "+1..2")+", "+one("*2", "*3", "a: *2"), one(">=", ">")
		}
		start := one("S", "2 * S + 1", "1, S", "S, 4", "S, S")
		source := fmt.Sprintf("moves = %q\nend = '%s %s %d'\nstart = %q\nvary.S = '1..40'\n",
			moves, []string{"a", "a + b"}[strings.Count(start, ",")], end, 2+r.IntN(20), start)
		for _, label := range []string{"1", `"2\nraise SystemExit"`} {
			source += fmt.Sprintf("ask.%s = { find = %q, where = %q }\n", label,
				one("all", "all", "count", "minmax", "max2", "sum"),
				one("W1", "L1", "W2", "L2", "W3", "blunder", "L2 and not blunder", "(L1 or W2) and S % 2 == 0"))
		}
		if s := short(t, kit.Task(t, source)); s != "" {
			filtered += strings.Count(s, "to = ")
			tasks = append(tasks, kit.Named{Name: source, Task: kit.Task(t, source)})
		}
	}
	if filtered < 10 {
		t.Errorf("only %d programs filter their moves", filtered)
	}
	requirePrintedKeys(t, tasks)
}

func TestOtherGamesKeepTheGeneralProgram(t *testing.T) {
	t.Parallel()
	const exam = "moves = '+1, *2'\nend = 'a >= 40'\nstart = 'S'\n"
	for _, source := range []string{
		exam + "last_wins = 'a <= 50'", exam + "no_repeat = 'own'", exam + "allow = 'a != 20'",
		exam + "ask.1 = { find = 'all', where = 'L' }", exam + "ask.1 = { find = 'all', where = 'W2 and prime(S)' }",
		"moves = '+1, *2'\nend = 'a >= 100000000'\nstart = 'S'",
		"moves = '-5, -7'\nend = 'a <= 2'\nstart = 'S'",
	} {
		if s := short(t, kit.Task(t, source)); s != "" {
			t.Errorf("%s\nhas the short program\n%s", source, s)
		}
	}
}
