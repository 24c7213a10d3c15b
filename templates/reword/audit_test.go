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
		{"is “the last move wins” by the text, and “the last move loses”", func(task *game.Task) { task.LastWins = "False" }},
		{"last_wins is|number 80", func(task *game.Task) { task.LastWins = "a + b <= 80" }},
		{"allow is|number 99", func(task *game.Task) { task.Allow = "a + b <= 99" }},
		{"start is", func(task *game.Task) { task.Start = "5, S" }},
		{"vary is “1 ≤ S ≤ 53” by the text, and “24 ≤ S ≤ 53” by the keys (task 20)",
			func(task *game.Task) { task.Vary[0].Range = "24..53" }},
		{"does not ask what find and where do, which is “Find the", func(task *game.Task) { task.Ask[0].Where = "L2" }},
		{"does not ask", func(task *game.Task) { task.Ask[0].Find = "max" }},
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

func TestEachNumberOfAnUnreadTextIsAccountedFor(t *testing.T) {
	t.Parallel()
	const put, reach = "Гномы кладут в сундук S одну монету или удваивают клад. ", "Молодец, кто накопит 70 монет. "
	for _, c := range []struct{ moves, end, text, fault string }{
		{"+1, *2", "a >= 70", put + reach + "Вначале монет от 1 до 69. На работу даётся 15 минут.", ""},
		{"+1, *2", "a >= 70", put + "Молодец, кто накопит больше 69 монет.", ""},
		{"+1, *2", "a > 69", put + reach, ""},
		{"+1, *2", "a >= 70", put + reach + "Скажем, из 10 монет выйдет 11 или 20.", ""},
		{"+1, *2", "a >= 70", put + reach + "Скажем, из 10 монет выйдет 11 или 30.", "has the number 30"},
		{"+1, *2", "a >= 69", put + reach + "Вначале монет от 1 до 69.", "has the number 70"},
		{"+1, *2", "a >= 70", strings.Replace(put, "одну", "одну или четыре", 1) + reach, "has the number 4"},
		{"+1, *2", "a >= 70", strings.Replace(put, "одну", "одну или две", 1) + reach, "has the number 2"},
		{"+2, *2", "a >= 70", put + reach, "lacks the number 2"},
		{"+1, *2, +70", "a >= 70", put + reach, "lacks the number 70"},
	} {
		_, fault := audit(t, game.Task{Moves: game.ShortMoves(c.moves), End: c.end, Start: "S", Text: c.text})
		if (fault == nil) != (c.fault == "") || fault != nil && !strings.Contains(fault.Error(), c.fault) {
			t.Errorf("%s; %s; %s: got %v", c.moves, c.end, c.text, fault)
		}
	}
}

func TestAStartThatIsNotReadIsCheckedByItsNumbers(t *testing.T) {
	t.Parallel()
	task := read(t, opening+"Перед ними две кучи камней. За ход можно добавить в любую кучу 3 камня или удвоить её."+
		" Игра кончается, когда в кучах вместе будет не менее 61 камня."+
		" Вначале в первой куче 7 камней, во второй S камней.\n"+question)
	task.Text = strings.Replace(task.Text, "Вначале", "Спозаранку", 1)
	for start, sound := range map[string]bool{"7, S": true, "8, S": false} {
		task.Start, task.Vary = start, nil
		if _, fault := audit(t, task); (fault == nil) != sound {
			t.Errorf("%s: got %v", start, fault)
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
