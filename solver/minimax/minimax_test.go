package minimax_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"kucha/game"
	"kucha/internal/base/span"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

func TestPublishedAnswers(t *testing.T) {
	t.Parallel()
	for _, task := range kit.Published(t, "*") {
		g := kit.Must(rules.Compile(task.Task))(t)
		for i, answer := range kit.Must(minimax.Key(g))(t) {
			if want := g.Questions[i].Answer; !slices.Equal(answer.Values, want) {
				t.Errorf("%s, %s: got %v, want %v", task.Name, answer.Label, answer.Values, want)
			}
		}
	}
}

const (
	exam     = "moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'\n"
	stuck    = "moves = '-3, -5'\nstart = 'S'\nvary.S = '1..40'\n"
	noRepeat = "moves = '+1, +2, *2'\nend = 'a >= 43'\nno_repeat = 'own'\nstart = 'S'\n"
	product  = "moves = '+1, *2'\nend = 'a * b >= 100'\nstart = '3, S'\n"
	curved   = "moves = '+1, *2'\nend = 'a * b + a >= 100'\nstart = '3, S'\n"
)

func changeEnd(g *rules.Game, change func(*rules.Test)) {
	end := *g.End // the original is shared
	change(&end)
	g.End = &end
}

// changeOperation plants a fault in the table that every game shares, until the test ends.
func changeOperation(t *testing.T, op rules.Op, change func(*rules.Operation)) {
	right := rules.Operations[op]
	wrong := *right
	change(&wrong)
	rules.Operations[op] = &wrong
	t.Cleanup(func() { rules.Operations[op] = right })
}

// This test changes shared tables, so it must not be parallel.
// Each fault is in something that the engine derives from a task. It must mislead the solver, and only the solver.
func TestPlantedFaultsAreCaught(t *testing.T) {
	for name, test := range map[string]struct {
		task  string
		plant func(*testing.T, *rules.Game)
	}{
		"a false proof that there is always a move": {stuck, func(_ *testing.T, g *rules.Game) { g.NeverStuck = true }},
		"a threshold that is off by one": {exam, func(_ *testing.T, g *rules.Game) {
			changeEnd(g, func(end *rules.Test) { end.Within.Lo-- })
		}},
		"a pile left out of the sum": {exam, func(_ *testing.T, g *rules.Game) {
			changeEnd(g, func(end *rules.Test) { end.Coef[0] = 0 })
		}},
		"a pile left out of the product": {product, func(_ *testing.T, g *rules.Game) {
			changeEnd(g, func(end *rules.Test) { end.Factors[0] = 0 })
		}},
		"a formula that is evaluated wrongly": {curved, func(t *testing.T, g *rules.Game) {
			wrong := *kit.Must(formula.Compile(kit.Must(formula.Parse("a * b > 118"))(t), formula.Scope{"a", "b"}))(t)
			wrong.Expr = g.End.Expr
			changeEnd(g, func(end *rules.Test) { end.Formula = &wrong })
		}},
		"a move that misses a pile": {exam, func(_ *testing.T, g *rules.Game) { g.Steps = g.Steps[1:] }},
		"moves that are taken for one another": {noRepeat, func(_ *testing.T, g *rules.Game) {
			g.Steps[2].Entry = 0
		}},
		"a wrong fixed pile": {exam, func(t *testing.T, g *rules.Game) {
			g.Starts.Base[0] += 9
			t.Cleanup(func() { g.Starts.Base[0] -= 9 })
		}},
		"a wrong inverse of a move": {exam, func(t *testing.T, _ *rules.Game) {
			changeOperation(t, rules.Multiply, func(op *rules.Operation) {
				op.Before = func(_ *rules.Move, after span.Span, n int64) span.Span {
					return span.Span{Lo: after.Lo / n, Hi: after.Hi / n}
				}
			})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g := kit.Game(t, test.task)
			right := kit.Must(solver.New(g, solver.Light).Key())(t)
			test.plant(t, g)
			wrong := kit.Must(solver.New(g, solver.Light).Key())(t)
			if wrong.Equal(right) {
				t.Fatalf("the fault leaves the key %v as it is", right)
			}
			if kit.Must(minimax.Confirms(g, wrong))(t) || !kit.Must(minimax.Confirms(g, right))(t) {
				t.Errorf("%v is confirmed, or %v is not", wrong, right)
			}
		})
	}
}

func TestAClaimCannotShortenTheScanOfAnOpenRange(t *testing.T) {
	t.Parallel()
	g := kit.Game(t, "moves = '-1, /50 exact'\nend = 'a == 100'\nstart = 'S'\nvary.S = '101..'\n"+
		"ask.1 = { find = 'max', where = 'W1' }")
	for largest, want := range map[int64]bool{5000: true, 101: false} {
		if got := kit.Must(minimax.Confirms(g, game.Answers{{Label: "1", Values: []int64{largest}}}))(t); got != want {
			t.Errorf("%d: got %v", largest, got)
		}
	}
}

func TestFormulasAreEvaluatedAsInPython(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]int64{
		"-7 // S": -4, "-7 % S": 1, "7 // -S": -4, "7 % -S": -1, "abs(S - 9)": 7, "min(9, S, 4)": 2, "max(1, S, 4)": 4,
		"0 and 1 // 0": 0, "S and 5": 5, "S or 1 // 0": 2, "0 or 6": 6, "not S": 0, "3 if S == 2 else 4": 3,
		"prime(S)": 1, "prime(S - 1)": 0, "prime(S + 7)": 0, "prime(S + 1000000005)": 1,
		"S < 2": 0, "S <= 2": 1, "S > 2": 0, "S >= 2": 1, "S != 2": 0, "a * S": 4,
	} {
		g := kit.Game(t, fmt.Sprintf("moves = '+1'\nend = 'a > 9'\nstart = 'S'\nvary.S = '2'\n"+
			"ask.1 = { find = 'all', where = 'True', of = %q }", source))
		if got := kit.Must(minimax.Key(g))(t)[0].Values; !slices.Equal(got, []int64{want}) {
			t.Errorf("%s: got %v, want %d", source, got, want)
		}
	}
}

func TestAnEndlessGameIsRefused(t *testing.T) {
	t.Parallel()
	g := kit.Game(t, "moves = '+1'\nstart = 'S'\nvary.S = '1..9'\nask.1 = { find = 'min', where = 'W' }")
	if _, err := minimax.Key(g); !errors.Is(err, rules.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
