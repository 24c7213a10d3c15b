package reword_test

import (
	"errors"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/templates/reword"
)

const unknown = " Работу сдайте дежурному."

func audit(t testing.TB, task game.Task) (warning, fault error) {
	t.Helper()
	return reword.Audit(task, kit.Must(kit.Must(kinds.Open(task))(t).Solver(solver.Full).Key())(t))
}

// Each edit is caught alike in a text that is read whole, and in one with an unknown sentence anywhere.
func TestWhatIsUnderstoodMustAgreeWithTheKeys(t *testing.T) {
	t.Parallel()
	const text = opening + "Перед ними две кучи камней. За ход можно добавить в любую кучу 3 камня или удвоить её." +
		" Например, из позиции (4, 9) можно получить позиции (7, 9), (8, 9), (4, 12), (4, 18)." +
		" Игра кончается, когда в кучах вместе будет не менее 61 камня. Побеждает тот, кто сделал последний ход." +
		" Вначале в первой куче 7 камней, во второй S камней; 1 ≤ S ≤ 53.\n" + question
	reworded := func(old, now string) func(*game.Task) {
		return func(task *game.Task) { task.Text = strings.Replace(task.Text, old, now, 1) }
	}
	for _, c := range []struct {
		want string
		edit func(*game.Task)
	}{
		{"", func(*game.Task) {}},
		{"", func(task *game.Task) { task.Moves, task.End = game.ShortMoves("*2, +3"), "b + a > 60" }},
		{"end is “a + b >= 61” by the text, and “a + b >= 70”", func(task *game.Task) { task.End = "a + b >= 70" }},
		{"end is", func(task *game.Task) { task.End = "a + b > 61" }},
		{"end is", func(task *game.Task) { task.End = "a * b >= 61" }},
		{"moves is|(4, 12)", func(task *game.Task) { task.Moves = game.ShortMoves("+2, *2") }},
		{"moves is|(4, 12)", func(task *game.Task) { task.Moves = game.ShortMoves("+3, *2, +5") }},
		{"last_wins is", func(task *game.Task) { task.LastWins = "False" }},
		{"last_wins is|number 80", func(task *game.Task) { task.LastWins = "a + b <= 80" }},
		{"allow is|number 99", func(task *game.Task) { task.Allow = "a + b <= 99" }},
		{"start is", func(task *game.Task) { task.Start = "5, S" }},
		{"vary is", func(task *game.Task) { task.Vary[0].Range = "24..53" }},
		{"ask is “min W2” by the text, and “min L2”", func(task *game.Task) { task.Ask[0].Where = "L2" }},
		{"ask is", func(task *game.Task) { task.Ask[0].Find = "max" }},
		{"(4, 13)", reworded("(4, 12)", "(4, 13)")},
		{"S ≤ 62", reworded("S ≤ 53", "S ≤ 62")},
	} {
		for _, tails := range [][2]string{{"", ""}, {unknown, ""}, {"", unknown}} {
			task := read(t, text)
			c.edit(&task)
			task.Text, task.Ask[0].Text = task.Text+tails[0], task.Ask[0].Text+tails[1]
			warning, fault := audit(t, task)
			names := func(cause string) bool { return fault != nil && strings.Contains(fault.Error(), cause) }
			cause, otherCause, _ := strings.Cut(c.want, "|")
			if c.want == "" && (fault != nil || (warning == nil) != (tails == [2]string{})) ||
				c.want != "" && !names(cause) && (otherCause == "" || !names(otherCause)) {
				t.Errorf("with %q, want %q; got %v, and the warning %v", tails, c.want, fault, warning)
			}
		}
	}
}

func TestTheNumbersOfARuleThatIsNotReadMustBeInTheText(t *testing.T) {
	t.Parallel()
	const keys = "moves = '+3, *2'\nend = 'a >= 70'\nstart = 'S'\n"
	const bar = "game = 'chocolate'\nsize = '4x7'\n"
	for _, c := range []struct {
		keys, text string
		lacks      string
	}{
		{keys, "Гномы подсыпают в сундук три монеты или удваивают клад S, пока не наберётся семьдесят.", ""},
		{keys, "Гномы подсыпают в сундук три монеты или удваивают клад S, пока не наберётся 61.", "70"},
		{keys, "Add three stones to S, or double it. Whoever reaches 70 wins.", ""},
		{keys, "Add four stones to S, or double it. Whoever reaches 70 wins.", "3"},
		{keys, "За ход можно добавить 3 камня. А ещё кучу дозволено удвоить." + strings.Replace(toFifty, "50", "70", 1), ""},
		{keys, "За ход можно добавить 3 камня. А ещё кучу дозволено утроить." + strings.Replace(toFifty, "50", "70", 1), "2"},
		{bar, "Ломаем плитку четыре на 7.", ""},
		{bar, "Ломаем плитку 4 на 6.", "7"},
	} {
		warning, fault := audit(t, kit.Task(t, "text = '"+c.text+"'\n"+c.keys))
		if c.lacks == "" && (fault != nil || !errors.Is(warning, msg.New("reword.unchecked"))) ||
			c.lacks != "" && (fault == nil || !strings.Contains(fault.Error(), "lacks the number "+c.lacks+" ")) {
			t.Errorf("%s: got %v, and the warning %v", c.text, fault, warning)
		}
	}
}

func TestATextWithTwoFairReadingsIsRefused(t *testing.T) {
	t.Parallel()
	task := read(t, plain+"\nНайдите наименьшее S, при котором Ваня может выиграть первым ходом.")
	task.Text += unknown
	if _, fault := audit(t, task); !errors.Is(fault, msg.New("read.doubt")) {
		t.Errorf("got %v", fault)
	}
}
