package slips_test

import (
	"slices"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/slips"
)

// misread lists each slip of a kind as the moves and the end of its game.
func misread(t *testing.T, task, kind string) (games []string) {
	for _, slip := range slips.Of(kit.Game(t, task+"\nvary.S = '1..40'")) {
		if slip.Kind == kind {
			var moves []string
			for _, m := range slip.Game.Moves {
				moves = append(moves, m.String())
			}
			games = append(games, strings.Join(moves, ", ")+"; "+slip.Game.End.String())
		}
	}
	return games
}

func TestMisreadRules(t *testing.T) {
	const (
		twoPiles  = "moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'"
		shrinking = "moves = '-1..2, /3 up, /2 exact'\nend = 'a < 9'\nstart = 'S'"
	)
	for _, test := range []struct {
		task, kind string
		want       []string
	}{
		{twoPiles, slips.Threshold, []string{"+1, *3; a + b > 65"}},
		{shrinking, slips.Threshold, []string{"-1..2, /3 up, /2 exact; a <= 9"}},
		{shrinking, slips.Rounding, []string{"-1..2, /3, /2 exact; a < 9"}},
		{twoPiles, slips.Rounding, nil},
		{twoPiles, slips.MissedMove, []string{
			"*3; a + b >= 65", "+1; a + b >= 65", "b: +1, *3; a + b >= 65", "a: +1, *3; a + b >= 65",
			"+1, b: *3; a + b >= 65", "+1, a: *3; a + b >= 65",
		}},
		{shrinking, slips.MissedMove, []string{
			"/3 up, /2 exact; a < 9", "-1..2, /2 exact; a < 9", "-1..2, /3 up; a < 9",
			"-2, /3 up, /2 exact; a < 9", "-1, /3 up, /2 exact; a < 9",
		}},
		// Splitting a move by pile would change what counts as a repeat.
		{twoPiles + "\nno_repeat = 'own'", slips.MissedMove, []string{"*3; a + b >= 65", "+1; a + b >= 65"}},
	} {
		if got := misread(t, test.task, test.kind); !slices.Equal(got, test.want) {
			t.Errorf("%s of\n%s\ngot %q, want %q", test.kind, test.task, got, test.want)
		}
	}
}

func TestMisreadQuestionsGiveTheKeysOfTheOtherQuestions(t *testing.T) {
	const rules = "moves = '-3, -5, /4'\nend = 'a <= 30'\nstart = 'S'\nvary.S = '31..900'\n"
	asked := func(first, second string) string {
		return rules + "ask.1 = { find = 'max', where = '" + first + "' }\nask.2 = { find = 'min', where = '" + second + "' }"
	}
	g := kit.Game(t, asked("L1", "L2"))
	want := map[string]string{slips.AnyVsEvery: asked("blunder", "L2"), slips.TooEarly: asked("L1", "L1 or L2")}
	for _, slip := range slips.Of(g) {
		if task, ok := want[slip.Kind]; ok {
			delete(want, slip.Kind)
			got, key := kit.Must(solver.New(slip.Game, solver.Light).Key())(t), kit.Key(t, kit.Task(t, task))
			if !got.Equal(key) || got.Equal(kit.Key(t, g.Task)) {
				t.Errorf("%s: got %v, want %v", slip.Kind, got, key)
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("no slips for %v", want)
	}
}
