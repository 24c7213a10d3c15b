package piles_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
)

const doubling = "moves = '+1, *2'\nend = 'a >= 29'\n"

// The keys are worked out by hand.
var askedTasks = []struct{ toml, key, moves string }{
	{"moves = '-1..3'\nstart = '9'", "[{1 [1]}]", "[8]"},
	{"moves = '-1..3'\nstart = '8'", "[{1 [2]}]", "[]"},
	{"moves = '-1..3'\nstart = '9'\nlast_wins = 'False'", "[{1 [2]}]", "[]"},
	{"moves = '-any'\nstart = '3, 5, 7'\nask.1.find = 'winner'\nask.2.find = 'move'",
		"[{1 [1]} {2 [2 5 7 3 4 7 3 5 6]}]", "[(2, 5, 7) (3, 4, 7) (3, 5, 6)]"},
	{"moves = '-1, -2'\nno_repeat = 'opponent'\nstart = '4'\nask.1.find = 'move'", "[{1 [3]}]", "<nil>"},
	{doubling + "start = '14'\nask.1 = { find = 'any2', where = 'W2', start = 'S' }", "[{1 [7 13]}]", "<nil>"},
	{doubling + `start = 'S'
ask.1 = { find = 'any', where = 'W2' }
ask.2 = { find = 'all', where = 'moves(over) == 2' }
ask.3 = { find = 'max', where = 'W1 and moves(L0) < 2' }
ask.4 = { find = 'min_move', where = 'W2' }
ask.5 = { find = 'winner', start = '12' }`, "[{1 [7 13]} {2 [28]} {3 [27]} {4 [14]} {5 [2]}]", "[]"},
	// From 2 both moves give 4, and are one.
	{"moves = '+2, *2'\nend = 'a >= 4'\nstart = 'S'\nask.1 = { find = 'all', where = 'moves(over) >= 2' }",
		"[{1 [3]}]", "<nil>"},
	{"moves = '-1..3'\nstart = '10'\nask.1 = { find = 'all', where = 'some(L and a == 10 - K)', vary = 'K = 1..3' }",
		"[{1 [2]}]", "<nil>"},
}

func TestQuestionsAboutPlay(t *testing.T) {
	t.Parallel()
	for _, c := range askedTasks {
		g := kit.Must(kinds.Open(kit.Task(t, c.toml)))(t)
		s := g.Solver(solver.Light)
		findings := kit.Must(s.Audit())(t)
		key := kind.KeyOf(findings)
		moves := kit.Must(s.Facts(key))(t)["winning_moves"]
		if fmt.Sprint(key) != c.key || fmt.Sprint(moves) != c.moves || !kit.Must(s.Confirms(key))(t) {
			t.Errorf("%s\ngives %v and the moves %v", c.toml, key, moves)
		}
		for _, lang := range msg.Languages {
			said := fmt.Sprint(g.Wording(lang).Statement(key, true), s.Solution(key, lang), s.ShortSolution(key, lang),
				s.Hints(lang), s.Trees(key, lang), s.Theory(lang), kit.Must(s.Summary(findings, 2, lang))(t))
			if strings.Contains(said, lang.T("solution.too_large")) {
				t.Errorf("%s\nhas a part missing: %s", c.toml, said)
			}
		}
		if _, _, err := s.Picture(kind.Area{}, msg.Russian); err != nil {
			t.Errorf("%s\nhas no picture: %v", c.toml, err)
		}
		kit.Must(s.Board(msg.Russian).Practice("", false))(t)
	}
}

func TestProgramsAnswerQuestionsAboutPlay(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("no python3")
	}
	var programs, want string
	for _, c := range askedTasks {
		s := kit.Must(kinds.Open(kit.Task(t, c.toml)))(t).Solver(solver.Light)
		key := kit.Must(s.Key())(t)
		programs += kit.Must(s.Program(key, msg.English))(t)
		for _, answer := range key {
			want += answer.Label + ": " + msg.Join(answer.Values, " ") + "\n"
		}
	}
	if got, err := exec.Command("python3", "-c", programs).CombinedOutput(); string(got) != want {
		t.Errorf("%v\n%s\nwant\n%s", err, got, want)
	}
}

func TestBothMethodsAgreeOnQuestionsAboutPlay(t *testing.T) {
	t.Parallel()
	r, compared := rand.New(rand.NewPCG(25, 5)), 0
	for range 150 {
		task := kit.RandomTask(r, 1)
		piles := []int64{3 + r.Int64N(6), 2 + r.Int64N(6), 1 + r.Int64N(4)}
		start := msg.Join(piles[:strings.Count(task.Start, ",")+1], ", ")
		task.Ask = []game.Question{
			{Label: "1", Find: rules.Winner, Start: start}, {Label: "2", Find: rules.FirstMove, Start: start},
			{Label: "3", Find: rules.Count, Where: fmt.Sprintf("moves(L%d) == %d", r.IntN(2), r.IntN(3))},
			{Label: "4", Find: rules.MaxMove, Where: "W2"},
		}
		g, err := rules.Compile(task)
		if err != nil {
			continue
		}
		key, err := solver.New(g, solver.Light).Key()
		if err != nil {
			continue
		}
		if second, err := minimax.Key(g); err == nil {
			if compared++; !second.Equal(key) {
				t.Errorf("%+v\ngives %v and %v", task, key, second)
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d games were compared", compared)
	}
}

func TestQuestionsThatCannotBeAsked(t *testing.T) {
	t.Parallel()
	for toml, want := range map[string]string{
		"start = 'S'\nask.1.find = 'winner'":                                  "put a number for S",
		"start = '5'\nask.1 = { find = 'move', where = 'W2' }":                "remove where",
		"start = '5'\nask.1 = { find = 'min', where = 'W2' }":                 "no unknown",
		"start = '5'\nvary = 'S = 1..4'":                                      "not in the start",
		"start = '5'\nask.1 = { find = 'count', where = 'W', vary = '1..4' }": "not in the start",
		"start = 'S'\nask.1 = { find = 'min_move', where = 'L2' }":            "one winning layer",
		"start = 'S'\nask.1 = { find = 'min', where = 'moves(L)' }":           "compare it with a number",
	} {
		if _, err := kinds.Open(kit.Task(t, doubling+toml)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", toml, err, want)
		}
	}
}

func TestAPrintedKeyNeedNotListEveryAnswer(t *testing.T) {
	t.Parallel()
	for answer, differs := range map[string]bool{"13": false, "[7, 13]": false, "12": true, "[7, 7]": true} {
		g := kit.Game(t, doubling+"start = 'S'\nask.1 = { find = 'any', where = 'W2', answer = "+answer+" }")
		if slices.ContainsFunc(kit.Must(solver.New(g, solver.Light).Audit())(t), solver.Finding.Differs) != differs {
			t.Errorf("%s: differs is not %t", answer, differs)
		}
	}
}
